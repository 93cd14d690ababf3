import { backward, everyLoad, forward, type ImportGraph } from "../graph/import-graph.ts";
import { chainTo, reach } from "../graph/search.ts";
import { isDeclarationFile } from "../repository/paths.ts";
import { halves, shuffled } from "./sample.ts";
import { chainTags, difficulty } from "./tags.ts";
import type { Draft, Settings } from "./task-file.ts";

/** Half ask for a long chain. In the other half there is none, and a large closure must be ruled out. */
export function pathTasks(graph: ImportGraph, { seed, count, minHops, minClosure }: Settings): Draft[] {
  const [imports, importers] = [forward(graph, everyLoad), backward(graph, everyLoad)];
  const files = [...graph.keys()].filter((file) => !isDeclarationFile(file));

  function* chains(): Generator<Draft> {
    const asked = new Set<string>();
    for (const from of shuffled(files, `${seed} chain`)) {
      const reached = reach(imports, from);
      const far = files.filter((file) => file !== from && (reached.get(file)?.hops ?? 0) >= minHops);
      const to = shuffled(far, `${seed} ${from}`).find((file) => !asked.has(file));
      if (to === undefined) continue;
      asked.add(to);
      const chain = chainTo(reached, to);
      yield { question: { kind: "path", from, to }, answer: { reachable: true, chain }, tags: chainTags(graph, chain) };
    }
  }

  function* deadEnds(): Generator<Draft> {
    const asked = new Set<string>();
    for (const from of shuffled(files, `${seed} no chain`)) {
      const reached = reach(imports, from);
      const closure = reached.size - Number(reached.has(from));
      if (closure < minClosure) continue;
      const reaching = reach(importers, from);
      // A file that nothing imports is ruled out by one search. One that leads to the start looks most related.
      const plausibility = (file: string) => 2 * Number(importers(file).length > 0) + Number(reaching.has(file));
      const apart = files.filter((file) => file !== from && !reached.has(file) && !asked.has(file));
      const [to] = shuffled(apart, `${seed} ${from}`).sort(
        (a, b) => plausibility(b) - plausibility(a) || sharedFolders(b, from) - sharedFolders(a, from),
      );
      if (to === undefined) continue;
      asked.add(to);
      yield {
        question: { kind: "path", from, to },
        answer: { reachable: false },
        tags: { difficulty: difficulty(closure, 50, 200), closure, reverse_path: reaching.has(to) },
      };
    }
  }

  return halves(chains(), deadEnds(), count);
}

function sharedFolders(a: string, b: string): number {
  const folders = b.split("/");
  return a.split("/").findIndex((part, depth) => part !== folders[depth]);
}
