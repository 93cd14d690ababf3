// The disk as it is now, by absolute path. What must notice a later change reads through `Observations` instead.
import fs from "node:fs";
import path from "node:path";
import { systemErrorCode } from "@rie/model";
import { decodeText } from "../text.ts";
import { foldName } from "./paths.ts";
import { orAbsent } from "./stamp.ts";

/** Nothing for a file that is not there. */
export function readText(file: string): string | undefined {
  return orAbsent(() => decodeText(readFile(file)));
}

/** Throws the system's error, also for a file that is not there. */
export function readFile(file: string): Buffer {
  return fs.readFileSync(file);
}

/** The first bytes of a file. It throws as `readFile` does. */
export function readStart(file: string, bytes: number): Buffer {
  const descriptor = fs.openSync(file, "r");
  try {
    const start = Buffer.alloc(bytes);
    return start.subarray(0, fs.readSync(descriptor, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

export function exists(place: string | URL): boolean {
  return fs.existsSync(place);
}

/** Of what a link leads to. Nothing for what is not there, or cannot be reached. */
export function statsOf(place: string): fs.Stats | undefined {
  return ifPossible(() => fs.statSync(place, { throwIfNoEntry: false }));
}

/** None in a folder that is not there, or cannot be read. */
export function namesIn(folder: string): string[] {
  return ifPossible(() => fs.readdirSync(folder)) ?? [];
}

/** With links followed. Nothing for what is not there, or cannot be reached. */
export function existingPath(place: string): string | undefined {
  return ifPossible(() => fs.realpathSync.native(place));
}

/** The real path of `file` below `root`. Nothing if it is not there, or if its letter case leaves a choice. */
export function inAnyCase(root: string, file: string): string | undefined {
  let found = root;
  for (const part of file.split("/")) {
    const names = namesIn(found);
    const matches = names.includes(part) ? [part] : names.filter((name) => foldName(name) === foldName(part));
    if (matches.length !== 1) return undefined;
    found = path.join(found, ...matches);
  }
  return existingPath(found);
}

/** Nothing when the system declines. Any other error is a bug, and is thrown again. */
export function ifPossible<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (systemErrorCode(error) === undefined) throw error;
    return undefined;
  }
}
