import { isMiss, type Repository } from "@rie/engine";
import { checkerUses } from "@rie/oracle";
import { boundUses } from "../accuracy/bound-uses.ts";
import { link } from "../accuracy/link.ts";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { seededOrder } from "../measure/seeded.ts";
import { differenceList } from "../report/differences.ts";
import { type Row, table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import { withRepository } from "../tools/with-repository.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const references: Suite = { title: "References", corpora: ["typeorm"], measure: eachCorpus(measure) };

const sampleSize = 200;

interface Comparison {
  readonly agreeing: number;
  readonly missed: readonly string[];
  readonly extra: readonly string[];
}

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  console.error(`references: ${name}`);
  const { all, constructors } = await withRepository(root, compareAll);
  const sample = all.slice(0, sampleSize);
  const differing = (some: readonly Comparison[]): number =>
    some.filter(({ missed, extra }) => missed.length + extra.length > 0).length;
  const row = (title: string, some: readonly Comparison[]): Row => [
    title,
    some.length,
    differing(some),
    some.reduce((sum, { agreeing }) => sum + agreeing, 0),
    some.flatMap(({ missed }) => missed).length,
    some.flatMap(({ extra }) => extra).length,
  ];
  return {
    blocks: [
      table(
        [name, "Symbols", "That differ", "Agreeing lines", "Only the checker's", "Only RIE's"],
        [row("Seeded sample", sample), row("All", all)],
      ),
      `Left out: ${constructors} constructors, which no use names. The \`calls\` suite counts their sites.`,
      ...differenceList(
        "Only the checker's, the sample's first",
        all.flatMap(({ missed }) => missed),
      ),
      ...differenceList(
        "Only RIE's, the sample's first",
        all.flatMap(({ extra }) => extra),
      ),
    ],
    targets: [exactly(`${name}: sampled symbols whose references differ`, differing(sample), 0)],
  };
}

/** In seeded order, so that any first part is a sample. */
async function compareAll(repository: Repository): Promise<{ all: Comparison[]; constructors: number }> {
  const symbols = await allSymbols(repository);
  const named = symbols.filter(({ kind }) => kind !== "constructor").map(({ symbol }) => symbol);
  const truth = new Map(named.map((symbol) => [symbol, new Set<string>()]));
  for (const use of boundUses(checkerUses(repository.root), symbols))
    for (const target of use.targets) truth.get(target)?.add(link(use, target));
  const all: Comparison[] = [];
  for (const symbol of seededOrder(named, "references")) {
    const answer = await repository.call("find_symbol_references", { symbol, limit: 0 });
    if (isMiss(answer)) throw new Error(`RIE lists ${symbol}, but does not find it by that name.`);
    const ours = new Set(answer.references.map((reference) => link(reference, symbol)));
    const theirs = truth.get(symbol) as Set<string>;
    const extra = [...ours].filter((key) => !theirs.has(key));
    all.push({ agreeing: ours.size - extra.length, missed: [...theirs].filter((key) => !ours.has(key)), extra });
  }
  return { all, constructors: symbols.length - named.length };
}
