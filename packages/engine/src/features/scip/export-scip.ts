import { pathToFileURL } from "node:url";
import { checkOutput, writeOutput } from "@rie/files";
import type { Index } from "@rie/indexer";
import {
  compareText,
  type Language,
  languageOf,
  type ReferenceKind,
  type SymbolFact,
  type SymbolKind,
  version,
} from "@rie/model";
import type { Session } from "../../session/session.ts";
import { declarationsOfMember, supertypesOf } from "../symbols/hierarchy.ts";
import { usesOf } from "../symbols/symbol-references.ts";
import {
  type Document,
  encodeDocument,
  encodeMetadata,
  type Occurrence,
  Role,
  type SymbolInformation,
} from "./messages.ts";
import { definitionRange, rangeAt } from "./name-range.ts";
import { symbolNamer } from "./symbol-names.ts";

export interface ExportedScip {
  readonly files: number;
  readonly symbols: number;
  readonly references: number;
  readonly bytes: number;
  readonly notes: string[];
}

interface Use {
  readonly line: number;
  readonly column: number;
  readonly name: string;
  readonly symbol: string;
  readonly roles: number;
}

/** The values of SCIP's `SymbolInformation.Kind`. */
const kinds: Readonly<Record<SymbolKind, number>> = {
  accessor: 72,
  class: 7,
  constructor: 9,
  enum: 11,
  enum_member: 12,
  function: 17,
  interface: 21,
  method: 26,
  namespace: 30,
  property: 41,
  type: 55,
  variable: 61,
};

const languageNames: Readonly<Record<Language, string>> = {
  typescript: "TypeScript",
  javascript: "JavaScript",
  python: "Python",
  go: "Go",
  rust: "Rust",
  java: "Java",
  kotlin: "Kotlin",
};

const roles: Readonly<Record<ReferenceKind, number>> = {
  import: Role.import,
  write: Role.write,
  read: Role.read,
  call: Role.read,
  new: Role.read,
  jsx: Role.read,
  export: Role.none,
  type: Role.none,
  extends: Role.none,
  implements: Role.none,
};

/** Each symbol's occurrences are its definition, and exactly what `find_symbol_references` lists. */
export async function exportScip(session: Session, out: string): Promise<ExportedScip> {
  checkOutput(out);
  const index = await session.index("references");
  const { files } = index.graph;
  const nameOf = symbolNamer(index);
  const uses = new Map(files.map((file) => [file, [] as Use[]]));
  const counts = { files: files.length, symbols: 0, references: 0 };
  for (const declaring of files) {
    for (const target of index.symbolsIn(declaring).values()) {
      counts.symbols++;
      const symbol = nameOf(target);
      for (const { file, line, column, name, kind } of usesOf(index, target)) {
        counts.references++;
        uses.get(file)?.push({ line, column, name, symbol, roles: roles[kind] });
      }
    }
  }
  function* chunks(): Generator<Uint8Array> {
    yield encodeMetadata(pathToFileURL(index.layout.root).href, version);
    for (const file of files) yield encodeDocument(documentOf(index, file, uses.get(file) ?? [], nameOf));
  }
  return { ...counts, bytes: writeOutput(out, chunks()), notes: [...session.notes] };
}

function documentOf(
  index: Index,
  file: string,
  uses: readonly Use[],
  nameOf: (symbol: SymbolFact) => string,
): Document {
  const text = index.store.files.text(file) ?? "";
  const lines = index.lines(file);
  const symbols = [...index.symbolsIn(file).values()];
  const occurrences: Occurrence[] = [
    ...symbols.map((symbol) => ({
      range: definitionRange(text, lines, symbol.line, symbol.column, symbol.name),
      symbol: nameOf(symbol),
      roles: Role.definition,
    })),
    ...uses.map(({ line, column, name, symbol, roles }) => ({
      range: rangeAt(text, lines, line, column, name),
      symbol,
      roles,
    })),
  ];
  occurrences.sort((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1] || compareText(a.symbol, b.symbol));
  return {
    path: file,
    language: languageNames[languageOf(file) ?? "javascript"] + (/\.[jt]sx$/.test(file) ? "React" : ""),
    occurrences,
    symbols: symbols.map((symbol) => describe(index, symbol, nameOf)),
  };
}

function describe(index: Index, symbol: SymbolFact, nameOf: (symbol: SymbolFact) => string): SymbolInformation {
  const { kind, name, signature } = symbol;
  const isMember = kind === "method" || kind === "property" || kind === "accessor";
  const above = isMember ? declarationsOfMember(index, symbol) : certainSupertypes(index, symbol);
  return {
    symbol: nameOf(symbol),
    kind: kinds[kind],
    name,
    signature,
    implemented: above.map((other) => ({ symbol: nameOf(other), sharesReferences: isMember })),
  };
}

function certainSupertypes(index: Index, type: SymbolFact): SymbolFact[] {
  if (type.kind !== "class" && type.kind !== "interface") return [];
  return supertypesOf(index, type).flatMap(({ symbol, certain }) => (certain ? [symbol] : []));
}
