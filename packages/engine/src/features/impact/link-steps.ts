import { backendOf, type Index, traitsOf } from "@rie/indexer";
import { linksOf } from "@rie/indexer/links";
import type { Link, SymbolFact } from "@rie/model";
import type { Code } from "../calls/calls.ts";
import { codeAt, codeOf } from "./hit.ts";

/** The links by which code loads a file. What a bundler or a workflow is told to load is no code's business. */
export function loadsOf(index: Index, file: string): Link[] {
  return linksOf(index)
    .to(file)
    .filter(({ from, kind }) => !["config", "migration", "setup", "fixture"].includes(kind) && index.graph.has(from));
}

/** Where a fixture is asked for. With none, any test may get it. */
export function requestsFor(index: Index, { file, key }: SymbolFact): Link[] {
  return linksOf(index)
    .to(file)
    .filter(({ kind, name }) => kind === "fixture" && name === key);
}

/** Whether a file is the mock of a source, whose users are all known. A library may load the mock of a package too. */
export function isTracedMock(index: Index, file: string): boolean {
  return loadsOf(index, file).some(({ kind, beside }) => kind === "mock" && beside !== undefined);
}

/** The code that holds a link's text. Where a convention joins two files, that is all of the one that loads. */
export function codeBehind(index: Index, { from, line, spelling }: Link): Code[] {
  if (spelling || line > 1) return codeAt(index, from, line);
  return [{ file: from }, ...[...index.symbolsIn(from).values()].map(codeOf)];
}

/**
 * Whether links show the way from a file as well as an import would. A framework may read a dotted name anywhere, a
 * script that reads a file need not be its only reader, and data in a folder is often found by other means too.
 */
export function isTraced(index: Index, file: string): boolean {
  if (isTracedMock(index, file) || loadsOf(index, file).some(({ kind }) => kind === "snapshot")) return true;
  return loadsOf(index, file).some(
    ({ from, kind, spelling }) =>
      (kind === "path" || (kind === "pattern" && backendOf(file) !== undefined)) &&
      spelling?.form !== "dotted" &&
      (index.graph.importersOf(from).length > 0 || index.hasRole(from, "test") || traitsOf(from).linksStatically),
  );
}
