import {
  groupBy,
  isRefusal,
  listed,
  type Refusal,
  type SymbolFact,
  symbolName,
  type TextEdit,
  wordPattern,
} from "@rie/model";
import { linesOf } from "../languages.ts";
import { pairsOf } from "../refactor/related.ts";
import { libraryBaseWarning } from "../refactor/rename-warnings.ts";
import {
  declarationOf,
  isWritten,
  offsetOf,
  ownerOf,
  placeOf,
  type ResolvedFiles,
  referencesIn,
  symbolsIn,
  unboundPlaces,
} from "../refactor/resolved-files.ts";
import type { RefactorRules, Relation, Rename } from "../refactor/rules.ts";
import type { Parameter } from "../syntax/parsed-file.ts";
import { javaKeywords, kotlinKeywords } from "./keywords.ts";
import { classMentions } from "./refactor/doc-links.ts";
import { generatedMentions, generatedNames } from "./refactor/lombok.ts";
import { move } from "./refactor/move.ts";

const jvm: Partial<RefactorRules> = {
  aliasesOf: (symbol) => [...aliasesOf(symbol), ...generatedNames(symbol)],
  relations,
  move,
  renameFault,
  mentionsOf(rename) {
    const generated = generatedMentions(rename);
    return isRefusal(generated) ? generated : [...generated, ...classMentions(rename)];
  },
  editsIn: withLabels,
};

export const java: RefactorRules = {
  ...jvm,
  keywords: javaKeywords,
  // A public type must be in a file of its name.
  fileFor: ({ file, name: old, owner }, name) =>
    owner === undefined && `/${file}`.endsWith(`/${old}.java`)
      ? `${file.slice(0, -`${old}.java`.length)}${name}.java`
      : undefined,
  renameWarnings: (rename) => {
    const { kind, visibility, static: isStatic } = rename.symbol;
    return kind === "method" && visibility !== "private" && !isStatic ? [libraryBaseWarning(rename)] : [];
  },
};

export const kotlin: RefactorRules = {
  ...jvm,
  keywords: kotlinKeywords,
  format: { separator: "; " },
};

function isJava(file: string): boolean {
  return file.endsWith(".java");
}

/** The names by which the other language knows a symbol: a property's accessors, or an accessor's property. */
function aliasesOf({ file, name, kind }: SymbolFact): string[] {
  if (!isJava(file)) {
    const stem = name.replace(/^is(?=\p{Lu})/u, "").replace(/^./u, (first) => first.toUpperCase());
    return kind === "property" || kind === "variable" ? [`get${stem}`, `set${stem}`] : [];
  }
  const stem = kind === "method" && /^(?:get|set)(\p{Lu}.*)/u.exec(name)?.[1];
  if (!stem) return [];
  return [stem.replace(/^\p{Lu}+(?=\p{Lu}\p{Ll}|$)|^./u, (head) => head.toLowerCase()), `is${stem}`];
}

/** `expect` and `actual`, and a record's component and its accessor. */
function relations(namesakes: readonly SymbolFact[], files: ResolvedFiles): Relation[] {
  const isPlatform = (one: SymbolFact): boolean =>
    [one, ownerOf(one, files)].some((part) => part?.modifiers.some((word) => word === "expect" || word === "actual"));
  const isOfComponent = (one: SymbolFact): boolean =>
    isInRecord(one, files) &&
    (one.kind === "property" || (one.kind === "method" && parametersOf(one, files).length === 0));
  const groups = groupBy(namesakes, (one) => {
    if (one.file.endsWith(".kt") && isPlatform(one)) return `${files.get(one.file)?.unit.facts.package} ${one.owner}`;
    return isOfComponent(one) ? `${one.file} ${one.parent}` : one;
  });
  return pairsOf(groups.values());
}

function renameFault({ related, files }: Rename): string | undefined {
  for (const symbol of related) {
    const { key, name, file } = symbol;
    if (hasFixedName(symbol, files))
      return `${key} is called by its name without that being written, so it must keep it.`;
    const aliased = usesByAlias(symbol, files);
    if (aliased.length > 0)
      return `${isJava(file) ? "Kotlin" : "Java"} may use ${key} by another name, at ${listed(aliased)}. Use replace_text.`;
    const canonical = files
      .get(file)
      ?.symbols.filter((one) => !isCompact(one, files))
      .find(
        (one) =>
          one.kind === "constructor" &&
          one.parent === symbol.parent &&
          parametersOf(one, files).some((other) => other.name === name),
      );
    if (canonical && symbol.kind === "property" && isInRecord(symbol, files))
      return `The constructor at ${placeOf(canonical)} may have to name its parameter as ${key}. Use replace_text.`;
  }
  return undefined;
}

/** Kotlin's `this@name` and `return@name` name a class, a function or a call around them. */
function withLabels(file: string, edits: TextEdit[], { symbol, name, related, files }: Rename): TextEdit[] | Refusal {
  const old = symbol.name;
  const { text = "", symbols = [], references = [] } = files.get(file) ?? {};
  const label = new RegExp(`(?<=\\b(?:this|super|return)@)${wordPattern([old])}`, "g");
  const labels = isJava(file) ? [] : [...text.matchAll(label)];
  if (labels.length === 0) return edits;
  const meant = [
    ...symbols.filter((one) => one.name === old),
    ...references
      .filter((use) => use.name === old && use.kind === "call" && isWritten(use))
      .map(({ target }) => target),
  ];
  const renamed = new Set(related.map(symbolName));
  const ours = meant.filter((one) => one && renamed.has(symbolName(one)));
  if (ours.length === 0) return edits;
  if (ours.length < meant.length || new RegExp(`${wordPattern([old])}@`).test(text))
    return { refused: `The label @${old} in ${file} may or may not mean ${symbol.key}. Use replace_text.` };
  return [...edits, ...labels.map(({ index }) => ({ start: index, end: index + old.length, text: name }))];
}

function hasFixedName(symbol: SymbolFact, files: ResolvedFiles): boolean {
  const { file, name, modifiers, kind } = symbol;
  if (!isJava(file)) return modifiers.includes("operator");
  if (name === "value" && ownerOf(symbol, files)?.modifiers.includes("annotation")) return true;
  const types = parametersOf(symbol, files).map(({ type }) => (type?.kind === "name" ? type.name : "?"));
  return kind === "method" && ["toString()", "hashCode()", "equals(Object)"].includes(`${name}(${types})`);
}

/** The other language's uses and overrides of a symbol, sure or not. */
function usesByAlias(symbol: SymbolFact, files: ResolvedFiles): string[] {
  const names = aliasesOf(symbol);
  if (names.length === 0 || symbol.visibility === "private") return [];
  const foreign: ResolvedFiles = new Map([...files].filter(([file]) => isJava(file) !== isJava(symbol.file)));
  const uses = referencesIn(foreign).filter(
    ({ name, target }) => names.includes(name) && target && symbolName(target) === symbolName(symbol),
  );
  const overridden = symbolsIn(foreign).filter(
    (base) =>
      names.includes(base.name) &&
      files
        .get(symbol.file)
        ?.references.some(
          ({ detail, within, target }) =>
            detail === "overrides" && within === symbol.key && target && symbolName(target) === symbolName(base),
        ),
  );
  return [...[...uses, ...overridden].map(placeOf), ...unboundPlaces(foreign, names)];
}

function parametersOf(symbol: SymbolFact, files: ResolvedFiles): readonly Parameter[] {
  return declarationOf(symbol, files)?.parameters ?? [];
}

/** A record's compact constructor takes the components without naming them. */
function isCompact(symbol: SymbolFact, files: ResolvedFiles): boolean {
  const { file, name, kind } = symbol;
  const text = files.get(file)?.text ?? "";
  return kind === "constructor" && /^\s*\{/.test(text.slice(offsetOf(linesOf(file, text), symbol) + name.length));
}

function isInRecord(member: SymbolFact, files: ResolvedFiles): boolean {
  return isJava(member.file) && ownerOf(member, files)?.modifiers.includes("record") === true;
}
