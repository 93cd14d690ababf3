import { setImmediate as nextTurn } from "node:timers/promises";
import { decodeText, ifPossible, isBinary, pathMatcher, readFile, readStart, statsOf } from "@rie/files";
import { isMiss, type Miss, resolveScope, traitsOf } from "@rie/indexer";
import { anyOf, count, LineMap, some } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { defaultLimit, type Paging } from "../../text/paging.ts";
import { filesAt } from "../reading/folder-files.ts";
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

/** Lockfiles and the like come last, or their lines would fill the page. */
const bulk = /(?:[.-]lock(?:file|\.json|\.yaml)?|shrinkwrap\.json|\.(?:sum|map|snap|svg|min\.\w+))$/;

/** It reads the disk, since the index holds only sources. */
export async function textMatches(session: Session, input: Input): Promise<TextMatches | Miss> {
  const inScope = await filesOf(session, input.scope);
  if (isMiss(inScope)) return inScope;
  const files = inScope.toSorted((a, b) => Number(bulk.test(a)) - Number(bulk.test(b)));
  const pattern = new RegExp(anyOf([input.text]).replace(/\r?\n/g, "\\r?\\n"), input.ignore_case ? "gi" : "g");
  const { maxFileBytes } = session.config().limits;
  const { limit = defaultLimit, offset = 0 } = input;
  const matches: TextMatches["matches"] = [];
  const unread: string[] = [];
  const counts = { total: 0, files: 0, files_searched: 0 };
  for (const [position, file] of files.entries()) {
    if (position % filesPerTurn === 0) await nextTurn();
    session.signal.throwIfAborted();
    const place = `${session.root}/${file}`;
    const fits = (statsOf(place)?.size ?? 0) <= maxFileBytes;
    const text = ifPossible(() => decodeText(fits ? readFile(place) : readStart(place, 8000)));
    if (text !== undefined && isBinary(text)) continue;
    if (text === undefined || !fits) {
      unread.push(file);
      continue;
    }
    counts.files_searched++;
    if (text.search(pattern) < 0) continue;
    counts.files++;
    // Only the page is kept, since a short text may stand on millions of lines.
    for (const match of matchesIn(file, text, pattern))
      if (counts.total++ >= offset && (limit === 0 || matches.length < limit)) matches.push(match);
  }
  return {
    matches,
    ...counts,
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
async function filesOf(session: Session, scope = "."): Promise<string[] | Miss> {
  const entry = readablePath(session.root, scope);
  if (entry) return filesAt(session, entry);
  const inScope = scope.includes("*") ? pathMatcher([scope]) : resolveScope(await session.index("none"), scope);
  if (isMiss(inScope)) return inScope;
  const files = (await filesAt(session, { file: "", isFolder: true })).filter(inScope);
  return files.length > 0
    ? files
    : { target: scope, file_indexed: false, similar_names: [], reason: `No file matches "${scope}".` };
}
