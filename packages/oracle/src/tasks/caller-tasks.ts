import type { MethodCalls } from "../facts/method-calls.ts";
import type { ImportGraph } from "../graph/import-graph.ts";
import { shuffled } from "./sample.ts";
import { difficulty } from "./tags.ts";
import type { Draft, Settings } from "./task-file.ts";

/** Methods whose name other classes share, so that a text search finds files that do not belong in the answer. */
export function* callerTasks(graph: ImportGraph, calls: MethodCalls, { seed, minPath }: Settings): Generator<Draft> {
  const methods = [...calls.methods].filter(([, { file }]) => graph.has(file));
  const classes = new Map<string, number>();
  for (const [, { name }] of methods) classes.set(name, (classes.get(name) ?? 0) + 1);

  const order = shuffled(methods, `${seed} callers`, ([key]) => key).map(([, method]) => method);
  const manyCallersFirst = order.sort((a, b) => Math.min(b.callers.size, minPath) - Math.min(a.callers.size, minPath));
  const asked = new Set<string>();
  for (const { file, owner, name, callers, users, hasTwin } of manyCallersFirst) {
    const namesakes = (classes.get(name) ?? 0) - 1;
    const matches = calls.namesakeCallers.get(name)?.size ?? 0;
    const distractors = matches - callers.size;
    // A file with only a call on a union, or a use as a value, may or may not be said to call it.
    const isDebatable = hasTwin || users.size > callers.size;
    if (isDebatable || asked.has(name) || callers.size === 0) continue;
    if (namesakes === 0 || distractors === 0 || matches < minPath) continue;
    asked.add(name);
    yield {
      question: { kind: "callers", file, symbol: `${owner}.${name}` },
      answer: { files: [...callers].sort() },
      tags: { difficulty: difficulty(matches, 10, 30), files: callers.size, namesakes, distractors },
    };
  }
}
