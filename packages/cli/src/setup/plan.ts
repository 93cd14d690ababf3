import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@rie/files";
import { systemErrorCode } from "@rie/model";
import { type Part, type State, unusable } from "./part.ts";
import type { Project } from "./project.ts";

/** What becomes of one part's file. Nothing, for a text, stands for a file that is not there. */
export interface Change {
  readonly part: Part;
  /** The file itself, with links followed. */
  readonly place: string;
  /** As it was found. A link that leads `outside` the repository is not followed. */
  readonly state: State | "outside";
  readonly before?: string | undefined;
  readonly after?: string | undefined;
}

export function planAdding(project: Project, parts: readonly Part[]): Change[] {
  return onDisk(project, parts).map(({ part, place, isOutside }) => {
    if (isOutside) return { part, place, state: "outside" };
    const before = decoded(part, bytesAt(place));
    const state = before === undefined ? "absent" : part.stateIn(before);
    if (state !== "absent" && state !== "outdated") return { part, place, state, before, after: before };
    checkWritable(part, place);
    return { part, place, state, before, after: part.added(state === "absent" ? before : part.removed(before ?? "")) };
  });
}

export function planRemoving(project: Project, parts: readonly Part[]): Change[] {
  return onDisk(project, parts).flatMap(({ part, place, isOutside }): Change[] => {
    const bytes = isOutside ? undefined : bytesAt(place);
    // A file that never names RIE may be as broken as it likes.
    if (!bytes || !/\brie\b/.test(bytes.toString("latin1").replaceAll("\0", ""))) return [];
    const before = decoded(part, bytes) ?? "";
    const state = part.stateIn(before);
    if (state === "absent") return [];
    if (state === "foreign") return [{ part, place, state, before, after: before }];
    checkWritable(part, place);
    return [{ part, place, state, before, after: part.removed(before) }];
  });
}

/** Two names of one file count once. */
function onDisk(
  { root, checkout }: Project,
  parts: readonly Part[],
): { part: Part; place: string; isOutside: boolean }[] {
  const homes = checkout ? [checkout.top, checkout.gitFolder] : [root];
  const places = parts.map(({ file }) => realPlace(path.resolve(root, file)));
  return parts.flatMap((part, at) => {
    const place = places[at] as string;
    const isOutside = homes.every((home) => pathBelow(realPlace(home), place) === undefined);
    return places.indexOf(place) === at ? { part, place, isOutside } : [];
  });
}

/** The file, or what a link leads to, need not exist. */
function realPlace(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    const isMissing = systemErrorCode(error) === "ENOENT" || systemErrorCode(error) === "ENOTDIR";
    if (!isMissing || path.dirname(file) === file) throw error;
  }
  const folder = realPlace(path.dirname(file));
  const place = path.join(folder, path.basename(file));
  const isLink = isFolder(folder) && fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPlace(path.resolve(folder, fs.readlinkSync(place))) : place;
}

function bytesAt(place: string): Buffer | undefined {
  return fs.existsSync(place) && fs.statSync(place).isFile() ? fs.readFileSync(place) : undefined;
}

function decoded({ file }: Part, bytes: Buffer | undefined): string | undefined {
  if (bytes && (bytes.includes(0) || !isUtf8(bytes))) {
    const line =
      bytes
        .toString()
        .split("\n")
        .findIndex((text) => /[\0\uFFFD]/.test(text)) + 1;
    throw unusable(`${file}:${line}`, "not UTF-8 text");
  }
  return bytes?.toString();
}

/** Before the first file changes, so that none does. */
function checkWritable({ file }: Part, place: string): void {
  let nearest = place;
  while (!fs.existsSync(nearest)) nearest = path.dirname(nearest);
  if (nearest === place && !fs.statSync(place).isFile()) throw unusable(file, "not a file");
  if (nearest !== place && !isFolder(nearest)) throw unusable(file, `${path.basename(nearest)} is not a folder`);
  try {
    fs.accessSync(nearest, fs.constants.W_OK);
  } catch (error) {
    throw unusable(file, `it may not be written (${systemErrorCode(error)})`);
  }
}

function isFolder(place: string): boolean {
  return fs.existsSync(place) && fs.statSync(place).isDirectory();
}
