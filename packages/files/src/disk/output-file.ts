import fs from "node:fs";
import path from "node:path";
import { isTsOrJsFile, RieError, systemErrorCode } from "@rie/model";

/** Refuses, before any work is done, a path where a slip of the hand would cost somebody's file. */
export function checkOutput(file: string): void {
  const folder = path.dirname(file);
  if (path.basename(folder) === ".rie" && fs.lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new RieError("bad_input", `${folder} is a symbolic link, which RIE does not follow.`, "Remove it.");
  const isSpecial = fs.existsSync(file) && !fs.statSync(file).isFile();
  if (!isSpecial && !isTsOrJsFile(file) && !/\.jsonc?$/.test(file)) return;
  const cause = isSpecial ? "is not a plain file" : "is named like a source or config file";
  throw new RieError("bad_input", `The output ${file} ${cause}.`, "Choose another name.");
}

/** Writes a whole file or nothing, so that a build cache never picks up half of one. Returns its size. */
export function writeOutput(file: string, chunks: Iterable<Uint8Array | string>): number {
  const partial = `${file}.${process.pid}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    // A link of that name may have come with a clone.
    fs.rmSync(partial, { force: true });
    fs.writeFileSync(partial, "", { flag: "wx" });
    for (const chunk of chunks) fs.appendFileSync(partial, chunk);
    fs.renameSync(partial, file);
    return fs.statSync(file).size;
  } catch (cause) {
    if (fs.existsSync(partial)) fs.rmSync(partial);
    const code = systemErrorCode(cause);
    if (!code || !/^E[A-Z]+$/.test(code)) throw cause;
    const hint = "Check the path, its permissions and the free space.";
    throw new RieError("bad_input", `Cannot write ${file} (${code}).`, hint, { cause });
  }
}
