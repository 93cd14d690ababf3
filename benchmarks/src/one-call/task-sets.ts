import fs from "node:fs";
import path from "node:path";
import { type Category, categories, generateTasks, parseTaskFile, sourcesMatch, type TaskFile } from "@rie/oracle";
import { writeJson } from "../corpora/write-file.ts";

/** typeorm has no runtime cycle, and element has too many uninstalled packages for its types to be known. */
const categoriesOf: Readonly<Record<string, readonly Category[]>> = {
  element: ["cycle", "path", "trap"],
  typeorm: ["path", "trap", "impact", "callers"],
};

/** A corpus's tasks, kept in `directory` because making them takes minutes. */
export function taskSet(directory: string, name: string, root: string): TaskFile {
  const stored = path.join(directory, `${name}.json`);
  const file = fs.existsSync(stored) ? parseTaskFile(fs.readFileSync(stored, "utf8"), stored) : undefined;
  if (file && sourcesMatch(file, root)) return file;
  console.error(`Generating the tasks of ${name} in ${stored}`);
  const made = generateTasks(root, { count: 20, categories: categoriesOf[name] ?? categories });
  writeJson(stored, made);
  return made;
}
