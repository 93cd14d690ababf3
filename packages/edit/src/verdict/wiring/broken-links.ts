import type { Facts } from "@rie/frameworks";
import { backendOf, type Index } from "@rie/indexer";
import { factsWith, linksIn } from "@rie/indexer/links";
import { type ChangeSet, groupBy, isInside, type Link, unsavedOn } from "@rie/model";
import type { Break } from "./breaks.ts";
import type { Losses } from "./losses.ts";

/** The texts after a change, as if the lost files and names were still there. */
export function factsWithLosses(index: Index, changeSet: ChangeSet, { vacated, names }: Losses): Facts {
  const former = new Map([...vacated.keys()].map((file) => [file, ""]));
  for (const { before, after } of changeSet.changes) {
    if (before && vacated.has(before.file)) former.set(before.file, before.text);
    if (before && after && names.has(after.file)) former.set(after.file, before.text);
  }
  return factsWith(index, unsavedOn(changeSet, "after"), former);
}

/** The links among `withLosses` that lead to what is lost. */
export function brokenLinks(
  index: Index,
  changeSet: ChangeSet,
  withLosses: Facts,
  { vacated, names }: Losses,
): Break[] {
  if (vacated.size + names.size === 0) return [];
  const unsaved = unsavedOn(changeSet, "after");
  const wanted = linksIn(withLosses).filter(
    ({ from, to, kind, name = "", beside = from }) =>
      kind !== "listing" && !vacated.has(from) && !vacated.has(beside) && (vacated.has(to) || names.get(to)?.has(name)),
  );
  if (wanted.length === 0) return [];
  const after = factsWith(index, unsaved);
  const kept = groupBy(linksIn(after), ({ from }) => from);
  const isFilled = (folder: string): boolean => after.files.some((file) => isInside(file, folder));
  const breaks = wanted.flatMap((link) => {
    // The link to the file itself says it.
    if (vacated.has(link.to) && link.name && link.kind === "page") return [];
    const found = vacated.has(link.to)
      ? ofLostFile(link, vacated.get(link.to), kept.get(link.from) ?? [], isFilled)
      : ofLostName(link);
    const start = link.spelling?.range[0] ?? link.nameAt;
    return found ? { ...found, link, file: link.from, line: link.line, start, code: "dangling-link" as const } : [];
  });
  // A layout or a set-up file serves many, and one of them says it all.
  const distinct = groupBy(breaks, (one) => (one.start === undefined && one.line === 1 ? one.link.to : one));
  return [...distinct.values()].map(([{ link: _, ...first }]) => first);
}

type Fault = Pick<Break, "message" | "weight">;

function ofLostName({ from, to, name, kind }: Link): Fault {
  return kind === "migration"
    ? { weight: "unwanted", message: `${from} creates "${name}", which ${to} no longer has. It needs a migration.` }
    : { weight: "certain", message: `"${name}" can no longer be loaded from ${to}.` };
}

/** `now` is where the target has moved, and `kept` are the links that its file still has. */
function ofLostFile(
  link: Link,
  now: string | undefined,
  kept: readonly Link[],
  isFilled: (folder: string) => boolean,
): Fault | undefined {
  const { from, to, kind, spelling, beside } = link;
  const isPattern = kind === "pattern" || spelling?.form === "pattern";
  const alike = kept.filter((one) => one.spelling?.range[1] === spelling?.range[1] && one.kind === kind);
  if (isPattern && kept.some((one) => one.to === now)) return undefined;
  if (alike.some((one) => one.to === now || (spelling && !isPattern))) return undefined;
  // A module does without its mock, its twin and its snapshot.
  if (beside === from || kind === "snapshot" || (kind === "twin" && alike.length > 0)) return undefined;
  const fate = now === undefined ? "is deleted" : `has moved to ${now}`;
  if (isPattern) {
    if (kind !== "pattern" && now === undefined) return undefined;
    const weight = backendOf(to) || alike.length === 0 ? "unwanted" : "doubtful";
    return { weight, message: `A pattern in ${from} loads ${to}, which ${fate} and so drops out.` };
  }
  if (kind === "config" && !spelling && now !== undefined)
    return {
      weight: "doubtful",
      message: `${from} still names ${to} by its build output or its package. Change that in the same batch.`,
    };
  // As `dist/main.js` does, once `rootDir` has followed its folder. A folder that a config still names is reported apart.
  const { base, isConfined, form } = spelling ?? {};
  if (base && isConfined && form === "path" && now?.endsWith(to.slice(base.length)) && !isFilled(base))
    return { weight: "doubtful", message: `${from} names ${to} from the folder ${base}, which has moved.` };
  const isOptional = kind === "layout" || kind === "fixture" || kind === "mock" || kind === "migration";
  return {
    weight: isOptional ? "unwanted" : "certain",
    message: `${from} ${spelling ? "names" : "needs"} ${to}, which ${fate}.`,
  };
}
