import { pathToFileURL } from "node:url";
import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type DocumentSchema,
  IndexSchema,
  SymbolInformation_Kind as Kind,
  PositionEncoding,
  SymbolRole as Role,
  type SymbolInformationSchema,
  TextEncoding,
} from "@c4312/scip/scip_pb.js";
import { checkOutput, writeOutput } from "@rie/files";
// biome-ignore lint/style/noRestrictedImports: SCIP records each file's language.
import { type Index, languageOf } from "@rie/indexer";
import { compareText, type ReferenceKind, type SymbolFact, type SymbolKind, version } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { declarationsOfMember, supertypesOf } from "../symbols/hierarchy.ts";
import { usesOf } from "../symbols/symbol-references.ts";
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

const kinds: Readonly<Record<SymbolKind, Kind>> = {
  accessor: Kind.Accessor,
  class: Kind.Class,
  component: Kind.Class,
  constructor: Kind.Constructor,
  enum: Kind.Enum,
  enum_member: Kind.EnumMember,
  function: Kind.Function,
  interface: Kind.Interface,
  method: Kind.Method,
  namespace: Kind.Namespace,
  property: Kind.Property,
  type: Kind.TypeAlias,
  variable: Kind.Variable,
};

const roles: Readonly<Record<ReferenceKind, number>> = {
  import: Role.Import,
  write: Role.WriteAccess,
  read: Role.ReadAccess,
  call: Role.ReadAccess,
  new: Role.ReadAccess,
  jsx: Role.ReadAccess,
  export: Role.UnspecifiedSymbolRole,
  type: Role.UnspecifiedSymbolRole,
  extends: Role.UnspecifiedSymbolRole,
  implements: Role.UnspecifiedSymbolRole,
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
  // Messages that follow each other read as one, so no more than a document is in memory.
  function* chunks(): Generator<Uint8Array> {
    const projectRoot = pathToFileURL(index.layout.root).href;
    yield encode({
      metadata: { toolInfo: { name: "rie", version }, projectRoot, textDocumentEncoding: TextEncoding.UTF8 },
    });
    for (const file of files) yield encode({ documents: [documentOf(index, file, uses.get(file) ?? [], nameOf)] });
  }
  return { ...counts, bytes: writeOutput(out, chunks()), notes: [...session.notes] };
}

function encode(part: MessageInitShape<typeof IndexSchema>): Uint8Array {
  return toBinary(IndexSchema, create(IndexSchema, part));
}

function documentOf(
  index: Index,
  file: string,
  uses: readonly Use[],
  nameOf: (symbol: SymbolFact) => string,
): MessageInitShape<typeof DocumentSchema> {
  const text = index.store.files.text(file) ?? "";
  const lines = index.lines(file);
  const symbols = [...index.symbolsIn(file).values()];
  const occurrences = [
    ...symbols.map((symbol) => ({
      range: definitionRange(text, lines, symbol.line, symbol.column, symbol.name),
      symbol: nameOf(symbol),
      symbolRoles: Role.Definition,
    })),
    ...uses.map(({ line, column, name, symbol, roles }) => ({
      range: rangeAt(text, lines, line, column, name),
      symbol,
      symbolRoles: roles,
    })),
  ];
  occurrences.sort((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1] || compareText(a.symbol, b.symbol));
  const { scipName, title = "" } = languageOf(file) ?? {};
  const language = scipName?.(file) ?? title;
  return {
    relativePath: file,
    language,
    positionEncoding: PositionEncoding.UTF16CodeUnitOffsetFromLineStart,
    occurrences,
    symbols: symbols.map((symbol) => describe(index, symbol, language, nameOf)),
  };
}

function describe(
  index: Index,
  symbol: SymbolFact,
  language: string,
  nameOf: (symbol: SymbolFact) => string,
): MessageInitShape<typeof SymbolInformationSchema> {
  const { kind, name, signature } = symbol;
  const isMember = kind === "method" || kind === "property" || kind === "accessor";
  const above = isMember ? declarationsOfMember(index, symbol) : certainSupertypes(index, symbol);
  return {
    symbol: nameOf(symbol),
    kind: kinds[kind],
    displayName: name,
    signatureDocumentation: { language, text: signature },
    relationships: above.map((other) => ({ symbol: nameOf(other), isReference: isMember, isImplementation: true })),
  };
}

function certainSupertypes(index: Index, type: SymbolFact): SymbolFact[] {
  if (type.kind !== "class" && type.kind !== "interface") return [];
  return supertypesOf(index, type).flatMap(({ symbol, certain }) => (certain ? [symbol] : []));
}
