import path from "node:path";
import { decodeText, hashOf, readFile, stampOf } from "@rie/files";
import { traitsOf } from "@rie/indexer";
import { RieError, systemErrorCode, toSlashes, withLineFeeds } from "@rie/model";
import { orFailure } from "../../session/storage/state-file.ts";
import { readablePath } from "../reading/readable-path.ts";

/** No note, mark or plan is about a larger one. */
const mostBytes = 64_000_000;

/** The path from the root of the file that `target` names in full, if there is one. It may be of any type. */
export function fileOnDisk(root: string, target: string): string | undefined {
  const entry = readablePath(root, target.trim());
  return entry?.isFolder ? undefined : entry?.file;
}

/** A path as an edit takes it, which is exact. The file need not exist. */
export function editedPath(root: string, file: string): string {
  return toSlashes(path.relative(root, path.resolve(root, toSlashes(file))));
}

/** With line feeds for line ends. Nothing for a file that is gone, or that has become one that may not be read. */
export function textOnDisk(root: string, file: string): string | undefined {
  try {
    const found = orFailure(() => fileOnDisk(root, file));
    if (typeof found !== "string" || stampOf(path.join(root, found)).size > mostBytes) return undefined;
    return withLineFeeds(decodeText(readFile(path.join(root, found))), traitsOf(file)).replaceAll("\r\n", "\n");
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return undefined;
  }
}

/** For a file that something is about to be tied to. */
export function hashOnDisk(root: string, file: string): string {
  const text = textOnDisk(root, file);
  if (text !== undefined) return hashOf(text);
  throw new RieError("bad_input", `${file} cannot be read.`, "Check its permissions, and that it is under 64 MB.");
}
