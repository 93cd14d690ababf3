import type { Index } from "@rie/indexer";
import { ancestorsOf, compareText, directoryOf, groupBy, type Load, type SourceImport } from "@rie/model";

/** A graph as it is drawn: one node for each file, directory or package, and one link for each pair that imports. */
export interface OutlineGraph {
  /** `files` counts those in scope, so it is 0 for a node that is only imported from there. The root is ".". */
  readonly nodes: { readonly name: string; readonly files: number }[];
  readonly links: OutlineLink[];
}

/** With the number of imports of each load. */
export interface OutlineLink extends Readonly<Record<Load, number>> {
  readonly from: string;
  readonly to: string;
}

export interface Collapse {
  readonly collapse?: "directories" | "packages" | undefined;
  /** Of directories, from the root. */
  readonly depth?: number | undefined;
}

/** Imports inside a directory or package are left out. */
export function outlineGraph(
  index: Index,
  files: readonly string[],
  edges: readonly SourceImport[],
  { collapse, depth }: Collapse,
): OutlineGraph {
  const packages = new Set(index.layout.packageDirectories);
  const nodeOf = (file: string): string => {
    if (collapse === "packages") return ancestorsOf(file).find((folder) => packages.has(folder)) || ".";
    return collapse ? directoryOf(file).split("/").slice(0, depth).join("/") || "." : file;
  };
  const ends = edges.map(({ from, target, load }) => ({ from: nodeOf(from), to: nodeOf(target.file), load }));
  const between = ends.filter(({ from, to }) => !collapse || from !== to);
  const links = Array.from(groupBy(between, ({ from, to }) => `${from}\0${to}`).values(), (same): OutlineLink => {
    const link = { from: same[0].from, to: same[0].to, runtime: 0, lazy: 0, erased: 0 };
    for (const { load } of same) link[load]++;
    return link;
  });
  const members = groupBy(files, nodeOf);
  const names = [...new Set([...members.keys(), ...links.map(({ to }) => to)])].sort();
  return {
    nodes: names.map((name) => ({ name, files: members.get(name)?.length ?? 0 })),
    links: links.sort((a, b) => compareText(a.from, b.from) || compareText(a.to, b.to)),
  };
}
