import { traitsOf } from "@rie/indexer";
import { LineMap, type Reference, type SymbolFact, symbolName } from "@rie/model";
import { wordPattern } from "../files/sources-matching.ts";
import type { WorkingCopy } from "../plan/working-copy.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import { jvmFault, labelSplices, otherNames } from "./jvm-rename.ts";
import { isWritten, type Links, offsetOf, placeOf, referencesIn } from "./links.ts";
import { nameFault } from "./name-fault.ts";
import { renameCautions } from "./rename-cautions.ts";
import { clashOf, foreignName, isFieldBeside, relativesOf } from "./rename-relatives.ts";
import { renameSplices } from "./rename-splices.ts";

const mostListed = 20;

/** Renames a symbol of a language without a compiler, if every use of it is certain, and stays so under the new name. */
export async function renameParsed(copy: WorkingCopy, symbol: SymbolFact, name: string): Promise<Refusal | undefined> {
  const old = symbol.name;
  const malformed = nameFault(symbol, name);
  if (malformed || name === old) return malformed;
  const words = new RegExp(wordPattern([old, name, ...otherNames(symbol)]));
  const before = await copy.host.linkWith(copy.drafts(), symbol.file, words);
  if (!before.has(symbol.file))
    return { refused: `${symbol.file} is not indexed, so its uses are not known. Use replace_text.` };
  const relatives = relativesOf(symbol, before);
  const names = new Set(relatives.map(symbolName));
  const written = referencesIn(before).filter((use) => use.name === old && isWritten(use));
  const uses = written.filter(({ target }) => target && names.has(symbolName(target)));
  const doubtful = [
    ...uses.filter(({ resolution }) => resolution === "ambiguous"),
    ...written.filter((use) => use.detail === "untyped" && (symbol.owner !== undefined || isUnbound(use, before))),
  ];
  const fault =
    (await foreignName(relatives, before)) ??
    jvmFault(relatives, before) ??
    doubtIn(doubtful, symbol) ??
    clashOf(relatives, uses, name, before);
  if (fault) return { refused: fault };

  for (const home of new Set([...relatives, ...uses].map(({ file }) => file))) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    const labels = labelSplices(home, before, names, old, name);
    if (!labels)
      return { refused: `The label @${old} in ${home} may or may not mean ${symbol.key}. Use replace_text.` };
    copy.splice(file, [...(await renameSplices(copy, file, relatives, uses, name)), ...labels]);
  }
  const after = await copy.host.linkWith(copy.drafts(), symbol.file, words);
  const changed = firstDifference(meaningsOf(before, symbol, name), meaningsOf(after, symbol, name));
  if (changed)
    return {
      refused: `With ${symbol.key} renamed to "${name}", a name at ${changed} would mean something else. Choose another name, or change that place first.`,
    };
  copy.cautions.push(...(await renameCautions(relatives, before, after)));
  return keepFileName(copy, symbol, name);
}

function isUnbound(use: Reference, links: Links): boolean {
  const { text = "", unbound = [] } = links.get(use.file) ?? {};
  return unbound.includes(offsetOf(new LineMap(text, traitsOf(use.file)), use));
}

function doubtIn(uses: readonly Reference[], { name, key, owner }: SymbolFact): string | undefined {
  const places = [...new Set(uses.map(placeOf))];
  if (places.length === 0) return undefined;
  const rest = places.length > mostListed ? `, and ${places.length - mostListed} more` : "";
  const remedy = owner === undefined ? "Use" : "Give their receivers a declared type, or use";
  return `These uses of "${name}" are ambiguous, and may or may not mean ${key}: ${places.slice(0, mostListed).join(", ")}${rest}. ${remedy} replace_text.`;
}

/** What each use of the old and the new name means. A rename moves no line, so lines tell places apart. */
function meaningsOf(links: Links, symbol: SymbolFact, name: string): string[] {
  const targetOf = ({ target }: Reference): SymbolFact | undefined =>
    links.get(target?.file ?? "")?.symbols.find(({ key }) => key === target?.key);
  return referencesIn(links)
    .filter((use) => [symbol.name, name].includes(use.name) && ["resolved", "external"].includes(use.resolution))
    .filter((use) => !isFieldBeside(symbol, targetOf(use)))
    .map((use) => `${placeOf(use)}\0${use.kind} ${use.target?.file} ${targetOf(use)?.line}`)
    .sort();
}

function firstDifference(before: readonly string[], after: readonly string[]): string | undefined {
  const at = [...before, ""].findIndex((meaning, position) => meaning !== (after[position] ?? ""));
  return at < 0 ? undefined : [before[at], after[at]].sort()[0]?.split("\0")[0];
}

/** Java wants a public type in a file of its name. */
function keepFileName(copy: WorkingCopy, { file, name: old, owner }: SymbolFact, name: string): Refusal | undefined {
  if (owner !== undefined || !`/${file}`.endsWith(`/${old}.java`)) return undefined;
  const to = copy.open(`${file.slice(0, -`${old}.java`.length)}${name}.java`);
  if (isRefusal(to)) return to;
  if (copy.text(to) !== undefined) return { refused: `${to} exists already. Choose another name.` };
  copy.move(file, to);
  return undefined;
}
