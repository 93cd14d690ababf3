import { groupBy, type SymbolFact, symbolName } from "@rie/model";
import { overridesLibrary, pairsOf } from "../refactor/related.ts";
import { declarationOf, placeOf, type ResolvedFiles, referencesIn } from "../refactor/resolved-files.ts";
import type { RefactorRules } from "../refactor/rules.ts";
import { keywords } from "./keywords.ts";
import { move } from "./refactor/move.ts";

export const rules: RefactorRules = {
  keywords,
  move,
  format: { docComment: /^\s*\/(?:\/\/|\*\*)/ },
  isListed: ({ space }) => space === "field",
  isEntryPoint: ({ file, key }) => key === "main" && /(?:^|\/)(?:main|build|(?:bin|examples)\/[^/]+)\.rs$/.test(file),
  fixedName(symbol, { declarations, imports }) {
    const { key } = symbol;
    const own = declarations.find((one) => one.key === key);
    if (own?.space === "impl") return `${key} stands for an impl on a library's type, and cannot be renamed.`;
    if (own?.kind === "namespace" && imports.some((one) => one.scope === own.inner && one.marks?.includes("mod")))
      return `${key} also names the folder of its modules. Use replace_text and move_file.`;
    const parent = declarations[own?.parent ?? -1];
    return parent?.kind === "attachment" && parent.bases !== undefined ? overridesLibrary(symbol) : undefined;
  },
  aliasesOf: ({ name }) => (/^(?:de)?serialize$/.test(name) ? ["serde"] : []),
  relations: (namesakes, files) => pairsOf(groupBy(namesakes, (one) => slotUnderCfg(one, files) ?? one).values()),
  renameFault({ symbol, files }) {
    const use = referencesIn(files).find(
      ({ detail, target }) => detail === "operator" && target && symbolName(target) === symbolName(symbol),
    );
    return use && `serde's \`with\` at ${placeOf(use)} calls ${symbol.key} by that name, so it must keep it.`;
  },
  renameWarnings({ symbol, files }) {
    const type = declarationOf({ file: symbol.file, key: symbol.parent ?? "" }, files);
    const isData = symbol.kind === "property" || symbol.kind === "enum_member";
    return [
      isData &&
        type?.marks?.some((mark) => /^derive (?:Des|S)erialize$/.test(mark)) &&
        `serde spells "${symbol.name}" in the data too, unless it has \`#[serde(rename = "${symbol.name}")]\`.`,
    ];
  },
  // Fields and methods are kept apart, so a getter may take or leave its field's name.
  mayShareName: (symbol, other) => symbol.kind === "method" && other.kind === "property" && !other.static,
  // In `Point { x }`, one word is both a field and a value.
  editsIn(file, edits, { symbol: { name: old, kind }, name, files }, { uses, outline }) {
    const namesakes = [...uses, ...outline.declarations].filter((one) => one.name === old);
    const isIn = (space: string, at: number): boolean => namesakes.some((one) => one.space === space && one.at === at);
    return edits.map((edit) => {
      const { start, end } = edit;
      if (!isIn("field", start) || !isIn("value", start)) return edit;
      if (kind !== "property") return { start, end, text: `${old}: ${name}` };
      const lead = files.get(file)?.text.slice(Math.max(0, start - 40), start) ?? "";
      const binding = /\b(?:(?:ref|mut)\s+)+$/.exec(lead)?.[0] ?? "";
      return { start: start - binding.length, end, text: `${name}: ${binding}${old}` };
    });
  },
};

/** The same for the declarations of one file that `cfg` chooses among. A trait's members are tied by the trait. */
function slotUnderCfg(symbol: SymbolFact, files: ResolvedFiles): string | undefined {
  const own = declarationOf(symbol, files);
  if (!own) return undefined;
  const around = [own];
  own.unit.around(own.scope, (owner) => !around.push(owner));
  if (around.some(({ kind, bases }) => kind === "attachment" && bases)) return undefined;
  if (!around.some(({ marks }) => marks?.includes("cfg"))) return undefined;
  return `${symbol.file} ${own.space} ${around.map(({ name }) => name)}`;
}
