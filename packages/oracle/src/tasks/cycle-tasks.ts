import type { ImportGraph } from "../graph/import-graph.ts";
import { shortestLoops } from "../graph/shortest-loops.ts";
import { shuffled } from "./sample.ts";
import { chainTags } from "./tags.ts";
import type { Draft, Settings } from "./task-file.ts";

/** Files whose shortest runtime loop is long. Any loop will do as an answer, so the shortest sets the difficulty. */
export function cycleTasks(graph: ImportGraph, { seed, count, minPath }: Settings): Draft[] {
  const candidates = shortestLoops(graph)
    .flatMap((loops) => [...loops].map(([file, chain]) => ({ file, chain, size: loops.size })))
    .filter(({ chain }) => chain.length - 1 >= minPath);
  return shuffled(candidates, `${seed} cycle`, ({ file }) => file)
    .slice(0, count)
    .map(({ file, chain, size }) => {
      const imports = chain.slice(1).flatMap((member) => [...(graph.get(member)?.values() ?? [])]);
      const distractors = imports.filter(({ load }) => load === "erased").length;
      return {
        question: { kind: "cycle", file },
        answer: { chain },
        tags: { ...chainTags(graph, chain), group_size: size, type_only_distractors: distractors },
      };
    });
}
