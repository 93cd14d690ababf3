import { setImmediate } from "node:timers/promises";
import { hashOf, isAbsent, isGeneratedFile, readSource, stampOf } from "@rie/files";
import { type Index, outlineOf, traitsOf } from "@rie/indexer";
import { plainHeading, type SymbolFact, version } from "@rie/model";
import type { SearchedFile } from "@rie/store";
import { Corpus } from "./corpus.ts";
import { passagesOf } from "./passages.ts";
import { rowsOf } from "./rows.ts";

const filesAtOnce = 200;
/** A larger file in a language without a parser is data, such as a dump. */
const largestForeign = 1_000_000;
const corpora = new WeakMap<Index, { readonly foreign: string; readonly corpus: Corpus }>();

/** What a search reads, as current as the index and the files beside it. */
export async function corpusOf(index: Index, signal: AbortSignal): Promise<Corpus> {
  const foreign = foreignVersions(index);
  const key = [...foreign.values()].join();
  const known = corpora.get(index);
  if (known?.foreign === key) return known.corpus;
  await updateSearchRows(index, signal, foreign);
  const corpus = new Corpus(index);
  corpora.set(index, { foreign: key, corpus });
  return corpus;
}

/** Redoes the rows of the files whose text has changed. No compiler is needed for that. */
export async function updateSearchRows(
  index: Index,
  signal: AbortSignal,
  foreign = foreignVersions(index),
): Promise<void> {
  const { store, graph, records } = index;
  const search = await store.transaction(() => store.search);
  const missing = new Map([
    ...graph.files
      .filter((file) => !traitsOf(file).isDocument)
      .map((file) => [file, `${version} ${records.get(file)?.hash}`] as const),
    ...foreign,
  ]);
  const outdated: string[] = [];
  for (const { file, version } of search.files()) {
    if (missing.get(file) === version) missing.delete(file);
    else outdated.push(file);
  }
  if (outdated.length + missing.size === 0) return;
  await store.transaction(async () => {
    for (const file of outdated) search.remove(file);
    for (const [done, [file, version]] of [...missing].entries()) {
      const source = foreign.has(file) ? await foreignSource(index, file) : undefined;
      const passages = passagesOf(store, file, source);
      search.add(
        { file, version, generated: isGeneratedFile(file, passages.text.slice(1, 12).join()), source },
        rowsOf(file, passages),
      );
      if (done % filesAtOnce > 0) continue;
      await setImmediate();
      signal.throwIfAborted();
    }
  });
}

/** The index does not watch the files that no parser reads, so a search looks at their stamps. */
function foreignVersions({ layout }: Index): Map<string, string> {
  const versions = layout.foreign.flatMap((file) => {
    const path = `${layout.root}/${file}`;
    const stamp = stampOf(path);
    const content = stamp.trusted ? stamp.value : readSource(path, stamp, largestForeign)?.hash;
    return isAbsent(stamp) ? [] : [[file, hashOf(`${version} ${file} ${content}`)] as const];
  });
  return new Map(versions);
}

async function foreignSource(index: Index, file: string): Promise<SearchedFile["source"]> {
  const path = `${index.layout.root}/${file}`;
  const text = readSource(path, stampOf(path), largestForeign)?.text ?? "";
  const { symbols } = await outlineOf(index, { file, text }, "regex");
  const facts = symbols.map(({ key, name, kind, parent, line, spans, declarations }): SymbolFact => {
    const owner = key.includes(".") ? key.slice(0, key.indexOf(".")) : undefined;
    const signature = declarations[0]?.signature ?? name;
    const place = { ...plainHeading, file, key, name, parent, owner, line, column: 1, spans };
    return { ...place, kind: kind === "section" ? "namespace" : kind, signature, static: false, exportedAs: [] };
  });
  return { text, symbols: facts };
}
