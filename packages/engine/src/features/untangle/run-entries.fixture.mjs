// Loads each file that stdin lists, and prints those that fail, at once or in a timer that they set.
import fs from "node:fs";
import { createRequire } from "node:module";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const failed = new Set();
const timers = [];
let current;
globalThis.use = (value) => {
  if (value === undefined) throw new Error("uninitialised");
  return value;
};
globalThis.setTimeout = (callback) => timers.push(callback);
Reflect.metadata = (key, value) => () => void (key === "design:returntype" || [value].flat().map(globalThis.use));
process.on("unhandledRejection", () => failed.add(current));

for (const [file, format] of JSON.parse(fs.readFileSync(0, "utf8"))) {
  current = file;
  try {
    if (format === "esm") await import(pathToFileURL(file));
    else createRequire(file)(file);
    for (const callback of timers) callback();
  } catch {
    failed.add(file);
  }
  timers.length = 0;
  await nextTurn();
}
console.log(JSON.stringify([...failed]));
