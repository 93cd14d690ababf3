import { backendOf, hasKey, splitTarget } from "@rie/indexer";
import { baseKey, isRefusal, type Refusal, type SymbolFact, symbolName } from "@rie/model";
import type { Batch } from "./batch.ts";

/** It looks in the working copy, so that an edit can build on those before it. */
export async function findSymbol(
  batch: Batch,
  target: string,
  isMeant?: (symbol: SymbolFact, line: number) => boolean,
): Promise<SymbolFact | Refusal> {
  const { copy, index } = batch;
  const { path, key: wanted = target, line } = splitTarget(target) ?? {};
  const namesakes = index.symbolsNamed(baseKey(wanted).replace(/^[^.[]*\./, ""));
  // A member may be named like a file's ending, as in `Router.go`.
  const isMember = namesakes.some((symbol) => hasKey(symbol, target));
  if (path === undefined ? (backendOf(target) && !isMember) || /[\\/]/.test(target) : !backendOf(path))
    return { refused: `"${target}" names no symbol of a source file. Write path#name, or use replace_text.` };
  const homes =
    path === undefined ? [...namesakes.map(({ file }) => file), ...copy.unsaved().keys()].filter(backendOf) : [path];
  const symbols: SymbolFact[] = [];
  for (const home of new Set(homes)) {
    const file = path === undefined ? copy.open(home) : copy.existing(home);
    if (isRefusal(file)) return file;
    const text = copy.text(file);
    if (text !== undefined) symbols.push(...(await (await batch.refactorOf(file)).symbolsIn(file, text)));
  }
  const tiers =
    line !== undefined
      ? atLine(symbols, line)
      : [
          path === undefined ? [] : symbols.filter((symbol) => symbol.key === wanted),
          symbols.filter((symbol) => hasKey(symbol, wanted)),
        ];
  const matches = tiers.find((tier) => tier.length > 0) ?? [];
  const [symbol] = matches;
  if (!symbol) {
    const others = path === undefined ? "" : namesakes.slice(0, 5).map(symbolName).join(", ");
    return { refused: `There is no symbol "${target}". ${others ? `There is ${others}.` : "Look its name up first."}` };
  }
  if (matches.length > 1)
    return {
      refused: `"${target}" matches ${matches.length} symbols.`,
      candidates: matches.map(symbolName),
    };
  if (line === undefined || line === symbol.line || isMeant?.(symbol, line)) return symbol;
  // Whoever names a line of a body means something on it, and would get the whole declaration around it changed.
  return {
    refused: `No symbol is declared at ${target}, which lies inside ${symbol.key}. Use replace_text for code on that line, rename with "old" for a name on it, or name ${symbolName(symbol)} for all of it.`,
  };
}

/** The outermost symbols that are declared on a line, and then the innermost around it. */
function atLine(symbols: readonly SymbolFact[], line: number): SymbolFact[][] {
  const declared = symbols.filter((symbol) => symbol.line === line);
  const around = symbols.filter(({ spans }) => spans.some(([first, last]) => first <= line && line <= last));
  return [
    declared.filter(({ parent }) => !declared.some(({ key }) => key === parent)),
    around.filter(({ key }) => !around.some(({ parent }) => parent === key)),
  ];
}
