import type { Facts } from "@rie/frameworks";
import { namedBy } from "@rie/frameworks/links";
import { fileSetsOf, isWhole } from "@rie/frameworks/plugins";
import type { Index } from "@rie/indexer";
import { linksIn } from "@rie/indexer/links";
import { groupBy, isInside, type Link, some } from "@rie/model";
import type { Break } from "./breaks.ts";
import type { Losses } from "./losses.ts";

/** The files that have left a folder or a pattern which a config still names. `facts` have them in both places. */
export function leftFolders(index: Index, facts: Facts, { vacated }: Losses): Break[] {
  if (vacated.size === 0) return [];
  const dropped = leftSets(index, facts, vacated);
  const stale = staleFolders(facts, vacated).filter(({ file }) => !dropped.some((one) => one.file === file));
  return [...dropped, ...stale];
}

function leftSets({ graph }: Index, facts: Facts, vacated: Losses["vacated"]): Break[] {
  const moves = [...vacated].flatMap(([file, to]) => (to === undefined ? [] : { file, to }));
  if (moves.length === 0) return [];
  const loaders = groupBy(
    linksIn(facts).filter(({ kind }) => kind !== "listing"),
    ({ to }) => to,
  );
  // The index has one of the two paths.
  const usersOf = (paths: readonly string[]): string[] =>
    paths
      .flatMap((file) => [...graph.importersOf(file), ...(loaders.get(file) ?? [])])
      .map(({ from }) => vacated.get(from) ?? from);
  return fileSetsOf(facts).flatMap(({ from, start, does, has, matters }): Break | [] => {
    const lost = moves.filter(({ file, to }) => {
      const need = has(file) && has(to) === false && matters(file, facts.text(to) ?? "");
      return need === "if used" ? usersOf([file, to]).some((user) => user === from || has(user)) : need;
    });
    if (vacated.has(from) || lost.length === 0) return [];
    const [old, now] = [some(lost.map(({ file }) => file)), some(lost.map(({ to }) => to))];
    const message = `${from} ${does} ${old}, and not ${now}. Change it in the same batch.`;
    return {
      file: from,
      line: facts.lines(from).lineAt(start),
      start,
      code: "dangling-link",
      weight: "unwanted",
      message,
    };
  });
}

/** A path follows its folder only to a place that was empty, so a merge or a split leaves it behind. */
function staleFolders(facts: Facts, vacated: Losses["vacated"]): Break[] {
  const folderOf = ({ from, spelling }: Link): string =>
    spelling ? namedBy(from, spelling, facts.text(from)?.slice(...spelling.range) ?? "") : "";
  const listings = linksIn(facts).filter(
    ({ from, kind, spelling }) => kind === "listing" && spelling?.form === "pattern" && !vacated.has(from),
  );
  const byConfig = groupBy(listings, ({ from }) => from);
  return listings.flatMap((link): Break | [] => {
    const { from, line, spelling, isNeeded } = link;
    const folder = folderOf(link);
    const gone = [...vacated].filter(([file, to]) => isInside(file, folder) && !(to && isInside(to, folder)));
    if (folder === "" || gone.length === 0) return [];
    const places = gone.flatMap(([, to]) => to ?? []);
    const at = { file: from, line, start: spelling?.range[0], code: "dangling-link" } as const;
    if (!facts.files.some((file) => isInside(file, folder) && !vacated.has(file))) {
      const fate = places.length > 0 ? `whose files have moved to ${some(places)}` : "which is now empty";
      const weight = isNeeded && places.length > 0 ? "unwanted" : "doubtful";
      return { ...at, weight, message: `${from} still names the folder ${folder}, ${fate}.` };
    }
    const named = byConfig.get(from)?.map(folderOf) ?? [];
    const outside = places.filter((to) => !named.some((other) => isInside(to, other)));
    if (!isNeeded || outside.length === 0 || isWhole(facts, folder)) return [];
    return {
      ...at,
      weight: "doubtful",
      message: `${from} names the folder ${folder}, which ${some(outside)} has left.`,
    };
  });
}
