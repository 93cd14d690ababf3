import { hashOf } from "@rie/files";
import { baseKey } from "@rie/model";
import type { NoteRecord } from "@rie/store";
import { textOnDisk } from "./disk-file.ts";
import { mayLieIn, stillHolds } from "./fingerprint.ts";
import { quote } from "./quote.ts";
import type { Shown } from "./shown.ts";

export interface Note {
  readonly id: number;
  readonly time: string;
  readonly text: string;
  /** The file or symbol that it is tied to, and what has become of that since. */
  readonly target?: string;
  readonly code?: "unchanged" | "changed" | "deleted";
}

export function noteOf(root: string, { id, time, text, file, symbol, fingerprint }: NoteRecord): Note {
  const note = { id, time: new Date(time).toISOString(), text };
  if (file === null) return note;
  const now = textOnDisk(root, file);
  const target = symbol === null ? file : `${file}#${symbol}`;
  if (now === undefined) return { ...note, target, code: "deleted" };
  const holds = symbol === null ? hashOf(now) === fingerprint : stillHolds(now, fingerprint ?? "[]");
  return { ...note, target, code: holds ? "unchanged" : "changed" };
}

/** A note on a file bears on all of it, and one on a class on its members, and the other way round. */
export function bearsOn(root: string, { file, symbol, fingerprint }: NoteRecord, shown: Shown): boolean {
  if (file !== shown.file) return false;
  if (symbol === null || shown.symbols === undefined) return true;
  if (shown.symbols.some((key) => key === symbol || owns(key, symbol) || owns(symbol, key))) return true;
  return shown.spans !== undefined && mayLieIn(textOnDisk(root, file) ?? "", fingerprint ?? "[]", shown.spans);
}

function owns(container: string, member: string): boolean {
  return member.startsWith(`${baseKey(container).replace(/^.*\./, "")}.`);
}

export function noteHeading({ id, target, code }: Note): string {
  const marks = { unchanged: "", changed: " (the code has changed since)", deleted: " (the file is gone)" };
  return `${id}${target ? ` on ${target}` : ""}${marks[code ?? "unchanged"]}`;
}

export function noteLine(note: Note, most: number): string {
  const text = quote(note.text, most);
  return `${noteHeading(note)}: ${text}${text.endsWith("…") ? ` (recall ${note.id} has the rest)` : ""}`;
}
