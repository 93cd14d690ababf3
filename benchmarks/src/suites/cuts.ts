import { compareWithEmit, type EmittedGraph, emittedGraph } from "@rie/oracle";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { table } from "../report/table.ts";
import { atMost, exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const cuts: Suite = { title: "Cycle cuts", corpora: ["element", "blocksuite"], measure: eachCorpus(measure) };

/** The oracle's emit is the judge, before the ready edits and after them. */
function measure(run: Run, name: CorpusName): Promise<Findings> {
  console.error(`cuts: ${name}`);
  return withCopy(layOut(run.corporaDir, name), (root) =>
    withRepository(root, async (repository) => {
      const { cuts = [], hazards = [], edits = [] } = await repository.call("break_cycles", { limit: 0 });
      const before = emittedGraph(root);
      const byHand = cuts.filter((cut) => cut.edits.length === 0);
      const needless = cuts.filter(
        (cut) =>
          inCycles(
            before,
            cuts.filter((other) => other !== cut),
          ) === 0,
      );
      const edit = edits.length > 0 ? await repository.call("edit", { edits, heal: false }) : undefined;
      const after = edit ? emittedGraph(root) : before;
      const row = [
        name,
        inCycles(before, []),
        cuts.length,
        cuts.length - byHand.length,
        inCycles(after, []),
        hazards.length,
      ];
      return {
        blocks: [
          table(["Corpus", "Files in cycles", "Cuts", "With ready edits", "In cycles after those", "Hazards"], [row]),
        ],
        targets: [
          exactly(`${name}: files in cycles without the cuts`, inCycles(before, cuts), 0),
          exactly(`${name}: needless cuts`, needless.length, 0),
          ...(name === "element"
            ? [atMost("element: files in cycles after the ready edits", inCycles(after, []), 60)]
            : []),
          exactly(`${name}: the ready edits`, edit?.status ?? "written", "written"),
          exactly(`${name}: files in cycles after the edits, without the other cuts`, inCycles(after, byHand), 0),
        ],
      };
    }),
  );
}

function inCycles(graph: EmittedGraph, without: readonly { from: string; to: string }[]): number {
  const cut = new Set(without.map(({ from, to }) => `${from}\0${to}`));
  const pairs = graph.pairs.filter((pair) => !cut.has(pair.join("\0")));
  return compareWithEmit(graph, pairs).engine_groups.flat().length;
}
