import { textAt } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import {
  type ChangeSet,
  type Diagnostic,
  groupBy,
  LineMap,
  type UnsavedFiles,
  type UseSite,
  type UseSites,
  unsavedOn,
} from "@rie/model";

export interface Dangling {
  readonly errors: readonly Diagnostic[];
  readonly doubts: readonly Doubt[];
}

/** A use that the change may have broken. */
export interface Doubt {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

interface LocatedUse extends UseSite {
  readonly line: number;
  /** Knows a use again on the other side of a change, wherever its line has moved. */
  readonly identity: string;
}

type Outcome = "error" | "doubt" | undefined;

/** The uses that meant something before a change, and mean nothing after it, or may not. */
export function dangling(root: string, changeSet: ChangeSet, sites: UseSites): Dangling {
  const { changes } = changeSet;
  const origins = new Map(changes.map((change) => [change.after?.file, change.before?.file]));
  const rewritten = new Set(changes.map((change) => change.before?.file));
  const open = sites.after.filter(({ status }) => status !== "own" && status !== "library");
  const names = new Set(open.map(({ name }) => name));
  const old = located(
    root,
    unsavedOn(changeSet, "before"),
    sites.before.filter(({ name }) => names.has(name)),
  );
  const inFile = groupBy(old, ({ file, identity }) => `${file}\0${identity}`);
  const inChanged = groupBy(
    old.filter(({ file }) => rewritten.has(file)),
    ({ identity }) => identity,
  );
  const byUse = groupBy(old, (site) => `${site.file}\0${useOf(site)}`);
  const neverFound = groupBy(
    old.filter(({ kind, status }) => kind === "import" && status === "missing"),
    ({ file, name }) => `${file}\0${name}`,
  );
  const used = new Set<LocatedUse>();
  /** Each old use stands for one new one. That with the same status goes first, so that it is tolerated. */
  const earlierOf = (site: LocatedUse): LocatedUse | undefined => {
    const origin = origins.has(site.file) ? origins.get(site.file) : site.file;
    const alike = inFile.get(`${origin}\0${site.identity}`) ?? (origins.has(site.file) && inChanged.get(site.identity));
    // A line that was rewritten has other words around the use.
    const all = alike || (origins.has(site.file) && byUse.get(`${origin}\0${useOf(site)}`)) || [];
    const same = all.filter(({ status }) => status === site.status);
    const found = same.find((one) => !alike || !used.has(one)) ?? all.find((one) => !same.includes(one)) ?? same[0];
    if (found) used.add(found);
    // A move respells the specifier of a name that was missing all along, such as one that only a mock has.
    return found ?? (site.kind === "import" ? neverFound.get(`${origin}\0${site.name}`)?.[0] : undefined);
  };

  const errors = new Map<string, Diagnostic>();
  const doubts: Doubt[] = [];
  for (const site of located(root, unsavedOn(changeSet, "after"), open)) {
    const { file, line, at, name } = site;
    const outcome = outcomeOf(earlierOf(site), site, sites);
    if (outcome === "doubt") doubts.push({ file, line, message: doubtOf(site) });
    if (outcome === "error" && !errors.has(`${file}:${at}`))
      errors.set(`${file}:${at}`, {
        file,
        line,
        source: "rie",
        ...faultOf(site),
        start: at,
        end: at + name.length,
        syntactic: false,
      });
  }
  const placeOf = ({ file, line }: Doubt): string => `${file}:${line}`;
  const reported = new Set([...errors.values()].map(placeOf));
  const faults = (sites.faults ?? []).filter((fault) => !reported.has(placeOf(fault)));
  const settled = new Set(faults.map(placeOf));
  return {
    errors: [...errors.values(), ...faults].sort((a, b) => a.file.localeCompare(b.file) || a.start - b.start),
    doubts: doubts.filter((doubt) => !settled.has(placeOf(doubt))),
  };
}

function outcomeOf(old: LocatedUse | undefined, now: LocatedUse, { lost, lostMembers }: UseSites): Outcome {
  // New code is held to the names that the change takes away. RIE cannot see all that any other may mean.
  const was = old?.status ?? (lost.has(now.key ?? now.name) && now.status !== "assumed" ? "own" : undefined);
  switch (now.status) {
    case "missing":
    case "misfit":
      if (was !== "own" && was !== "library" && was !== "assumed") return undefined;
      // The types of arguments are known only roughly, so only a call that is as it was counts.
      if (now.status === "misfit" && now.identity !== old?.identity) return "doubt";
      return now.wildcards && now.wildcards !== old?.wildcards ? "doubt" : "error";
    case "foreign":
      return old?.status === "own" ? "error" : undefined;
    case "unsure":
      return was === "own" || was === "library" ? "doubt" : undefined;
    case "assumed":
      return was === "own" ? "doubt" : undefined;
    default:
      return now.kind === "member" && lostMembers.has(now.name) ? "doubt" : undefined;
  }
}

function faultOf({ kind, name, from, status }: UseSite): { code: string; message: string } {
  if (status === "misfit")
    return { code: "no-matching-declaration", message: `No declaration of "${name}" takes these arguments any more.` };
  if (kind === "module")
    return {
      code: "dangling-import",
      message: `"${name}"${from ? `, which may mean ${from},` : ""} can no longer be imported.`,
    };
  if (kind === "import")
    return { code: "dangling-import", message: `"${name}" can no longer be imported from ${from}.` };
  const what = kind === "name" ? "declared or imported" : `a member of ${from ?? "this value"}, or is out of reach`;
  return { code: "dangling-use", message: `"${name}" is no longer ${what}.` };
}

function doubtOf({ kind, name, from, status }: UseSite): string {
  if (kind === "namesake") return `A declaration of "${name}" is gone or has changed, and may be meant here`;
  if (kind === "implementation") return `${from} no longer implements "${name}", which a supertype may require`;
  return status === "untyped"
    ? `A member "${name}" is gone, and may be meant where the receiver has no known type`
    : `"${name}" has lost what it meant, and RIE cannot tell whether something else provides it`;
}

function useOf({ kind, from, name }: UseSite): string {
  return `${kind}\0${from}\0${name}`;
}

function located(root: string, unsaved: UnsavedFiles, sites: readonly UseSite[]): LocatedUse[] {
  return [...groupBy(sites, ({ file }) => file)].flatMap(([file, own]) => {
    const lines = new LineMap(textAt(root, file, unsaved), traitsOf(file));
    return own.map((site) => {
      const line = lines.lineAt(site.at);
      const words = lines.excerpt(line, site.at - lines.startOf(line));
      return { ...site, line, identity: `${useOf(site)}\0${words}` };
    });
  });
}
