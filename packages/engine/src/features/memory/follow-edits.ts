import { type Edit, opOf, type Relocation } from "@rie/edit/ops";
import { baseKey, isInside } from "@rie/model";
import type { NoteRecord, StateTables } from "@rie/store";
import { editedPath } from "./disk-file.ts";

type Place = Pick<NoteRecord, "file" | "symbol">;

/** Keeps notes with the code that a written edit has moved or renamed. `files` are those that it wrote. */
export function followEdit(
  { notes, singles }: StateTables,
  root: string,
  { id, edits, files }: { id: number; edits: readonly Edit[]; files: readonly string[] },
): void {
  const relocations = edits.flatMap((edit) => opOf(edit).relocation?.(edit) ?? []);
  if (relocations.length === 0) return;
  const earlier = files
    .flatMap((file) => notes.on(file))
    .flatMap((note) => {
      const place = relocations.reduce((now: Place, edit) => placeAfter(root, now, edit), note);
      if (place === note) return [];
      notes.moveAnchor(note.id, place);
      return { id: note.id, file: note.file, symbol: note.symbol };
    });
  if (earlier.length > 0) singles.set(`ties:${id}`, earlier);
}

export function followUndo({ notes, singles }: StateTables, edit: number): void {
  for (const { id, ...place } of singles.get<(Place & { id: number })[]>(`ties:${edit}`) ?? [])
    notes.moveAnchor(id, place);
  singles.set(`ties:${edit}`, undefined);
}

function placeAfter(root: string, place: Place, edit: Relocation): Place {
  const { file, symbol } = place;
  if ("file" in edit) {
    const from = editedPath(root, edit.file);
    return file !== null && isInside(file, from)
      ? { file: editedPath(root, edit.to) + file.slice(from.length), symbol }
      : place;
  }
  if (symbol === null) return place;
  const [, path, key = ""] = /^(?:(.+?\.\w+)#)?(.*)$/s.exec(edit.symbol) ?? [];
  if (path !== undefined && editedPath(root, path) !== file) return place;
  const [base = "", owner, name] = /^(?:([^.]*)\.)?(.*)$/s.exec(baseKey(symbol)) ?? [];
  const twin = symbol.slice(base.length);
  if ("to" in edit)
    return symbol === key || symbol.startsWith(`${key}.`) ? { file: editedPath(root, edit.to), symbol } : place;
  // With a path, a bare name is taken for a top-level symbol's, as an edit takes it first.
  if (key === symbol || (path === undefined && key === name))
    return { file, symbol: `${owner === undefined ? "" : `${owner}.`}${edit.name}${twin}` };
  return key === owner ? { file, symbol: `${edit.name}.${name}${twin}` } : place;
}
