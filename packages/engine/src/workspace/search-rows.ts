import { setImmediate } from "node:timers/promises";
import { LineMap } from "@rie/model";
import type { Index } from "../queries/index-view.ts";
import { Corpus } from "../queries/search/corpus.ts";
import { passagesOf } from "../queries/search/passages.ts";
import { isGenerated, rowsOf } from "../queries/search/rows.ts";
import { version } from "../version.ts";

const filesAtOnce = 500;
const corpora = new WeakMap<Index, Corpus>();

/** What a search reads, as current as the index. */
export async function corpusOf(index: Index, signal: AbortSignal): Promise<Corpus> {
  let corpus = corpora.get(index);
  if (!corpus) {
    await updateSearchRows(index, signal);
    corpus = new Corpus(index);
    corpora.set(index, corpus);
  }
  return corpus;
}

/** Redoes the rows of the files whose text has changed. They follow from the index alone, so no compiler is needed. */
export async function updateSearchRows({ store, graph, records }: Index, signal: AbortSignal): Promise<void> {
  const { search } = store;
  const missing = new Map(graph.files.map((file) => [file, `${version} ${records.get(file)?.hash}`]));
  const outdated = search
    .files()
    .filter(({ file, version }) => !(missing.get(file) === version && missing.delete(file)));
  if (outdated.length + missing.size === 0) return;
  await store.transaction(async () => {
    for (const { file } of outdated) search.remove(file);
    const files = [...missing];
    for (let start = 0; start < files.length; start += filesAtOnce) {
      search.add(
        files.slice(start, start + filesAtOnce).map(([file, version]) => {
          const passages = passagesOf(file, new LineMap(store.files.text(file) ?? ""), store.symbols.inFile(file));
          return { file, version, generated: Number(isGenerated(file, passages)), rows: rowsOf(file, passages) };
        }),
      );
      await setImmediate();
      signal.throwIfAborted();
    }
  });
}
