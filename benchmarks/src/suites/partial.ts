import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Repository } from "@rie/engine";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { seededOrder } from "../measure/seeded.ts";
import { differenceList } from "../report/differences.ts";
import { exactly } from "../report/target.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import { withRepository } from "../tools/with-repository.ts";
import { withScratch } from "../tools/with-scratch.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const partial: Suite = {
  title: "Answers from a partial index",
  corpora: ["typeorm", "element", "blocksuite"],
  measure: eachCorpus(measure),
};

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const root = layOut(run.corporaDir, name);
  console.error(`partial: ${name}`);
  const expected = await withRepository(root, async (repository) => {
    await repository.call("update_index");
    const symbols = (await allSymbols(repository)).map(({ symbol }) => symbol);
    const answers = new Map<string, unknown>();
    for (const symbol of seededOrder(symbols, "partial").slice(0, run.symbols))
      answers.set(symbol, await answersFor(repository, symbol));
    return answers;
  });
  const differing = await withScratch((stateDir) =>
    withRepository(root, (repository) => differences(repository, stateDir, expected), { stateDir }),
  );
  return {
    blocks: [
      `${name}: the references and callers of ${expected.size} symbols, each from an index without facts.`,
      ...differenceList(`Different in ${name}`, differing),
    ],
    targets: [exactly(`${name}: symbols whose answers differ`, differing.length, 0)],
  };
}

/** An index without facts is put back before each symbol. That keeps the compiler, which a new process would start again. */
async function differences(
  repository: Repository,
  stateDir: string,
  expected: ReadonlyMap<string, unknown>,
): Promise<string[]> {
  // The first sign of progress comes when the sources have been entered, and none is indexed.
  const entered = new AbortController();
  const [symbol = ""] = expected.keys();
  const options = { signal: entered.signal, onProgress: () => entered.abort() };
  await Promise.allSettled([repository.call("find_module", { name: symbol }, options)]);
  await repository.call("list_tasks");
  const index = path.join(stateDir, fs.readdirSync(stateDir).find((file) => /^index-.*\.db$/.test(file)) ?? "");
  const empty = fs.readFileSync(index);
  const differing: string[] = [];
  for (const [one, answers] of expected) {
    fs.writeFileSync(`${index}.new`, empty);
    fs.renameSync(`${index}.new`, index);
    if (!isDeepStrictEqual(await answersFor(repository, one), answers)) differing.push(one);
  }
  return differing;
}

async function answersFor(repository: Repository, symbol: string): Promise<unknown[]> {
  return [
    await repository.call("find_symbol_references", { symbol, limit: 0 }),
    await repository.call("trace_callers", { symbol, limit: 0 }),
  ];
}
