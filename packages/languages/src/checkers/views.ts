import path from "node:path";
import { hashOf, join, namesIn, stampOf, statsOf } from "@rie/files";
import { ancestorsOf, isIndexed, type UnsavedFiles } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import type { TreeSitterLanguage } from "../define-language.ts";
import { filesByFamily } from "../indexing/families.ts";
import type { Driver, View } from "./checker.ts";
import { homesOf } from "./find-checker.ts";

const mostIgnoredFolders = 200;
const notGenerated = /^\.|^(?:node_modules|target|build|dist|vendor|testdata|venv|env|__pycache__)$/;

/** A language's sources with some unsaved files. */
export function viewOf(
  { records, store, layout }: TreeSitterIndex,
  { family, extensions, tooling }: TreeSitterLanguage,
  unsaved: UnsavedFiles = new Map(),
  changed: readonly string[] = [],
): View {
  const isOwn = (file: string): boolean => extensions.includes(path.extname(file));
  const all = filesByFamily(records).get(family) ?? [];
  const files = new Map(all.filter(isOwn).map((file) => [file, records.get(file)?.hash ?? ""]));
  const manifests = new Map(layout.familyManifests.get(family));
  for (const [file, text] of unsaved) {
    if (text === undefined) for (const known of [files, manifests]) known.delete(file);
    if (text !== undefined && isOwn(file)) files.set(file, hashOf(text));
    if (text !== undefined && tooling?.manifests?.test(file)) manifests.set(file, text);
  }
  return {
    files,
    changed: changed.filter(isOwn),
    manifests,
    foreign: all.filter((file) => !isOwn(file)),
    textOf: (file) => unsaved.get(file) ?? store.files.text(file) ?? "",
  };
}

export function keyOf({ files }: View): string {
  return hashOf([...files].sort().join());
}

/** Changes with what a checker reads beside the indexed sources: settings, libraries, and code that git ignores. */
export function environmentOf(
  { layout: { root }, records }: TreeSitterIndex,
  { extensions }: TreeSitterLanguage,
  { inputs, outsideInputs }: Driver,
  { files, manifests }: View,
): string {
  const folders = new Set(["", ...[...files.keys(), ...manifests.keys()].flatMap(ancestorsOf)]);
  const most = folders.size + mostIgnoredFolders;
  const indexed = new Set([...records.keys()].flatMap(ancestorsOf));
  const paths = outsideInputs?.(root, homesOf(manifests.keys())) ?? [];
  for (const folder of folders) {
    for (const name of namesIn(`${root}/${folder}`)) {
      const entry = join(folder, name);
      const record = records.get(entry);
      if ((record && isIndexed(record)) || indexed.has(entry)) continue;
      if (inputs.test(name) || extensions.includes(path.extname(name))) paths.push(`${root}/${entry}`);
      else if (folders.size < most && !notGenerated.test(name) && statsOf(`${root}/${entry}`)?.isDirectory())
        folders.add(entry);
    }
  }
  return hashOf(JSON.stringify([[...manifests], process.env.PATH, paths.map((one) => [one, stampOf(one).value])]));
}
