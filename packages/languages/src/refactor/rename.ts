import {
  type FileEdit,
  type FileVersion,
  groupBy,
  isRefusal,
  type Reference,
  type Refusal,
  type SymbolFact,
  symbolName,
  type TextEdit,
  type WorkingCopy,
  type WorkspaceEdit,
  wordPattern,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { linesOf, treeSitterLanguageOf } from "../languages.ts";
import { parseFile } from "../syntax/parse-file.ts";
import type { ParsedFile } from "../syntax/parsed-file.ts";
import { isIdentifier } from "./move/places.ts";
import { clashOf, foreignName, relatedSymbols } from "./related.ts";
import { renameWarnings } from "./rename-warnings.ts";
import {
  isChoice,
  isWritten,
  offsetOf,
  placeOf,
  type ResolvedFiles,
  referencesIn,
  resolveMatching,
} from "./resolved-files.ts";
import { type RefactorRules, type Rename, rulesOf } from "./rules.ts";
import { columnOf, settleUses } from "./settle-uses.ts";

const mostListed = 20;

/** Renames a symbol if every use of it is certain, and stays so under the new name. */
export async function rename(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  symbol: SymbolFact,
  name: string,
): Promise<WorkspaceEdit | Refusal> {
  const old = symbol.name;
  const { title, traits } = treeSitterLanguageOf(symbol.file);
  if (traits.matchesByName)
    return {
      refused: `RIE does not rename in ${title}: it matches uses by name, and cannot tell which mean ${symbol.key}. List them with find_symbol_references, and use replace_text.`,
    };
  const rules = await rulesOf(symbol.file);
  const malformed = nameFault(symbol, name, rules);
  if (malformed) return { refused: malformed };
  if (name === old) return { changes: [] };
  const words = new RegExp(wordPattern([old, name, ...(rules.aliasesOf?.(symbol) ?? [])]));
  const before = await resolveMatching(index, copy, symbol.file, words);
  if (!before.has(symbol.file))
    return { refused: `${symbol.file} is not indexed, so its uses are not known. Use replace_text.` };
  const related = relatedSymbols(symbol, before, rules);
  const names = new Set(related.map(symbolName));
  const written = referencesIn(before).filter((use) => use.name === old && isWritten(use));
  const aimed = written.filter(({ target }) => target && names.has(symbolName(target)));
  const shared = new Set(written.filter(({ target }) => target && !names.has(symbolName(target))).map(columnOf));
  const open = [
    ...aimed.filter((use) => use.resolution === "ambiguous" && (shared.has(columnOf(use)) || !isChoice(use, before))),
    ...written.filter((use) => use.detail === "untyped" && (symbol.owner !== undefined || isUnbound(use, before))),
  ];
  const { uses, doubtful } = await settleUses(index, copy, before, names, { uses: aimed, doubtful: open });
  const request: Rename = { symbol, name, related, uses, files: before };
  const fault =
    (await foreignName(request, rules)) ??
    rules.renameFault?.(request) ??
    doubtIn(doubtful, symbol) ??
    clashOf(request, rules) ??
    rules.nameFault?.(request);
  if (fault) return { refused: fault };

  const changes = await changesOf(request, copy, rules);
  if (isRefusal(changes)) return changes;
  const after = await resolveMatching(index, copy.with(changes), symbol.file, words);
  const changed = firstDifference(meaningsOf(before, request, rules), meaningsOf(after, request, rules));
  if (changed)
    return {
      refused: `With ${symbol.key} renamed to "${name}", a name at ${changed} would mean something else. Choose another name, or change that place first.`,
    };
  const wanted = rules.fileFor?.(symbol, name);
  if (wanted !== undefined) {
    const to = copy.open(wanted);
    if (isRefusal(to)) return to;
    if (copy.text(to) !== undefined) return { refused: `${to} exists already. Choose another name.` };
    changes.push({ kind: "move", file: symbol.file, to });
  }
  return { changes, warnings: await renameWarnings(request, after, rules) };
}

async function changesOf(request: Rename, copy: WorkingCopy, rules: RefactorRules): Promise<FileEdit[] | Refusal> {
  const mentions = rules.mentionsOf?.(request) ?? [];
  if (isRefusal(mentions)) return mentions;
  const mentionsIn = groupBy(mentions, ({ file }) => file);
  const homes = new Set([...request.related, ...request.uses].map(({ file }) => file));
  const changes: FileEdit[] = [];
  for (const home of new Set([...homes, ...mentionsIn.keys()])) {
    const file = copy.open(home);
    if (isRefusal(file)) return file;
    const text = copy.text(file) ?? "";
    const tree = homes.has(home) ? await parseFile(file, text) : undefined;
    const plain = tree ? editsIn({ file, text }, tree, request) : [];
    const edits = (tree && rules.editsIn?.(home, plain, request, tree)) ?? plain;
    if (isRefusal(edits)) return edits;
    const all = [...(mentionsIn.get(home) ?? []), ...edits];
    const byStart = new Map(all.map(({ start, end, text }) => [start, { start, end, text }]));
    changes.push({ kind: "edit", file, edits: [...byStart.values()] });
  }
  return changes;
}

function nameFault(symbol: SymbolFact, name: string, rules: RefactorRules): string | undefined {
  if (symbol.kind === "constructor" || /^__\w+__$/.test(symbol.name) || rules.isEntryPoint?.(symbol))
    return `${symbol.key} has its name from the language or its class, and cannot be renamed.`;
  if (!/^[\p{ID_Start}_]\p{ID_Continue}*$/u.test(name))
    return `"${name}" is not an identifier. Give only the new name, without its owner or path.`;
  return isIdentifier(name, rules.keywords) ? undefined : `"${name}" is a reserved word. Choose another name.`;
}

function editsIn({ file, text }: FileVersion, { outline }: ParsedFile, rename: Rename): TextEdit[] {
  const old = rename.symbol.name;
  const lines = linesOf(file, text);
  const keys = new Set(rename.related.filter((one) => one.file === file).map(({ key }) => key));
  const places = new Set(rename.uses.filter((use) => use.file === file).map((use) => offsetOf(lines, use)));
  for (const { key = "", span, entry = -1, at } of outline.declarations) {
    // An alias that repeats the name, as in `import a as a`, offers it again.
    const isSameAlias = places.has(outline.imports[entry]?.at ?? -1);
    if ((span && keys.has(key)) || isSameAlias) places.add(at);
  }
  return [...places]
    .filter((start) => text.startsWith(old, start))
    .map((start) => ({ start, end: start + old.length, text: rename.name }));
}

function isUnbound(use: Reference, files: ResolvedFiles): boolean {
  const { text = "", unbound = [] } = files.get(use.file) ?? {};
  return unbound.includes(offsetOf(linesOf(use.file, text), use));
}

function doubtIn(uses: readonly Reference[], { name, key, owner }: SymbolFact): string | undefined {
  const places = [...new Set(uses.map(placeOf))];
  if (places.length === 0) return undefined;
  const rest = places.length > mostListed ? `, and ${places.length - mostListed} more` : "";
  const remedy = owner === undefined ? "Use" : "Give their receivers a declared type, or use";
  return `These uses of "${name}" are ambiguous, and may or may not mean ${key}: ${places.slice(0, mostListed).join(", ")}${rest}. ${remedy} replace_text.`;
}

/** What each use of the old and the new name means. A rename moves no line, so lines tell places apart. */
function meaningsOf(files: ResolvedFiles, { symbol, name }: Rename, rules: RefactorRules): string[] {
  return referencesIn(files)
    .filter((use) => [symbol.name, name].includes(use.name) && ["resolved", "external"].includes(use.resolution))
    .flatMap((use) => {
      const target = files.get(use.target?.file ?? "")?.symbols.find(({ key }) => key === use.target?.key);
      if (target && rules.mayShareName?.(symbol, target)) return [];
      return `${placeOf(use)}\0${use.kind} ${use.target?.file} ${target?.line}`;
    })
    .sort();
}

function firstDifference(before: readonly string[], after: readonly string[]): string | undefined {
  const at = [...before, ""].findIndex((meaning, position) => meaning !== (after[position] ?? ""));
  return at < 0 ? undefined : [before[at], after[at]].sort()[0]?.split("\0")[0];
}
