import { checkerUses } from "@rie/oracle";
import { type BoundUse, boundUses } from "../accuracy/bound-uses.ts";
import { codegraphCalls } from "../accuracy/codegraph-calls.ts";
import { compareCalls, isCallSite, type Verdict, verdicts } from "../accuracy/compare-calls.ts";
import { rieCalls } from "../accuracy/rie-calls.ts";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { runProcess } from "../measure/run-process.ts";
import { differenceList } from "../report/differences.ts";
import { type Row, table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import { codegraphIndex } from "../tools/peers.ts";
import { withRepository } from "../tools/with-repository.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const calls: Suite = {
  title: "Calls",
  corpora: ["typeorm", "element", "blocksuite"],
  measure: eachCorpus(measure),
};

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  console.error(`calls: ${name}`);
  const { symbols, uses, claims } = await withRepository(root, async (repository) => {
    const symbols = await allSymbols(repository);
    const uses = boundUses(checkerUses(root), symbols);
    const expected = uses.filter(isCallSite).flatMap(({ targets }) => targets);
    return { symbols, uses, claims: await rieCalls(repository, symbols, expected) };
  });
  await runProcess(codegraphIndex(run.peers, root));
  const ours = compareCalls(uses, claims);
  const peer = compareCalls(uses, codegraphCalls(root, symbols));
  const total = ours.found.length + ours.union.length + ours.weakened.length + ours.missed.length;
  if (total === 0) throw new Error(`The checker finds no call of an RIE symbol in ${root}.`);
  // Rounded down, so that only a clean sheet shows as 100%.
  const share = ({ found, union }: typeof ours): string =>
    `${Math.floor(((found.length + union.length) / total) * 1e4) / 100}%`;
  const rows: Row[] = [
    [`Share found of the checker's ${total.toLocaleString("en-US")}`, share(ours), share(peer)],
    ...(Object.keys(verdicts) as Verdict[]).map((verdict) => [
      verdicts[verdict],
      ours[verdict].length,
      peer[verdict].length,
    ]),
  ];
  return {
    blocks: [
      table([`Pairs of line and callee in ${name}`, "RIE", "codegraph"], rows),
      sitesApart(uses),
      ...differenceList("Missed by RIE", ours.missed),
      ...differenceList("Only ambiguous in RIE", ours.weakened),
      ...differenceList("Resolved only by RIE", ours.wrong),
    ],
    targets: [
      exactly(`${name}: calls missed or only ambiguous`, ours.missed.length + ours.weakened.length, 0),
      exactly(`${name}: other sites resolved`, ours.wrong.length, 0),
    ],
  };
}

function sitesApart(uses: readonly BoundUse[]): string {
  const apart = uses.filter((use) => isCallSite(use) && use.targets.length === 0);
  const counts = new Map<string | undefined, number>();
  for (const {
    declarations: [first],
  } of apart)
    counts.set(first?.kind, (counts.get(first?.kind) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1]).map(([kind, count]) => `${kind} ${count}`);
  return `Counted apart: ${apart.length} sites whose declaration is no RIE symbol (${kinds.join(", ")}).`;
}
