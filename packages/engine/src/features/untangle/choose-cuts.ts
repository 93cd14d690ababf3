import { cyclicGroups, type Digraph, reach, shortestWay } from "@rie/model";
import type { Sources } from "@rie/typescript";
import { arcsThrough, digraphOf, feedbackArcs } from "./feedback-arcs.ts";
import { type HandFix, handFix } from "./hand-fixes.ts";
import { homesOf, type Tie } from "./ties.ts";

export interface Choice {
  readonly tie: Tie;
  readonly loop: string[];
  /** The ties to rewrite, this one first, or else what to do by hand. */
  readonly fix: Tie[] | HandFix;
}

interface Link {
  readonly from: string;
  readonly to: string;
  /** The tie that it is, or that it stands in for. */
  readonly tie: Tie;
  readonly direct: boolean;
}

/** How many other imports may be rewritten so that one rewrite closes no loop. */
const mostCompanions = 8;

/** The cuts of one group, or of the loops through one of its files. `isReady` tells the ties that can be rewritten. */
export function chooseCuts(
  sources: Sources,
  ties: readonly Tie[],
  isReady: (tie: Tie) => boolean,
  file?: string,
): Choice[] {
  const members = new Set(ties.map(({ from }) => from));
  const links = ties.flatMap((tie): Link[] => [
    { from: tie.from, to: tie.to, tie, direct: false },
    ...(isReady(tie) ? homesOf(tie) : []).map((to) => ({ from: tie.from, to, tie, direct: true })),
  ]);
  const graphWith = (isRewritten: (tie: Tie) => boolean, isCut: (tie: Tie) => boolean): Digraph<Link> =>
    digraphOf(links, ({ tie, direct }) => (isRewritten(tie) ? direct : !direct && !isCut(tie)));

  // A rewrite is cheap only if it would close no loop even when all others are made too.
  const ideal = graphWith(isReady, () => false);
  const knotOf = new Map(cyclicGroups(ideal, members).flatMap((knot) => knot.map((member) => [member, knot] as const)));
  const arcs = ties.map((tie) => {
    const loops = (other: string): boolean => knotOf.has(other) && knotOf.get(other) === knotOf.get(tie.from);
    const isCheap = isReady(tie) && !homesOf(tie).some(loops);
    const rewriteCost = tie.values.length > 0 ? 1 : 0.9;
    const cost = isCheap ? rewriteCost : handFix(sources, tie, (other) => members.has(other)).cost;
    return { from: tie.from, to: tie.to, cost, tie };
  });
  const cuts = (file === undefined ? feedbackArcs(arcs) : arcsThrough(arcs, file)).sort((a, b) => a.cost - b.cost);

  const cut = new Set(cuts.map(({ tie }) => tie));
  const rewritten = new Set<Tie>();
  const bare = graphWith(
    () => false,
    (tie) => cut.has(tie),
  );
  const fixed = graphWith(
    (tie) => rewritten.has(tie),
    (tie) => cut.has(tie),
  );
  const rewrite = (first: Tie): Tie[] | undefined => {
    const batch = [first];
    rewritten.add(first);
    const loopOf = (tie: Tie): Link[][] =>
      homesOf(tie).flatMap((home) =>
        [shortestWay(fixed, home, tie.from).edges ?? []].filter(({ length }) => length > 0),
      );
    for (let [loop] = batch.flatMap(loopOf); loop; [loop] = batch.flatMap(loopOf)) {
      const next = loop.find(({ tie, direct }) => !direct && isReady(tie))?.tie;
      if (!next || batch.length > mostCompanions) {
        for (const tie of batch) rewritten.delete(tie);
        return undefined;
      }
      batch.push(next);
      rewritten.add(next);
    }
    return batch;
  };
  const batches = cuts.map(({ tie }) => (isReady(tie) ? rewrite(tie) : undefined));
  const backward = digraphOf(
    [...members].flatMap((member) => [...fixed.edgesOf(member)].map(({ from, to }) => ({ from: to, to: from }))),
  );
  return cuts.map(({ tie }, position) => {
    const above = reach(backward, [tie.from]);
    const way = tie.from === tie.to ? [] : (shortestWay(bare, tie.to, tie.from).edges ?? []);
    return {
      tie,
      loop: [tie.from, ...way.map(({ from }) => from)],
      fix: batches[position] ?? handFix(sources, tie, (other) => other === tie.from || above.has(other)),
    };
  });
}
