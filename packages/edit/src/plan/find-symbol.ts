import { languageOf, traitsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { symbolsOf } from "@rie/languages/parser";
import { LineMap, type SymbolFact, symbolName } from "@rie/model";
import { readTypeScript } from "@rie/typescript/compiler";
import type { Edit } from "../edit.ts";
import { wordPattern } from "../files/sources-matching.ts";
import { parsedIn } from "../parsed/spans.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { WorkingCopy } from "./working-copy.ts";

type SymbolEdit = Extract<Edit, { symbol: string }>;

/** The one symbol that an edit aims at in the working copy, so that it can build on the edits before it. */
export async function findSymbol(copy: WorkingCopy, edit: SymbolEdit): Promise<SymbolFact | Refusal> {
  const found = await symbolAt(copy, edit.symbol);
  if (!isRefusal(found)) return missedLine(found, edit) ?? found;
  if (edit.op !== "rename" || found.candidates) return found;
  // An earlier rename may have taken this member along.
  const wasThere = !isRefusal(await symbolAt(new WorkingCopy(copy.host), edit.symbol));
  const renamed = wasThere
    ? await symbolAt(
        copy,
        edit.symbol.replace(/[^.#]+$/, () => edit.name),
      )
    : found;
  return isRefusal(renamed) || renamed.parent === undefined ? found : renamed;
}

/** Whoever names a line of a body means something on it, and would get the whole declaration around it changed. */
function missedLine(symbol: SymbolFact, edit: SymbolEdit): Refusal | undefined {
  const line = Number(/:(\d+)$/.exec(edit.symbol)?.[1] ?? symbol.line);
  const isMeant =
    line === symbol.line ||
    symbol.spans.some(
      ([first, last]) => (line === first && edit.op !== "rename") || (line === last && edit.op === "insert_after"),
    ) ||
    (edit.op === "replace" && new RegExp(wordPattern([symbol.name])).test(edit.code));
  if (isMeant) return undefined;
  return {
    refused: `No symbol is declared at ${edit.symbol}, which lies inside ${symbol.key}. Use replace_text for code on that line, or name ${symbolName(symbol)} for all of it.`,
  };
}

async function symbolAt(copy: WorkingCopy, target: string): Promise<SymbolFact | Refusal> {
  const [, path, key, line] = /^(.+?\.(?:[cm]?[jt]s|[jt]sx|pyi?|go|rs|java|kts?))(?:#(.+)|:(\d+))$/.exec(target) ?? [];
  if (path === undefined && (languageOf(target) || /[\\/]/.test(target))) {
    return {
      refused: `"${target}" names no symbol of a source file. Write path#name, or use replace_text.`,
    };
  }
  const wanted = key ?? target;
  const name = wanted.replace(/@\d+$/, "").replace(/^[^.[]*\./, "");
  const homes =
    path === undefined
      ? [...copy.host.symbolsNamed(name).map(({ file }) => file), ...copy.drafts().keys()].filter(languageOf)
      : [path];
  const symbols: SymbolFact[] = [];
  for (const home of new Set(homes)) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    if (copy.text(file) !== undefined) symbols.push(...(await symbolsIn(copy, file)));
    else if (path !== undefined)
      return { refused: `There is no file ${path}. For writing, paths are exact and start at the root.` };
  }
  const tiers =
    line !== undefined
      ? atLine(symbols, Number(line))
      : [
          path === undefined ? [] : symbols.filter((symbol) => symbol.key === wanted),
          symbols.filter((symbol) => [symbol.key, symbol.key.replace(/@\d+$/, ""), symbol.name].includes(wanted)),
        ];
  const matches = tiers.find((tier) => tier.length > 0) ?? [];
  if (matches.length > 1)
    return {
      refused: `"${target}" matches ${matches.length} symbols. Name one of them.`,
      candidates: matches.map(symbolName),
    };
  const namesakes = copy.host.symbolsNamed(name).map(symbolName).slice(0, 5);
  return (
    matches[0] ?? {
      refused: `There is no symbol "${target}".${path !== undefined && namesakes.length > 0 ? ` There is ${namesakes.join(", ")}.` : " Look its name up first."}`,
    }
  );
}

async function symbolsIn(copy: WorkingCopy, file: string): Promise<readonly SymbolFact[]> {
  if (!isParsedFile(file)) return readTypeScript(await copy.tree(file), file).symbols;
  return symbolsOf((await parsedIn(copy, file)).outline, new LineMap(copy.text(file) ?? "", traitsOf(file)));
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
