import fs from "node:fs";
import path from "node:path";
import { StateDirectory } from "@rie/engine/internal";
import type { Change } from "./plan.ts";

const listName = "empty-folders";

/**
 * Writes the changes. A folder goes with its last file, unless it was there, empty, before `rie init`. That is the one
 * thing which the files cannot tell, and git does not carry it to another clone either, so `.rie` has a list of those.
 */
export function apply(root: string, changes: readonly Change[]): void {
  const directory = new StateDirectory(root);
  const found = directory.find();
  const list = found && path.join(found, listName);
  const emptyBefore = new Set(list && fs.existsSync(list) ? fs.readFileSync(list, "utf8").split("\n") : []);
  const known = emptyBefore.size;
  for (const { part, place, before, after } of changes) {
    if (after === before) continue;
    const folder = path.dirname(place);
    const name = path.relative(root, folder);
    if (after === undefined) {
      fs.rmSync(place);
      if (name !== "" && isEmpty(folder) && !emptyBefore.delete(name)) fs.rmdirSync(folder);
    } else {
      if (name !== "" && isEmpty(folder)) emptyBefore.add(name);
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(place, after, { mode: part.executable ? 0o777 : 0o666 });
    }
  }
  if (emptyBefore.size !== known) writeList(directory.ensure(), [...emptyBefore]);
}

function writeList(directory: string, names: readonly string[]): void {
  const list = path.join(directory, listName);
  fs.rmSync(list, { force: true });
  if (names.length > 0) fs.writeFileSync(list, names.join("\n"));
  else if (fs.readdirSync(directory).every((name) => /^(?:\.gitignore$|owner)/.test(name)))
    fs.rmSync(directory, { recursive: true });
}

function isEmpty(folder: string): boolean {
  return fs.existsSync(folder) && fs.readdirSync(folder).length === 0;
}
