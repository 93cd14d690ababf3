import { backendOf, type Index, type Miss, named, similarSymbols } from "@rie/indexer";
import { type Meaning, type NameQuery, type SymbolFact, symbolName } from "@rie/model";
import { type FoundSymbols, toEntry } from "./find-symbols.ts";

export interface Definition {
  /** `path#Owner.name` for a symbol, and `path:line` for a local, or something of a library. */
  readonly target: string;
  readonly file: string;
  readonly line: number;
  readonly symbol?: SymbolFact;
}

/** What a name means, with its declarations, each once, as symbols where they are. */
export async function lookUp(
  index: Index,
  query: NameQuery,
): Promise<(Meaning & { readonly definitions: Definition[] }) | undefined> {
  index.demand.file(query.file, "imports");
  if (index.demand.isOpen) return undefined;
  const meaning = await backendOf(query.file)?.lookUp(index.held, query);
  return meaning && { ...meaning, definitions: definitionsOf(index, meaning) };
}

function definitionsOf(index: Index, { declarations }: Meaning): Definition[] {
  const all = declarations.flatMap(({ file, line, symbols: ids }): Definition[] => {
    index.demand.file(file, "imports");
    const symbols = ids.flatMap((id) => index.symbol(id) ?? []);
    if (symbols.length === 0) return [{ target: `${file}:${line}`, file, line }];
    return symbols.map((symbol) => ({ target: symbolName(symbol), file: symbol.file, line: symbol.line, symbol }));
  });
  return [...new Map(all.map((definition) => [definition.target, definition])).values()];
}

/** The symbols that `name` means in `file`, or why there are none. */
export function definedAs(
  index: Index,
  file: string,
  name: string,
  definitions: readonly Definition[],
): FoundSymbols | Miss {
  const symbols = definitions.flatMap(({ symbol }) => (symbol ? [toEntry(symbol)] : []));
  if (symbols.length > 0) return { symbol_indexed: true, symbols, total: symbols.length };
  const [place] = definitions;
  const reason = place
    ? `In ${file}, "${name}" is no symbol of the repository: it comes from ${place.target}.`
    : `${file} neither declares nor imports "${name}"${backendOf(file)?.hasCompiler ? "" : " from the repository"}.`;
  const namesakes = named(index, name).slice(0, 5).map(symbolName);
  return {
    target: name,
    symbol_indexed: false,
    similar_names: namesakes.length > 0 || place ? namesakes : similarSymbols(index, name),
    reason,
  };
}
