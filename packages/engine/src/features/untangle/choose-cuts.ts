import { cyclicGroups, type Digraph, leadsAmong, shortestWay } from "@rie/model";
import { type Dependency, homesOf, type Sources } from "@rie/typescript/compiler";
import { arcsThrough, digraphOf, feedbackArcs } from "./feedback-arcs.ts";
import { type HandFix, handFix } from "./hand-fixes.ts";

export interface Choice {
  readonly dependency: Dependency;
  loop(): string[];
  /** The dependencies to rewrite, this one first, or else what to do by hand. */
  readonly fix: Dependency[] | HandFix;
}

interface Link {
  readonly from: string;
  readonly to: string;
  /** The dependency that it is, or that it stands in for. */
  readonly dependency: Dependency;
  readonly direct: boolean;
}

/** How many other imports may be rewritten so that one rewrite closes no loop. */
const mostCompanions = 8;

/** The cuts of one group, or of the loops through one of its files. `isReady` tells the dependencies that can be rewritten. */
export function chooseCuts(
  sources: Sources,
  dependencies: readonly Dependency[],
  isReady: (dependency: Dependency) => boolean,
  file?: string,
): Choice[] {
  const members = new Set(dependencies.map(({ from }) => from));
  const links = dependencies.flatMap((dependency): Link[] => [
    { from: dependency.from, to: dependency.to, dependency, direct: false },
    ...(isReady(dependency) ? homesOf(dependency) : []).map((to) => ({
      from: dependency.from,
      to,
      dependency,
      direct: true,
    })),
  ]);
  const graphWith = (
    isRewritten: (dependency: Dependency) => boolean,
    isCut: (dependency: Dependency) => boolean,
  ): Digraph<Link> =>
    digraphOf(links, ({ dependency, direct }) => (isRewritten(dependency) ? direct : !direct && !isCut(dependency)));

  // A rewrite is cheap only if it would close no loop even when all others are made too.
  const ideal = graphWith(isReady, () => false);
  const groupOf = new Map(
    cyclicGroups(ideal, members).flatMap((group) => group.map((member) => [member, group] as const)),
  );
  const arcs = dependencies.map((dependency) => {
    const loops = (other: string): boolean => groupOf.has(other) && groupOf.get(other) === groupOf.get(dependency.from);
    const isCheap = isReady(dependency) && !homesOf(dependency).some(loops);
    const rewriteCost = dependency.values.length > 0 ? 1 : 0.9;
    const cost = isCheap ? rewriteCost : handFix(sources, dependency, (other) => members.has(other)).cost;
    return { from: dependency.from, to: dependency.to, cost, dependency };
  });
  const cuts = (file === undefined ? feedbackArcs(arcs) : arcsThrough(arcs, file)).sort((a, b) => a.cost - b.cost);

  const cut = new Set(cuts.map(({ dependency }) => dependency));
  const rewritten = new Set<Dependency>();
  const bare = graphWith(
    () => false,
    (dependency) => cut.has(dependency),
  );
  const fixed = graphWith(
    (dependency) => rewritten.has(dependency),
    (dependency) => cut.has(dependency),
  );
  const rewrite = (first: Dependency): Dependency[] | undefined => {
    const batch = [first];
    rewritten.add(first);
    const loopOf = (dependency: Dependency): Link[][] =>
      homesOf(dependency).flatMap((home) =>
        [shortestWay(fixed, home, dependency.from).edges ?? []].filter(({ length }) => length > 0),
      );
    for (let [loop] = batch.flatMap(loopOf); loop; [loop] = batch.flatMap(loopOf)) {
      const next = loop.find(({ dependency, direct }) => !direct && isReady(dependency))?.dependency;
      if (!next || batch.length > mostCompanions) {
        for (const dependency of batch) rewritten.delete(dependency);
        return undefined;
      }
      batch.push(next);
      rewritten.add(next);
    }
    return batch;
  };
  const batches = cuts.map(({ dependency }) => (isReady(dependency) ? rewrite(dependency) : undefined));
  const leads = leadsAmong(fixed, [...members]);
  const leadsBare = leadsAmong(bare, [...members]);
  return cuts.map(({ dependency }, position) => {
    const { from, to } = dependency;
    const toward = {
      ...bare,
      edgesOf: (file: string) => [...bare.edgesOf(file)].filter((link) => leadsBare(link.to, from)),
    };
    return {
      dependency,
      loop: () => [from, ...(from === to ? [] : (shortestWay(toward, to, from).edges ?? [])).map((link) => link.from)],
      fix: batches[position] ?? handFix(sources, dependency, (other) => leads(other, from)),
    };
  });
}
