import fs from "node:fs";
import path from "node:path";
import { type Refusal, systemErrorCode } from "@rie/model";

/** The system would let these files be replaced or deleted, since that asks only their folder. Their mode is a wish all the same. */
export function readOnlyFault(root: string, files: readonly string[]): Refusal | undefined {
  const locked = files.filter((file) => isReadOnly(path.join(root, file))).sort();
  if (locked.length === 0) return undefined;
  const names = `${locked.slice(0, 20).join(", ")}${locked.length > 20 ? ` and ${locked.length - 20} more` : ""}`;
  const [is, it] = locked.length > 1 ? ["are", "them"] : ["is", "it"];
  const command = process.platform === "win32" ? "attrib -r" : "chmod u+w";
  return {
    refused: `${names} ${is} read-only, so nothing was written. Make ${it} writable (${command}), and repeat the call.`,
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
