import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ancestorsOf, toSlashes, type UnsavedFiles } from "@rie/model";
import { join } from "../disk/paths.ts";
import { namesIn, statsOf } from "../disk/read.ts";

/**
 * Lends a temporary folder that looks as `root` would with some texts, for a program that only believes the disk.
 * All else in their folders is a link to the real thing. A folder that holds only deleted files is left out.
 */
export async function withMirror<T>(root: string, texts: UnsavedFiles, use: (root: string) => Promise<T>): Promise<T> {
  const parent = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "rie-mirror-")));
  const mirror = toSlashes(path.join(parent, path.basename(root)));
  try {
    const folders = new Set(["", ...[...texts.keys()].flatMap(ancestorsOf)]);
    const place = (file: string): string => {
      fs.mkdirSync(path.dirname(`${mirror}/${file}`), { recursive: true });
      return `${mirror}/${file}`;
    };
    fs.mkdirSync(mirror);
    // All texts are written before the first link is made, so that none is written through one.
    for (const [file, text] of texts) if (text !== undefined) fs.writeFileSync(place(file), text);
    for (const folder of folders) {
      for (const entry of namesIn(`${root}/${folder}`).map((name) => join(folder, name))) {
        if (texts.has(entry) || folders.has(entry) || fs.existsSync(`${mirror}/${entry}`)) continue;
        const stats = statsOf(`${root}/${entry}`);
        // Windows lets anyone link a folder, but not a file.
        if (process.platform === "win32" && stats?.isFile()) fs.copyFileSync(`${root}/${entry}`, place(entry));
        else if (stats) fs.symlinkSync(`${root}/${entry}`, place(entry), "junction");
      }
    }
    return await use(mirror);
  } finally {
    fs.rmSync(parent, { recursive: true, force: true, maxRetries: 5 });
  }
}
