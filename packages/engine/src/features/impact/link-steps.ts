import type { Index } from "@rie/indexer";
import { linksOf } from "@rie/indexer/links";
import type { Link } from "@rie/model";
import type { Code } from "../calls/calls.ts";
import { codeAt, codeOf } from "./hit.ts";

/** The links by which code loads a file. What a bundler or a workflow is told to load is no code's business. */
export function loadsOf(index: Index, file: string): Link[] {
  return linksOf(index)
    .to(file)
    .filter(({ from, kind }) => kind !== "config" && kind !== "migration" && index.graph.has(from));
}

/** The code that holds a link's text. Where a convention joins two files, that is all of the one that loads. */
export function codeBehind(index: Index, { from, line, spelling }: Link): Code[] {
  if (spelling || line > 1) return codeAt(index, from, line);
  return [{ file: from }, ...[...index.symbolsIn(from).values()].map(codeOf)];
}

/** Whether a link shows the way from its target as well as an import would. A framework may read a dotted name anywhere. */
export function isTraced({ kind, spelling }: Link): boolean {
  return (kind === "path" || kind === "pattern") && spelling !== undefined && spelling.form !== "dotted";
}
