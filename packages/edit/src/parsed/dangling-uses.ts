import { familyOf, isParsedFile, LineMap, type Reference, type SymbolFact, symbolName } from "@rie/model";
import { parseFile, symbolsOf } from "@rie/syntax/languages";
import { wordPattern } from "../files/sources-matching.ts";
import { listed } from "../plan/places.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isWritten, placeOf, referencesIn } from "./links.ts";

/** No compiler would object to a use of what a batch has removed, so each such symbol gets a caution. */
export async function danglingUses(copy: WorkingCopy): Promise<string[]> {
  const removed = await removedSymbols(copy);
  const cautions: string[] = [];
  for (const family of new Set(removed.map(({ file }) => familyOf(file)))) {
    const symbols = removed.filter(({ file }) => familyOf(file) === family);
    const { file: member } = symbols[0] as SymbolFact;
    const words = new RegExp(wordPattern(symbols.map(({ name }) => name)));
    const before = await copy.host.linkWith(new Map(), member, words);
    const after = await copy.host.linkWith(copy.drafts(), member, words);
    // A use is known again by its line's text, wherever that has moved.
    const leftOf = (use: Reference): string[] => {
      const written = new LineMap(before.get(use.file)?.text ?? "", use.file).textOf(use.line).trim();
      const { text = "", references = [] } = after.get(use.file) ?? {};
      const isBound = (line: number): boolean =>
        references.some((one) => one.line === line && one.name === use.name && one.resolution === "resolved");
      return text
        .split("\n")
        .flatMap((one, at) => (one.trim() === written && !isBound(at + 1) ? [placeOf({ ...use, line: at + 1 })] : []));
    };
    const uses = referencesIn(before).filter((use) => use.resolution === "resolved" && isWritten(use));
    for (const symbol of symbols) {
      const places = uses.filter(({ target }) => target && symbolName(target) === symbolName(symbol)).flatMap(leftOf);
      if (places.length > 0) cautions.push(`${symbolName(symbol)} is gone, and still used at ${listed(places)}.`);
    }
  }
  return cautions;
}

/** Without the members of a symbol that is gone itself. */
async function removedSymbols(copy: WorkingCopy): Promise<SymbolFact[]> {
  const removed: SymbolFact[] = [];
  for (const { before, after } of copy.changes()) {
    if (!before || !isParsedFile(before.file)) continue;
    const kept = new Set(after ? (await symbolsInText(after)).map(({ key }) => key) : []);
    const gone = (await symbolsInText(before)).filter(({ key }) => !kept.has(key));
    removed.push(...gone.filter(({ parent }) => !gone.some(({ key }) => key === parent)));
  }
  return removed;
}

async function symbolsInText({ file, text }: { file: string; text: string }): Promise<SymbolFact[]> {
  const parsed = await parseFile(file, text);
  return parsed ? symbolsOf(parsed.outline, new LineMap(text, parsed.outline.file)) : [];
}
