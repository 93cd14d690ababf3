import { isMiss, type Repository, type ResultOf } from "@rie/engine";

export type IndexedSymbol = NonNullable<ResultOf<"find_module">["symbols"]>[number];

export async function allSymbols(repository: Repository): Promise<IndexedSymbol[]> {
  const found = await repository.call("find_module", { name: ".", match: "regex", limit: 0 });
  if (isMiss(found)) throw new Error(`RIE finds no symbol in ${repository.root}.`);
  return found.symbols;
}
