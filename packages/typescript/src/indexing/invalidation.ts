import { posix } from "node:path";
import { type FileRecord, type ImportFact, type ImportGraph, isCompilerSource, isInside, type Stage } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import type { ShapeChange } from "../syntax/shape/compare-shapes.ts";

interface PendingChange {
  readonly file: string;
  readonly names: ReadonlySet<string> | "all";
  /** Whether the change has only passed through aliases, so that it can still decide an importer's erasure. */
  readonly byAlias: boolean;
}

/** The stage that each dependent of the changed files falls back to. */
export function dependentsOf(
  changes: ReadonlyMap<string, ShapeChange>,
  graph: ImportGraph,
  records: ReadonlyMap<string, FileRecord>,
): Map<string, Stage> {
  const everyFile = (stage: Stage): [string, Stage][] =>
    [...records.keys()].filter(isCompilerSource).map((file) => [file, stage]);
  if ([...changes.values()].includes("global")) return new Map(everyFile("none"));
  const { stages, declarers } = alongImports(changes, graph, records);
  return declarers.size > 0 ? new Map([...everyFile("imports"), ...stages]) : stages;
}

/**
 * A change travels along the imports that name it, and on from an importer only as far as the import shows in that
 * file's own shape. `declarers` are the files at which it passes into globals, and so beyond any import.
 */
export function alongImports(
  changes: ReadonlyMap<string, ShapeChange>,
  graph: ImportGraph,
  records: ReadonlyMap<string, FileRecord>,
): { stages: Map<string, Stage>; declarers: Set<string> } {
  const stages = new Map<string, Stage>();
  const declarers = new Set<string>();
  const queue: PendingChange[] = [];
  const sent = new Set<string>();
  const send = (file: string, names: PendingChange["names"], byAlias: boolean): void => {
    const key = `${file} ${byAlias} ${names === "all" ? "" : [...names]}`;
    if (!sent.has(key) && sent.add(key)) queue.push({ file, names, byAlias });
  };
  for (const [file, change] of changes) {
    if (change === "global") declarers.add(file);
    else if (change === "all" || change.size > 0) send(file, change, true);
  }
  for (const { file, names, byAlias } of queue) {
    for (const fact of graph.importersOf(file).filter((one) => takesAny(one, names))) {
      if (byAlias || !stages.has(fact.from)) stages.set(fact.from, byAlias ? "none" : "imports");
      if (fact.exposure === "bodies") continue;
      if (records.get(fact.from)?.reach !== "module") declarers.add(fact.from);
      send(fact.from, fact.form === "export-star" ? names : "all", byAlias && fact.exposure === "alias");
    }
  }
  return { stages, declarers };
}

export function takesAny(fact: ImportFact, names: PendingChange["names"]): boolean {
  return names === "all" || fact.names.some((name) => name === "*" || names.has(name));
}

/** The files with an import that may resolve anew because `added` files came or `removed` ones went. */
export function resolvingAnew(added: readonly string[], removed: readonly string[], graph: ImportGraph): Set<string> {
  const files = new Set(removed.flatMap((file) => graph.importersOf(file).map(({ from }) => from)));
  if (added.length + removed.length === 0) return files;
  const moved = [...added, ...removed];
  const stems = new Set(moved.map(importName));
  const segments = new Set(added.flatMap((file) => file.split("/").map(stemOf)));
  const mayChange = ({ from, specifier, target }: ImportFact): boolean => {
    const last = stemOf(specifier.slice(specifier.lastIndexOf("/") + 1));
    // A relative specifier may reach an index file without spelling its folder, as `..` and `./index` do.
    const place = specifier.startsWith(".") ? posix.join(from, "..", specifier, ".") : specifier;
    if (stems.has(last) || stems.has(importName(place))) return true;
    if (target.kind === "source" && stems.has(importName(target.file))) return true;
    if (target.kind === "unindexed") return moved.includes(target.file);
    if (target.kind === "unresolved" && target.paths.some((path) => moved.some((file) => isInside(file, path))))
      return true;
    if (specifier.startsWith(".")) return false;
    // An alias or a package's exports can put a specifier's words anywhere in a path.
    return (
      target.kind === "unresolved" ||
      specifier.split("/").some((part) => segments.has(stemOf(part)) && (target.kind !== "source" || part === last))
    );
  };
  for (const fact of graph.allImports()) if (isCompilerSource(fact.from) && mayChange(fact)) files.add(fact.from);
  return files;
}

/** The word that a specifier for this file ends in: its name, or its folder's for an index file. */
function importName(file: string): string {
  const [name = "", folder = ""] = file.split("/").map(stemOf).reverse();
  return name === "index" ? folder : name;
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\..*/, "").toLowerCase();
}

/** A package can declare globals, so the first import of one in a program, or the last, bears on all its files. */
export function loadsOtherPackages(
  { programs }: CompilerState,
  changed: readonly string[],
  before: ImportGraph,
  after: ImportGraph,
): boolean {
  const differIn = (files: readonly string[]): boolean => packagesOf(before, files) !== packagesOf(after, files);
  return differIn(changed) && programs.some(({ files }) => differIn(files));
}

function packagesOf(graph: ImportGraph, files: readonly string[]): string {
  const specifiers = new Set<string>();
  for (const file of files) {
    for (const { target, specifier } of graph.importsOf(file))
      if (target.kind === "package" && target.installed && !target.name.startsWith("node:")) specifiers.add(specifier);
  }
  return [...specifiers].sort().join();
}
