import type { Index } from "@rie/indexer";
import { codeName } from "../calls/calls.ts";
import type { Hit, Seed } from "./hit.ts";
import { stepsFrom } from "./steps.ts";
import { unseenSteps } from "./unseen-steps.ts";

/** All that depends on the seeds, symbol by symbol: first what certainly does, then the rest, each nearest first. */
export function spread(index: Index, seeds: readonly Seed[]): Hit[] {
  const hits = new Map<string, Hit>();
  const unseenFrom = unseenSteps(index);
  const byDepth = { certain: [] as Hit[][], doubtful: [] as Hit[][] };
  const offer = (hit: Hit): void => {
    const queue = hit.certain ? byDepth.certain : byDepth.doubtful;
    if (!queue[hit.depth]?.push(hit)) queue[hit.depth] = [hit];
  };
  for (const seed of seeds) offer({ ...seed, certain: true, depth: 0, cause: undefined, line: undefined });
  for (const level of [byDepth.certain, byDepth.doubtful]) {
    for (const waiting of level) {
      for (const hit of waiting ?? []) {
        const key = `${hit.effect} ${codeName(hit.code)}`;
        if (hits.has(key)) continue;
        hits.set(key, hit);
        for (const step of [...stepsFrom(index, hit), ...unseenFrom(hit)])
          offer({ ...step, certain: hit.certain && step.certain, depth: hit.depth + 1, cause: hit });
      }
    }
  }
  return [...hits.values()];
}
