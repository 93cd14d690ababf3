import fs from "node:fs";
import path from "node:path";
import { codegraphClaims, rieClaims } from "../languages/claims.ts";
import { type CallScore, judgeCalls, judgeEdges, type Score } from "../languages/judge.ts";
import { libraries } from "../languages/libraries.ts";
import { Places } from "../languages/places.ts";
import { inTurn } from "../measure/in-turn.ts";
import { duration, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, type Target } from "../report/target.ts";
import { codegraphIndex } from "../tools/peers.ts";
import { coldRie } from "../tools/rie.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const languages: Suite = { title: "Languages", corpora: [], measure };

const percent = (share: number): string => `${Math.floor(share * 1000) / 10}%`;

async function measure(run: Run): Promise<Findings> {
  const directory = path.join(run.corporaDir, "../languages");
  fs.mkdirSync(directory, { recursive: true });
  const rows: Row[] = [];
  const times: Row[] = [];
  const targets: Target[] = [];
  for (const library of libraries.filter(({ language }) => run.language?.includes(language.toLowerCase()) ?? true)) {
    const title = `${library.language}, ${library.name}`;
    console.error(`languages: ${title}`);
    const root = await library.layOut(directory);
    const truth = await library.truth(root, directory);
    const { ours, peer } = await inTurn(
      { ours: coldRie(root, "index"), peer: codegraphIndex(run.peers, root) },
      run.runs,
    );
    const graph = await withRepository(root, (repository) => repository.call("dependency_graph", { limit: 0 }));
    const places = new Places(root);
    const edges = judgeEdges(truth, graph.edges?.map(({ from, to }) => [from, to]) ?? []);
    const calls = judgeCalls(truth, places, rieClaims(root, places));
    const { claims, readings } = codegraphClaims(root, places, truth);
    const [peerEdges] = readings
      .map((reading) => judgeEdges(truth, reading))
      .sort((a, b) => b.precision * b.recall - a.precision * a.recall);
    rows.push(
      rowOf(title, "RIE", edges, calls),
      rowOf("", "codegraph", peerEdges as Score, judgeCalls(truth, places, claims)),
    );
    times.push([
      title,
      truth.files.length,
      duration(ours.seconds),
      duration(peer.seconds),
      ratio(ours.seconds, peer.seconds),
    ]);
    targets.push(
      ...targetsOf(title, edges, calls),
      atMost(`${title}: \`rie index\` / codegraph, time`, ours.seconds / peer.seconds, 1),
    );
    const file = path.join(directory, `${title.toLowerCase().replace(/\W+/g, "-")}-differences.json`);
    fs.writeFileSync(file, JSON.stringify({ edges, calls }, null, 2));
    console.error(`What is wrong or missed is listed in ${file}`);
  }
  const head = [
    "Library",
    "Tool",
    "Edges",
    "Precision",
    "Recall",
    "Calls",
    "Precision",
    "Recall",
    "With ambiguous",
    "Not judged",
  ];
  return {
    blocks: [table(head, rows), table(["Library", "Files", "`rie index`", "codegraph", "Ratio"], times)],
    targets,
  };
}

function rowOf(title: string, tool: string, edges: Score, calls: CallScore): Row {
  const figures = ({ all, precision, recall }: Score): Row => [all, percent(precision), percent(recall)];
  return [title, tool, ...figures(edges), ...figures(calls), percent(calls.found), calls.unjudged];
}

function targetsOf(title: string, edges: Score, calls: CallScore): Target[] {
  const wanted = [
    ["precision of edges", edges.precision, 0.99],
    ["recall of edges", edges.recall, 0.98],
    ["precision of resolved calls", calls.precision, 0.99],
    ["recall of resolved calls", calls.recall, 0.75],
    ["recall with ambiguous calls", calls.found, 0.95],
  ] as const;
  return wanted.map(([figure, share, least]) => ({
    figure: `${title}: ${figure}`,
    measured: percent(share),
    wanted: `at least ${percent(least)}`,
    met: share >= least,
  }));
}
