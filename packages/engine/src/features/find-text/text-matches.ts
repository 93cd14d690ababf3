import { setImmediate as nextTurn } from "node:timers/promises";
import { decodeText, ifPossible, isBinary, readFile, statsOf } from "@rie/files";
import { isMiss, type Miss, resolveScope, traitsOf } from "@rie/indexer";
import { anyOf, count, isInside, LineMap, some } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { type Paging, page } from "../../text/paging.ts";
import { readablePath } from "../reading/readable-path.ts";

export interface TextMatches {
  /** One for each line on which a match starts. */
  readonly matches: { readonly file: string; readonly line: number; readonly text: string }[];
  readonly total: number;
  /** How many files hold it. */
  readonly files: number;
  readonly files_searched: number;
  readonly notes: string[];
}

interface Input extends Paging {
  readonly text: string;
  readonly scope?: string | undefined;
  readonly ignore_case: boolean;
}

const filesPerTurn = 500;

/** It reads the disk, since the index holds only sources. */
export async function textMatches(session: Session, input: Input): Promise<TextMatches | Miss> {
  const inScope = await scopeOf(session, input.scope);
  if (isMiss(inScope)) return inScope;
  const files = (await session.indexer.setup()).layout.allFiles().filter(inScope);
  const pattern = new RegExp(anyOf([input.text]).replace(/\r?\n/g, "\\r?\\n"), input.ignore_case ? "gi" : "g");
  const { maxFileBytes } = session.config().limits;
  const matches: TextMatches["matches"] = [];
  const unread: string[] = [];
  for (const [position, file] of files.entries()) {
    if (position % filesPerTurn === 0) await nextTurn();
    session.signal.throwIfAborted();
    const place = `${session.root}/${file}`;
    const fits = (statsOf(place)?.size ?? 0) <= maxFileBytes;
    const text = fits ? ifPossible(() => decodeText(readFile(place))) : undefined;
    if (text === undefined) unread.push(file);
    else if (text.search(pattern) >= 0 && !isBinary(text))
      for (const match of matchesIn(file, text, pattern)) matches.push(match);
  }
  return {
    matches: page(matches, input),
    total: matches.length,
    files: new Set(matches.map(({ file }) => file)).size,
    files_searched: files.length - unread.length,
    notes:
      unread.length > 0
        ? [`${count(unread.length, "file")} not searched, as too large or unreadable (${some(unread)}).`]
        : [],
  };
}

function* matchesIn(file: string, text: string, pattern: RegExp): Iterable<TextMatches["matches"][number]> {
  const lines = new LineMap(text, traitsOf(file));
  let last = 0;
  for (const { index } of text.matchAll(pattern)) {
    const line = lines.lineAt(index);
    if (line > last) yield { file, line, text: lines.excerpt(line, index - lines.startOf(line) + 1) };
    last = line;
  }
}

/** A path on disk need hold no source. The index is asked only for one that is written another way. */
async function scopeOf(session: Session, scope: string | undefined): Promise<((file: string) => boolean) | Miss> {
  const entry = readablePath(session.root, scope ?? ".");
  return entry ? (file) => isInside(file, entry.file) : resolveScope(await session.index("none"), scope);
}
