import { type Basis, type Index, isMiss, resolveTarget } from "@rie/indexer";
import type { Session } from "../../session/session.ts";

/** The index for a question about one target, which pays only for the files that could hold its answer. */
export async function indexFor(session: Session, target: string): Promise<Index> {
  const index = await session.index("none");
  const place = resolveTarget(index, target);
  const about = isMiss(place) ? { name: /[\w$]*$/.exec(target)?.[0] } : { file: place.file, name: place.symbol?.name };
  // A miss has looked at every file for its suggestions.
  const notes = isMiss(place) && !place.candidates ? index.notes : index.notesAbout(about);
  for (const note of notes) session.notes.add(note);
  return index;
}

/** What a list of a symbol's uses rests on. A member may also be used on any value whose type is unknown. */
export function basisOfUses({ symbol }: { readonly symbol: string }): Basis | undefined {
  const [, file, name] = /^(.+)#([\w$]+)$/.exec(symbol) ?? [];
  return file && name && !file.includes("#") ? { usesOf: { file, name } } : undefined;
}
