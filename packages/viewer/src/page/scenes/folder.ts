import { groupBy } from "../group-by.ts";
import type { Model } from "../model.ts";
import { commonFolder, folderOf, isIn } from "../paths.ts";
import type { Route } from "../route.ts";
import { arrowsOf, type Card, fileCard, missing, type Scene } from "./scene.ts";

/** More files than this, beside folders, would crowd them out, and share one card. */
const mostLooseFiles = 12;

export function folderScene(model: Model, { view, at }: Route): Scene {
  if (!model.folders.has(at)) return missing(`There is no folder “${at}” in this graph.`);
  const files = [...model.files].filter((file) => (view === "files" ? folderOf(file) === at : isIn(file, at)));
  const cards = cardsIn(at, files, mostLooseFiles);
  const edges = files.flatMap((file) => model.edgesFrom(file));
  return { cards, arrows: arrowsOf(model, edges, cards), empty: "There are no files here." };
}

/** A card for each folder and file directly in `folder`. A folder that holds only another opens as that one. */
export function cardsIn(folder: string, files: readonly string[], mostLoose: number): Card[] {
  const prefix = folder === "" ? "" : `${folder}/`;
  const loose = files.filter((file) => folderOf(file) === folder);
  const nested = files.filter((file) => folderOf(file) !== folder);
  const children = groupBy(nested, (file) => file.slice(prefix.length).split("/")[0] ?? "");
  const folders = Array.from(children, ([name, members]): Card => {
    const at = commonFolder(members);
    const path = `${at}/`;
    return { kind: "folder", id: path, label: `${name}/`, path, files: members, opens: { view: "folder", at } };
  });
  if (folders.length === 0 || loose.length <= mostLoose)
    return [...folders, ...loose.map((file) => fileCard(file, file.slice(prefix.length)))];
  const [path, label] = [`${prefix}*`, looseLabel(folder.split("/").at(-1) ?? "")];
  return [...folders, { kind: "folder", id: path, label, path, files: loose, opens: { view: "files", at: folder } }];
}

export function looseLabel(folder: string): string {
  return `files in ${folder || "the root"}`;
}

/** Whether a file belongs under the `path` of a folder's card. */
export function isUnder(file: string, path: string): boolean {
  return path.endsWith("*") ? folderOf(file) === folderOf(path) : isIn(file, path.replace(/\/$/, ""));
}
