import type { ResultOf } from "@rie/engine";
import { knownGraphs } from "../corpora/known-graphs.ts";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { inTurn } from "../measure/in-turn.ts";
import { median } from "../measure/median.ts";
import { type Job, runProcess } from "../measure/run-process.ts";
import { seededOrder } from "../measure/seeded.ts";
import { duration, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, exactly, under } from "../report/target.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import { installNativePeers, type NativePeers } from "../tools/native-peers.ts";
import { codegraphIndex } from "../tools/peers.ts";
import { coldRie, rie } from "../tools/rie.ts";
import { tsc } from "../tools/tsc.ts";
import { withRepository } from "../tools/with-repository.ts";
import { eachCorpus, type Findings, joined, type Run, type Suite } from "./suite.ts";

export const first: Suite = {
  title: "First answers",
  corpora: ["typeorm", "element", "blocksuite"],
  measure: eachCorpus(measure),
};

const sampledSymbols = 20;
const question = "How is an error handled when saving fails?";

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  console.error(`first: ${name}`);
  const natives = installNativePeers(run.dir);
  const answers = await firstAnswers(run, natives, name, root);
  return name === "blocksuite" ? answers : joined([answers, await firstCycles(run, natives, name, root)]);
}

async function firstAnswers(run: Run, natives: NativePeers, name: CorpusName, root: string): Promise<Findings> {
  const symbols = (await withRepository(root, allSymbols)).map(({ symbol }) => symbol);
  const jobs = {
    codegraph: codegraphIndex(run.peers, root),
    optave: natives.optave(root),
    explore: coldRie(root, "explore", question),
    index: coldRie(root, "index"),
  };
  const { codegraph, optave, explore, index } = await inTurn(jobs, run.runs);
  const times: number[] = [];
  for (const symbol of seededOrder(symbols, "first").slice(0, sampledSymbols))
    times.push((await runProcess(coldRie(root, "refs", symbol))).seconds);
  const refs = median(times);
  const row = (title: string, seconds: number): Row => [title, duration(seconds), ratio(seconds, codegraph.seconds)];
  const rows = [
    row(`\`rie refs\`, median of ${sampledSymbols} symbols`, refs),
    row("The slowest of them", Math.max(...times)),
    row("`rie explore`", explore.seconds),
    row("`rie index`", index.seconds),
    row("`@optave/codegraph`'s index", optave.seconds),
    row("codegraph's index", codegraph.seconds),
  ];
  return {
    blocks: [table([`${name}, as a new process without an index`, "Time", "Of codegraph's"], rows)],
    targets: [
      atMost(`${name}: first \`refs\` / codegraph's index`, refs / codegraph.seconds, 0.3),
      under(`${name}: first \`refs\` / \`@optave/codegraph\`'s index`, refs / optave.seconds, 1),
      atMost(`${name}: first \`explore\` / codegraph's index`, explore.seconds / codegraph.seconds, 0.55),
    ],
  };
}

/** The oracle's groups are known by their sizes. Where RIE's have the same, its files judge the peers'. */
async function firstCycles(run: Run, natives: NativePeers, name: CorpusName, root: string): Promise<Findings> {
  const check: Job = { args: [tsc, "--noEmit"], cwd: root, exitCodes: [0, 1, 2] };
  const peers = { fallow: natives.fallow(root), "rev-dep": natives.revDep(root) };
  const costs = await inTurn({ check, ...peers, ours: coldRie(root, "cycles") }, run.runs);
  const { stdout } = await runProcess(rie(root, "cycles", "--full", "--json"));
  const { groups = [] }: ResultOf<"find_circular_dependencies"> = JSON.parse(stdout);
  const truth = new Set(groups.flatMap(({ files }) => files));
  const row = (title: string, seconds: number, found: ReadonlySet<string>): Row => [
    title,
    duration(seconds),
    ratio(seconds, costs.check.seconds),
    [...truth].filter((file) => !found.has(file)).length,
    [...found].filter((file) => !truth.has(file)).length,
  ];
  const rows = [row("`rie cycles`", costs.ours.seconds, truth)];
  for (const peer of ["fallow", "rev-dep"] as const) {
    const report = (await runProcess(peers[peer])).stdout;
    const cycles = peer === "fallow" ? JSON.stringify(JSON.parse(report).circular_dependencies) : report;
    rows.push(row(peer, costs[peer].seconds, new Set(cycles.match(/\bsrc\/[\w./@-]+\.[jt]sx?\b/g))));
  }
  return {
    blocks: [table([`Cycles of ${name}`, "Time", "Of `tsc --noEmit`", "Files missed", "Files added"], rows)],
    targets: [
      exactly(`${name}: sizes of the groups`, groups.map(({ size }) => size).join(), knownGraphs[name].groups.join()),
      atMost(`${name}: first \`cycles\` / \`tsc --noEmit\``, costs.ours.seconds / costs.check.seconds, 1.3),
    ],
  };
}
