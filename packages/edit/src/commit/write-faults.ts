import fs from "node:fs";
import path from "node:path";
import { ancestorsOf, isRefusal, listed, type Refusal, systemErrorCode } from "@rie/model";
import { entryPath } from "./guard-path.ts";

/** Why some writes cannot form one batch, whatever the files hold. Nothing, for `after`, is a deletion. */
export function faultIn(
  root: string,
  writes: readonly { readonly file: string; readonly after: Buffer | undefined }[],
): Refusal | undefined {
  const seen = new Set<string>();
  const created = new Set(writes.filter(({ after }) => after).map(({ file }) => file));
  for (const { file } of writes) {
    const target = entryPath(root, file);
    if (isRefusal(target)) return target;
    if (target !== file) return { refused: `${file} leads to ${target}. Name that file instead.` };
    if (seen.has(file)) return { refused: `${file} comes twice in one batch.` };
    seen.add(file);
    const above = ancestorsOf(file).find((folder) => created.has(folder));
    if (above) return { refused: `${file} lies below ${above}, which the same batch writes as a file.` };
  }
  return undefined;
}

/** The system would let these files be replaced or deleted, since that asks only their folder. Their mode is a wish all the same. */
export function readOnlyFault(root: string, writes: readonly { readonly file: string }[]): Refusal | undefined {
  const locked = writes
    .map(({ file }) => file)
    .filter((file) => isReadOnly(path.join(root, file)))
    .sort();
  if (locked.length === 0) return undefined;
  const [is, it] = locked.length > 1 ? ["are", "them"] : ["is", "it"];
  const command = process.platform === "win32" ? "attrib -r" : "chmod u+w";
  return {
    refused: `${listed(locked, 20)} ${is} read-only, so nothing was written. Make ${it} writable (${command}), and repeat the call.`,
  };
}

function isReadOnly(place: string): boolean {
  try {
    const stats = fs.lstatSync(place);
    if (!stats.isFile()) return false;
    fs.accessSync(place, fs.constants.W_OK);
    // Root has access whatever the mode says.
    return (stats.mode & fs.constants.S_IWUSR) === 0;
  } catch (error) {
    return systemErrorCode(error) === "EACCES" || systemErrorCode(error) === "EPERM";
  }
}
