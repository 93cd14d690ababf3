import type { Index } from "@rie/indexer";
import { isParsedFile } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { type Definition, definitionsOf } from "./definitions.ts";
import { parsedDefinitions } from "./parsed-meanings.ts";

export interface Found {
  readonly line: number | undefined;
  readonly type: string;
  readonly definitions: readonly Definition[];
}

/** What a name means within some lines of a file, or without them, at its top level. */
export async function lookUp(
  session: Session,
  index: Index,
  place: { readonly file: string; readonly name: string; readonly lines?: readonly [number, number] },
): Promise<Found | undefined> {
  if (isParsedFile(place.file)) {
    const { lookUpParsed } = await import("@rie/indexer/languages");
    const meaning = await lookUpParsed(index, place.file, place.name, place.lines);
    return meaning && { line: meaning.line, type: meaning.type, definitions: parsedDefinitions(index, meaning) };
  }
  const { compiler, world } = await session.compiler(index);
  const found = await compiler.lookUp(world, place);
  return found && { line: found.line, type: found.type, definitions: definitionsOf(index, found) };
}
