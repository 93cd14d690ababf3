import type { Cut } from "../data.ts";
import { type Edge, everyKind, type Model } from "./model.ts";

/** Breadth first. From a file to itself, that is a loop. */
export function shortestChain(
  edgesFrom: (file: string) => Edge[],
  from: string,
  to: string,
): { steps: Edge[]; reached: number } {
  const arrivals = new Map<string, Edge>();
  const seen = new Set([from]);
  const byKind = (a: Edge, b: Edge): number => everyKind.indexOf(a.load) - everyKind.indexOf(b.load);
  for (const file of seen) {
    if (arrivals.has(to)) break;
    for (const step of edgesFrom(file).sort(byKind)) {
      if (!arrivals.has(step.to)) arrivals.set(step.to, step);
      seen.add(step.to);
    }
  }
  const steps: Edge[] = [];
  for (let step = arrivals.get(to); step; step = step.from === from ? undefined : arrivals.get(step.from))
    steps.unshift(step);
  return { steps, reached: seen.size - 1 };
}

/** The further cuts that take a file off every loop once `first` is made. None of them is needless. */
export function furtherCuts(model: Model, file: string, first: Cut): Cut[] {
  const made = new Set<Cut | undefined>([first]);
  const remaining = (from: string): Edge[] =>
    model.edgesFrom(from, ["runtime"]).filter((edge) => !made.has(model.cutOf(edge)));
  const nextCut = (): Cut | undefined =>
    shortestChain(remaining, file, file).steps.flatMap((step) => model.cutOf(step) ?? [])[0];
  const found: Cut[] = [];
  for (let cut = nextCut(); cut; cut = nextCut()) {
    made.add(cut);
    found.push(cut);
  }
  // A later cut may break an earlier one's loop as well.
  for (const cut of found) {
    made.delete(cut);
    if (nextCut()) made.add(cut);
  }
  return found.filter((cut) => made.has(cut));
}
