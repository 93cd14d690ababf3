import { type CorpusName, corpusNames, layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { type Cost, inTurn } from "../measure/in-turn.ts";
import { runProcess } from "../measure/run-process.ts";
import { canSampleMemory, sampleEveryMs } from "../measure/tree-memory.ts";
import { duration, megabytes, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, type Target, under } from "../report/target.ts";
import { codegraphIndex } from "../tools/peers.ts";
import { coldRie } from "../tools/rie.ts";
import { tsc } from "../tools/tsc.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const cold: Suite = { title: "Cold", corpora: corpusNames, measure };

type Race = Record<"ours" | "peer", Cost> & { readonly compilerBytes: number | undefined };

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const indexing = new Map<CorpusName, Race>();
  for (const name of corpora) {
    const root = layOut(run.corporaDir, name);
    console.error(`cold: ${name}`);
    const check = { args: [tsc, name === "blocksuite" ? "-b" : "--noEmit"], exitCodes: [0, 1, 2] };
    const jobs = { ours: coldRie(root, "index"), peer: codegraphIndex(run.peers, root) };
    // A build writes its output.
    const compiled = await withCopy(root, (cwd) => runProcess({ ...check, cwd }, { memory: true }));
    const race = { ...(await inTurn(jobs, run.runs)), compilerBytes: compiled.peakBytes };
    indexing.set(name, race);
    run.coldSeconds.set(name, race.ours.seconds);
  }
  const memory = canSampleMemory
    ? `Memory is the peak resident size of the whole process tree, sampled every ${sampleEveryMs} ms.`
    : "Memory and its targets are not measured, because this system has no `/proc`.";
  const blocks = [
    `Whole processes in turn, without an index: the median of ${run.runs}. ${memory}`,
    raceTable(indexing),
  ];
  const targets = indexTargets(indexing);
  return { blocks, targets };
}

function raceTable(races: ReadonlyMap<CorpusName, Race>): string {
  const time = ({ seconds, range: [fastest, slowest] }: Cost): string =>
    fastest === slowest ? duration(seconds) : `${duration(seconds)} (${duration(fastest)} to ${duration(slowest)})`;
  const rows = [...races].map(
    ([name, { ours, peer, compilerBytes }]): Row => [
      name,
      time(ours),
      time(peer),
      ratio(ours.seconds, peer.seconds),
      megabytes(ours.peakBytes),
      megabytes(peer.peakBytes),
      megabytes(compilerBytes),
    ],
  );
  return table(
    ["Corpus", "`rie index`", "codegraph", "Time ratio", "RIE's memory", "codegraph's", "Native `tsc`'s"],
    rows,
  );
}

function indexTargets(races: ReadonlyMap<CorpusName, Race>): Target[] {
  const one = races.get("typeorm");
  const ten = races.get("typeorm-x10");
  const monorepo = races.get("blocksuite");
  const targets: Target[] = [];
  if (one) targets.push(atMost("typeorm: `rie index` / codegraph, time", one.ours.seconds / one.peer.seconds, 0.7));
  for (const [name, { ours, peer, compilerBytes = 0 }] of races) {
    const larger = Math.max(peer.peakBytes ?? 0, compilerBytes);
    if (ours.peakBytes) targets.push(atMost(`${name}: memory / the larger of the two`, ours.peakBytes / larger, 1.3));
  }
  if (monorepo)
    targets.push(
      atMost("blocksuite: `rie index` / codegraph, time", monorepo.ours.seconds / monorepo.peer.seconds, 0.75),
    );
  if (one && ten)
    targets.push(atMost("typeorm-x10 / typeorm: `rie index`, time", ten.ours.seconds / one.ours.seconds, 11));
  if (ten?.ours.peakBytes) targets.push(under("typeorm-x10: `rie index`, memory in GB", ten.ours.peakBytes / 1e9, 3));
  return targets;
}
