import { type DeclarationSpan, directoryOf, groupBy, listed, type SymbolFact, symbolName } from "@rie/model";
import { pairsOf } from "../refactor/related.ts";
import { ownerOf, placeOf, symbolsIn } from "../refactor/resolved-files.ts";
import type { RefactorRules } from "../refactor/rules.ts";
import { keywords } from "./keywords.ts";
import { move } from "./refactor/move.ts";

/** Methods by which a type meets an interface of the standard library. */
const standardMethod =
  /^(?:String|GoString|Format|Error|Unwrap|Is|As|Read(?:At|From|Byte|Rune)?|Write(?:At|To|Byte|String|Header)?|Close|Seek|Flush|Len|Less|Swap|Push|Pop|Set|Scan|Value|Lock|Unlock|Open|Stat|ServeHTTP|RoundTrip|LogValue|Timeout|(?:Unm|M)arshal\w+|Gob(?:En|De)code)$/;

export const rules: RefactorRules = {
  keywords,
  format: { docComment: /^\s*\/\// },
  spanOf: (span, _, text) => ({ ...span, group: groupAround(text, span) }),
  move,
  isEntryPoint: ({ kind, owner, name }) => kind === "function" && owner === undefined && /^(?:init|main)$/.test(name),
  scopeOf: directoryOf,
  // A package can declare a name twice only in files for different builds.
  relations: (namesakes, files) =>
    pairsOf(
      groupBy(namesakes, (one) =>
        one.key.includes("@") ? one : `${directoryOf(one.file)} ${files.get(one.file)?.unit.facts.package} ${one.key}`,
      ).values(),
    ),
  nameFault({ symbol, name, related, uses }) {
    const outside = [...uses, ...related].find(({ file }) => directoryOf(file) !== directoryOf(symbol.file));
    if (!outside || /^\p{Lu}/u.test(name)) return undefined;
    return `"${name}" would not be exported, and ${symbol.key} is used at ${placeOf(outside)}. Start it with a capital.`;
  },
  fits(other, { symbol, related, files }) {
    const fieldsOf = ({ file, parent }: SymbolFact): string | undefined =>
      files
        .get(file)
        ?.symbols.flatMap((one) => (one.parent === parent && one.kind === "property" ? one.name : []))
        .join();
    const isInInterface = (member: SymbolFact): boolean => ownerOf(member, files)?.kind === "interface";
    if (other.kind !== symbol.kind) return false;
    if (symbol.kind === "property") return fieldsOf(other) === fieldsOf(symbol);
    return isInInterface(other) && related.some(isInInterface);
  },
  renameWarnings({ symbol: { name, owner, kind }, files }) {
    const example = new RegExp(`^Example${owner === undefined ? "" : `${owner}_`}${name}(?:_|$)`);
    const examples = symbolsIn(files).filter((one) => one.file.endsWith("_test.go") && example.test(one.name));
    return [
      examples.length > 0 && `Go ties an example to "${name}" by its own name: ${listed(examples.map(symbolName))}.`,
      kind === "method" &&
        standardMethod.test(name) &&
        `"${name}" is a method of a standard interface, which the type may no longer implement.`,
    ];
  },
};

const opening = /^(?:\s*\/\/.*\n)*\s*/.source;

/** The top-level group of constants, variables or types, laid out as gofmt does, that a declaration is an entry of. */
function groupAround(text: string, { start, end }: DeclarationSpan): DeclarationSpan["group"] {
  const heads = [...text.slice(0, start).matchAll(/^((?:\/\/.*\r?\n)*)(const|var|type|func|\))( ?\()?/gm)];
  const [, doc = "", keyword = "", bracket] = heads.at(-1) ?? [];
  const index = heads.at(-1)?.index ?? 0;
  const closing = /^\)/m.exec(text.slice(end));
  const isEntry = /\n(?:\t| {1,4})$/.test(text.slice(Math.max(0, start - 5), start));
  if (!bracket || !closing || !isEntry || !/^(?:const|var|type)$/.test(keyword)) return undefined;
  return {
    start: index + doc.length,
    end: end + closing.index + 1,
    docStart: index,
    commentStart: index,
    excludes: (code) => new RegExp(`${opening}(?!${keyword}\\s+[^\\s(])(?:const|var|type|func)\\b`).test(code),
    asEntry: (code) => code.replace(new RegExp(`(${opening})${keyword}\\s+(?!\\()`), "$1"),
  };
}
