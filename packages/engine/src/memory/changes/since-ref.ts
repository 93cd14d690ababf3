import { compareText, decodeText, LineMap, languageOf } from "@rie/model";
import type { SymbolPrints } from "@rie/store";
import { some } from "../../queries/words.ts";
import { outlineOf, readerFor } from "../../reading/outline-reader.ts";
import { compareWith } from "../../workspace/git/git.ts";
import type { Session } from "../../workspace/session.ts";
import { textOnDisk } from "../disk-file.ts";
import { type Changes, printsOf, type SymbolChange, symbolChanges } from "./symbol-changes.ts";

/** Files of any type that differ from where the present branch left `ref`, untracked ones included. It needs no index. */
export async function sinceRef(session: Session, ref: string): Promise<Changes> {
  const git = await compareWith(session.root, ref, session.signal);
  const [statuses, untracked] = await Promise.all([git.diff("--no-renames", "--name-status", "-z"), git.untracked()]);
  const letters = new Map([...statuses.matchAll(/(\w)\0([^\0]*)\0/g)].map(([, letter, file = ""]) => [file, letter]));
  // A file that git was told to forget is still there.
  for (const file of untracked) letters.set(file, letters.has(file) ? "M" : "A");
  const filesWith = (pattern: RegExp): string[] =>
    [...letters].flatMap(([file, letter = ""]) => (pattern.test(letter) ? file : [])).sort(compareText);
  const changed = filesWith(/[^AD]/);

  const sources = changed.filter((file) => languageOf(file) !== undefined && !file.includes("\n"));
  const symbols: SymbolChange[] = [];
  const unknown: string[] = [];
  for (const [at, bytes] of (await git.contents(sources)).entries()) {
    const file = sources[at] as string;
    const after = await printsIn(session, file, textOnDisk(session.root, file));
    const before = after && (await printsIn(session, file, decodeText(bytes)));
    if (before && after) symbols.push(...symbolChanges(file, before, after));
    else unknown.push(file);
  }
  if (unknown.length > 0)
    session.notes.add(`No symbols are listed for what cannot be read or parsed, now or then (${some(unknown)}).`);
  const unparsed = sources.filter((file) => readerFor(file, "ast") !== "ast");
  if (unparsed.length > 0)
    session.notes.add(`The symbols of ${some(unparsed)} are found by patterns, which can miss or misjudge some.`);
  return { changed, added: filesWith(/A/), deleted: filesWith(/D/), symbols };
}

async function printsIn(session: Session, file: string, text: string | undefined): Promise<SymbolPrints | undefined> {
  if (text === undefined || text.length > session.config().limits.maxFileBytes) return undefined;
  const lines = new LineMap(text, file);
  const { reader, symbols } = await outlineOf(session, { file, text, lines, lineCount: lines.count, sha256: "" });
  return reader === readerFor(file, "ast") ? printsOf(lines, symbols) : undefined;
}
