import v8 from "node:v8";
import { hashOf } from "@rie/files";
import type { SymbolFact, SyntaxFault } from "@rie/model";
import { linesOf } from "../languages.ts";
import type { Use } from "../syntax/expression.ts";
import { parseFile } from "../syntax/parse-file.ts";
import { parseFiles } from "../syntax/parse-files.ts";
import type { ParsedFile } from "../syntax/parsed-file.ts";
import { shapeOf } from "../syntax/shape.ts";
import { symbolsOf } from "../syntax/symbols.ts";
import { Unit } from "./unit.ts";

/** A file's syntax as it is stored, so that it can be resolved anew without being parsed. */
interface Packed {
  readonly outline: Uint8Array;
  readonly uses: Uint8Array;
  readonly syntaxError: SyntaxFault | undefined;
}

/** A file that was just parsed: what to store, and the same ready for use. */
export interface PackedFile {
  readonly packed: Packed;
  readonly unit: Unit;
  readonly uses: readonly Use[];
  readonly symbols: SymbolFact[];
}

export async function* packFiles(
  files: readonly string[],
  textOf: (file: string) => string,
): AsyncGenerator<PackedFile> {
  for await (const { file, text, parsed } of parseFiles(files, textOf)) {
    let result: PackedFile;
    try {
      result = pack(parsed, text);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const empty = await parseFile(file, "");
      result = pack({ ...empty, errors: [{ at: 0, message: "The code is nested too deeply to read." }] }, "");
    }
    yield result;
  }
}

function pack({ outline, uses, errors: [error] }: ParsedFile, text: string): PackedFile {
  const lines = linesOf(outline.file, text);
  const packed = {
    // Expressions share their parts, which JSON would write again and again.
    outline: v8.serialize(outline),
    uses: v8.serialize(uses),
    syntaxError: error && { line: lines.lineAt(error.at), message: error.message },
  };
  return { packed, unit: new Unit(outline), uses, symbols: symbolsOf(outline, lines) };
}

/** Changes when other files may resolve differently. It is only worked out for an edit, so a cold index pays nothing. */
export function unpackShape(outline: Uint8Array): string {
  try {
    return shapeOf(v8.deserialize(outline));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return hashOf(outline);
  }
}

export function unpackUnit(outline: Uint8Array): Unit {
  return new Unit(v8.deserialize(outline));
}

export function unpackUses(uses: Uint8Array): readonly Use[] {
  return v8.deserialize(uses);
}
