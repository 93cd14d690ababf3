import v8 from "node:v8";
import { LineMap, type SymbolFact } from "@rie/model";
import { type ParsedFile, parseFile, shapeOf, symbolsOf, type Use } from "@rie/syntax/languages";
import { hashOf } from "../disk/stamp.ts";
import { Unit } from "./unit.ts";

/** A file's syntax as it is stored, so that it can be resolved anew without being parsed. */
export interface Packed {
  readonly outline: Uint8Array;
  readonly uses: Uint8Array;
  readonly syntaxError: string | undefined;
}

export async function packFile(
  file: string,
  text: string,
): Promise<{ packed: Packed; unit: Unit; uses: readonly Use[]; symbols: SymbolFact[] }> {
  const { outline, uses, errors } = (await parseFile(file, text)) as ParsedFile;
  const lines = new LineMap(text);
  const [error] = errors;
  try {
    const packed = {
      // Expressions share their parts, which JSON would write again and again.
      outline: v8.serialize(outline),
      uses: v8.serialize(uses),
      syntaxError: error && `${lines.lineAt(error.at)}: ${error.message}`,
    };
    return { packed, unit: new Unit(outline), uses, symbols: symbolsOf(outline, lines) };
  } catch (caught) {
    if (!(caught instanceof RangeError)) throw caught;
    const empty = await packFile(file, "");
    return { ...empty, packed: { ...empty.packed, syntaxError: "1: The code is nested too deeply to read." } };
  }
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
