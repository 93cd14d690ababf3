import { type CorpusName, corpusNames, layOut } from "../corpora/lay-out.ts";
import { type Cost, inTurn } from "../measure/in-turn.ts";
import { canSampleMemory, sampleEveryMs } from "../measure/tree-memory.ts";
import { duration, megabytes, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, type Target, under } from "../report/target.ts";
import { codegraphIndex, madgeCycles } from "../tools/peers.ts";
import { coldRie } from "../tools/rie.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const cold: Suite = { title: "Cold", corpora: corpusNames, measure };

type Race = Record<"ours" | "peer", Cost>;

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const indexing = new Map<CorpusName, Race>();
  for (const name of corpora) {
    const root = layOut(run.corporaDir, name);
    console.error(`cold: ${name}`);
    const race = await inTurn({ ours: coldRie(root, "index"), peer: codegraphIndex(run.peers, root) }, run.runs);
    indexing.set(name, race);
    run.coldSeconds.set(name, race.ours.seconds);
  }
  const memory = canSampleMemory
    ? `Memory is the peak resident size of the whole process tree, sampled every ${sampleEveryMs} ms.`
    : "Memory and its targets are not measured, because this system has no `/proc`.";
  const blocks = [
    `Whole processes in turn, without an index: the median of ${run.runs}. ${memory}`,
    raceTable("`rie index`", "codegraph", indexing),
  ];
  const targets = indexTargets(indexing);
  if (corpora.includes("typeorm")) {
    const root = layOut(run.corporaDir, "typeorm");
    const race = await inTurn({ ours: coldRie(root, "cycles"), peer: madgeCycles(run.peers, root) }, run.runs);
    blocks.push(raceTable("`rie cycles`", "`madge --circular`", new Map([["typeorm", race]])));
    targets.push(atMost("typeorm: `rie cycles` / madge, time", race.ours.seconds / race.peer.seconds, 0.6));
  }
  return { blocks, targets };
}

function raceTable(ourName: string, peerName: string, races: ReadonlyMap<CorpusName, Race>): string {
  const time = ({ seconds, range: [fastest, slowest] }: Cost): string =>
    fastest === slowest ? duration(seconds) : `${duration(seconds)} (${duration(fastest)} to ${duration(slowest)})`;
  const rows = [...races].map(
    ([name, { ours, peer }]): Row => [
      name,
      time(ours),
      time(peer),
      ratio(ours.seconds, peer.seconds),
      megabytes(ours.peakBytes),
      megabytes(peer.peakBytes),
      ratio(ours.peakBytes, peer.peakBytes),
    ],
  );
  return table(["Corpus", ourName, peerName, "Time ratio", "RIE's memory", "Peer's memory", "Memory ratio"], rows);
}

function indexTargets(races: ReadonlyMap<CorpusName, Race>): Target[] {
  const one = races.get("typeorm");
  const ten = races.get("typeorm-x10");
  const monorepo = races.get("blocksuite");
  const targets: Target[] = [];
  if (one) targets.push(atMost("typeorm: `rie index` / codegraph, time", one.ours.seconds / one.peer.seconds, 0.6));
  if (one?.ours.peakBytes && one.peer.peakBytes)
    targets.push(atMost("typeorm: `rie index` / codegraph, memory", one.ours.peakBytes / one.peer.peakBytes, 1.5));
  if (monorepo)
    targets.push(
      atMost("blocksuite: `rie index` / codegraph, time", monorepo.ours.seconds / monorepo.peer.seconds, 0.75),
    );
  if (one && ten)
    targets.push(atMost("typeorm-x10 / typeorm: `rie index`, time", ten.ours.seconds / one.ours.seconds, 11));
  if (ten?.ours.peakBytes) targets.push(under("typeorm-x10: `rie index`, memory in GB", ten.ours.peakBytes / 1e9, 3));
  return targets;
}
