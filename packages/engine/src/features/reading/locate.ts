import {
  ambiguous,
  type Index,
  isMiss,
  looksLikePath,
  type Miss,
  resolveFile,
  resolveTarget,
  resolveToFile,
  traitsOf,
} from "@rie/indexer";
import { type LineSpan, RieError, type SymbolFact, symbolName } from "@rie/model";
import type { Session } from "../../session/session.ts";
import { printable } from "../../text/printable.ts";
import { entriesOf } from "./folder-files.ts";
import { declaredByPattern, otherFilesEndingIn } from "./other-files.ts";
import { readablePath } from "./readable-path.ts";

/** A file, and what a target names in it. */
export interface Located {
  readonly file: string;
  readonly key?: string | undefined;
  /** That symbol, when it was found in the index. */
  readonly indexed?: SymbolFact | undefined;
  readonly line?: number | undefined;
  readonly range?: LineSpan | undefined;
}

const roomForEntries = 6000;

/** Any target, or `path:10-40`. The index is asked only when the path is not on disk as it is written. */
export async function locate(session: Session, given: string): Promise<Located | Miss> {
  const target = given.trim();
  const [, path = target, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(target) ?? [];
  const lines = linesOf(first, last);
  const atHashes = [...target.matchAll(/#/g)].map(({ index }) => ({
    file: target.slice(0, index),
    key: target.slice(index + 1),
  }));
  for (const reading of [{ file: target }, { file: path, ...lines }, ...atHashes]) {
    const entry = readablePath(session.root, reading.file);
    if (entry && !entry.isFolder) return { ...reading, file: entry.file };
  }
  if (first === undefined) {
    const folder = readablePath(session.root, target);
    // A bare word that names a symbol too means that.
    if (folder && /[\\/]|^\./.test(target)) return folderMiss(session, target, folder.file);
    const found = await inIndex(session, target);
    if (!isMiss(found) || found.candidates) return found;
    if (folder) return folderMiss(session, target, folder.file);
    const index = await withIndex(session, target, (one) => one);
    const declared = isMiss(index) || looksLikePath(target) ? [] : await declaredByPattern(index, target);
    if (declared.length > 1) return ambiguous(target, declared.map(symbolName), "symbols");
    if (declared[0]) return { ...declared[0], file: checked(session, declared[0].file) };
    const { file, key } = atHashes[0] ?? { file: target, key: undefined };
    const other = await withIndex(session, target, (index) => outsideIndex(index, file, found));
    return isMiss(other) ? other : { file: checked(session, other), key };
  }
  const file = await locateFile(session, path);
  return isMiss(file) ? { ...file, target } : { file, ...lines };
}

/** A path, or a unique end of one. */
export async function locateFile(session: Session, target: string): Promise<string | Miss> {
  const entry = readablePath(session.root, target.trim());
  if (entry) return entry.isFolder ? noFile(target, `"${target}" is a folder. Name a file.`) : entry.file;
  const found = await withIndex(session, target, (index) => {
    const file = resolveFile(index, target);
    return isMiss(file) && !file.candidates ? outsideIndex(index, target, file) : file;
  });
  return isMiss(found) ? found : checked(session, found);
}

/** What the index makes of a target. It knows every file's symbols, and what a barrel passes on. */
export async function inIndex(session: Session, target: string): Promise<Located | Miss> {
  const found = await withIndex(session, target, (index): Located | Miss => {
    const place = resolveTarget(index, target);
    if (!isMiss(place)) return { file: place.file, key: place.symbol?.key, indexed: place.symbol };
    // A bare word may also be a file without its ending.
    const file = place.candidates ? place : resolveToFile(index, target);
    return isMiss(file) ? file : { file };
  });
  return isMiss(found) ? found : { ...found, file: checked(session, found.file) };
}

function linesOf(first: string | undefined, last: string | undefined): Pick<Located, "line" | "range"> {
  if (first === undefined) return {};
  return last === undefined ? { line: Number(first) } : { range: [Number(first), Number(last)] };
}

function outsideIndex(index: Index, path: string, miss: Miss): string | Miss {
  // Outside the index, such a file would be build output.
  const files = traitsOf(path).modulePaths?.bundled ? [] : otherFilesEndingIn(index, path);
  return files.length > 1 ? ambiguous(path, files, "files") : (files[0] ?? miss);
}

async function withIndex<T>(session: Session, target: string, ask: (index: Index) => T): Promise<T | Miss> {
  try {
    return ask(await session.index("imports"));
  } catch (error) {
    if (!(error instanceof RieError) || error.code !== "no_sources") throw error;
    return noFile(target, `There is no file "${target}". Give its path from the root.`);
  }
}

/** An indexed file may be a link that leads elsewhere. */
function checked(session: Session, file: string): string {
  readablePath(session.root, file);
  return file;
}

async function folderMiss(session: Session, target: string, folder: string): Promise<Miss> {
  const entries = await entriesOf(session, folder);
  if (entries.length === 0) return noFile(target, `"${target}" is a folder, with nothing in it that RIE reads.`);
  let room = roomForEntries;
  const candidates = entries.filter((entry) => {
    room -= printable(entry).length + 3;
    return room >= 0;
  });
  const rest = room < 0 ? ` These are the first ${candidates.length} of its ${entries.length} entries.` : "";
  return { target, file_indexed: false, candidates, reason: `"${target}" is a folder.${rest}` };
}

function noFile(target: string, reason: string): Miss {
  return { target, file_indexed: false, similar_names: [], reason };
}
