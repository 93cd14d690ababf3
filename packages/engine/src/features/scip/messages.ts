// The part of SCIP's protobuf schema that RIE writes. The numbers are the field numbers of scip.proto.
import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

export interface Document {
  readonly path: string;
  readonly language: string;
  readonly occurrences: readonly Occurrence[];
  readonly symbols: readonly SymbolInformation[];
}

export interface Occurrence {
  /** Line, first column and end column, all from 0. */
  readonly range: readonly [number, number, number];
  readonly symbol: string;
  readonly roles: number;
}

export interface SymbolInformation {
  readonly symbol: string;
  readonly kind: number;
  readonly name: string;
  readonly signature: string;
  readonly implemented: readonly { readonly symbol: string; readonly sharesReferences: boolean }[];
}

export const Role = { none: 0, definition: 1, import: 2, write: 4, read: 8 } as const;

const utf8 = 1;
const utf16Offsets = 2;

/** An index is this, and then its documents, one after another. */
export function encodeMetadata(projectRoot: string, version: string): Uint8Array {
  const writer = new BinaryWriter();
  message(writer, 1, () => {
    message(writer, 2, () => {
      text(writer, 1, "rie");
      text(writer, 2, version);
    });
    text(writer, 3, projectRoot);
    number(writer, 4, utf8);
  });
  return writer.finish();
}

export function encodeDocument({ path, language, occurrences, symbols }: Document): Uint8Array {
  const writer = new BinaryWriter();
  message(writer, 2, () => {
    text(writer, 1, path);
    for (const occurrence of occurrences) message(writer, 2, () => writeOccurrence(writer, occurrence));
    for (const symbol of symbols) message(writer, 3, () => writeSymbol(writer, symbol, language));
    text(writer, 4, language);
    number(writer, 6, utf16Offsets);
  });
  return writer.finish();
}

function writeOccurrence(writer: BinaryWriter, { range, symbol, roles }: Occurrence): void {
  message(writer, 1, () => {
    for (const value of range) writer.int32(value);
  });
  text(writer, 2, symbol);
  number(writer, 3, roles);
}

function writeSymbol(writer: BinaryWriter, information: SymbolInformation, language: string): void {
  text(writer, 1, information.symbol);
  for (const { symbol, sharesReferences } of information.implemented) {
    message(writer, 4, () => {
      text(writer, 1, symbol);
      number(writer, 2, Number(sharesReferences));
      number(writer, 3, 1);
    });
  }
  number(writer, 5, information.kind);
  text(writer, 6, information.name);
  message(writer, 7, () => {
    text(writer, 4, language);
    text(writer, 5, information.signature);
  });
}

function message(writer: BinaryWriter, field: number, write: () => void): void {
  writer.tag(field, WireType.LengthDelimited).fork();
  write();
  writer.join();
}

function text(writer: BinaryWriter, field: number, value: string): void {
  writer.tag(field, WireType.LengthDelimited).string(value);
}

function number(writer: BinaryWriter, field: number, value: number): void {
  if (value !== 0) writer.tag(field, WireType.Varint).int32(value);
}
