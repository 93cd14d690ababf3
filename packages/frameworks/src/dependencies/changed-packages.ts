import { asObject, type Json, join, parseJson } from "@rie/files";
import { addTo, ancestorsOf, baseNameOf, directoryOf, isInside } from "@rie/model";
import type { ReadText } from "../evaluator/evaluate.ts";
import type { Facts } from "../plugin.ts";
import { suitesOf } from "../runners/suites.ts";
import { type Locked, lockfileNames, namesIn, readLockfile } from "./lockfiles.ts";

const lists = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** Whether a file says which versions of packages are installed. */
export function holdsVersions(file: string): boolean {
  return ["package.json", ...lockfileNames].includes(baseNameOf(file));
}

/**
 * The imported packages that may behave otherwise after a change to a manifest or a lockfile: those with a new version,
 * and those that depend on them. Nothing, when the change goes beyond versions, or reaches a package that a tool loads.
 */
export function changedPackages(facts: Facts, file: string, before: string, read: ReadText): Set<string> | undefined {
  const now = read(file) ?? "";
  const isManifest = baseNameOf(file) === "package.json";
  const lockfile = isManifest
    ? ancestorsOf(file)
        .flatMap((folder) => lockfileNames.map((name) => join(folder, name)))
        .find(facts.has)
    : file;
  const locked = lockfile === undefined ? undefined : readLockfile(lockfile, read(lockfile) ?? "");
  const changed = isManifest ? inManifest(before, now) : differing(readLockfile(file, before), locked ?? new Map());
  if (!changed || changed.includes("")) return undefined;

  const homes = facts.packageDirectories.filter((home) => isInside(home, directoryOf(file)));
  const manifests = homes.map((home) => parseJson(facts.text(join(home, "package.json")) ?? "").value);
  const declared = new Set(manifests.flatMap((manifest) => [...versionsIn(manifest).keys()]));
  const reached = withDependents(changed, locked, declared);
  const imported = new Set(
    facts.graph
      .allImports()
      .flatMap(({ target, load }) => (target.kind === "package" && load !== "erased" ? target.name : [])),
  );
  const forTools = [
    ...manifests.map((manifest) => JSON.stringify(withoutVersions(manifest))),
    ...suitesOf(facts).flatMap(({ config, runner }) => [
      runner,
      config.endsWith("package.json") ? "" : facts.text(config),
    ]),
  ].join("\n");
  const words = new Set(forTools.match(/(?:@[\w.-]+\/)?[\w.-]+/g));
  const direct = [...reached].filter((name) => declared.has(name) || (isManifest && changed.includes(name)));
  const isTools = direct.some((name) => !imported.has(name) || words.has(name));
  // What no declared package leads to may have been removed, and anything may have relied on it.
  return isTools || (direct.length === 0 && changed.length > 0) ? undefined : reached;
}

function inManifest(before: string, after: string): string[] | undefined {
  const [old, now] = [parseJson(before), parseJson(after)];
  const rest = ({ value }: typeof old): string => JSON.stringify(withoutVersions(value));
  if (old.problem || now.problem || rest(old) !== rest(now)) return undefined;
  return differing(versionsIn(old.value), versionsIn(now.value));
}

function differing(old: ReadonlyMap<string, string>, now: ReadonlyMap<string, string>): string[] {
  return [...new Set([...old.keys(), ...now.keys()])].filter((name) => old.get(name) !== now.get(name));
}

function versionsIn(manifest: Json): Map<string, string> {
  const entries = lists.flatMap((list) => Object.entries(asObject(manifest[list])));
  const versions = new Map<string, string>();
  for (const [name, version] of entries) versions.set(name, `${versions.get(name) ?? ""} ${version}`);
  return versions;
}

function withoutVersions(manifest: Json): Json {
  return Object.fromEntries(Object.entries(manifest).filter(([key]) => !lists.includes(key)));
}

/** Without a lockfile, a package is taken to depend on those that it is named after, as `react-dom` is. */
function withDependents(
  changed: readonly string[],
  locked: Locked | undefined,
  declared: ReadonlySet<string>,
): Set<string> {
  const users = new Map<string, string[]>();
  for (const [name, entry] of locked ?? [])
    if (name !== "") for (const used of new Set(namesIn(entry))) addTo(users, used, name);
  for (const name of [...declared].filter((one) => !locked?.has(one)))
    for (const used of name.split(/[@/-]/)) addTo(users, used, name);
  const reached = new Set(changed);
  for (const name of reached) for (const user of users.get(name) ?? []) reached.add(user);
  return reached;
}
