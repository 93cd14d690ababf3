import { memoizeWeak } from "../memoize.ts";
import { type ImportGraph, isSourceImport } from "./import-graph.ts";
import { pageRank, type WeightedEdge } from "./page-rank.ts";

/** How central each file is: its PageRank over the imports, scaled so that the average file has 1. */
export const fileRanks = memoizeWeak((graph: ImportGraph): ReadonlyMap<string, number> => {
  const { files } = graph;
  const numbers = new Map(files.map((file, number) => [file, number]));
  const links = files.flatMap((file, from) => {
    const targets = graph.importsOf(file).filter(isSourceImport);
    const ends = new Set(targets.map(({ target }) => numbers.get(target.file)));
    return [...ends].flatMap((to): WeightedEdge[] => (to === undefined || to === from ? [] : [[from, to, 1]]));
  });
  const shares = pageRank(files.length, links);
  return new Map(files.map((file, number) => [file, (shares[number] as number) * files.length]));
});
