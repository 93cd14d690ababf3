import {
  type ChangeSet,
  count,
  type ImportFact,
  type ImportGraph,
  isSourceImport,
  some,
  type Warning,
} from "@rie/model";
import { algebraicConnectivity } from "../topology/graph/spectrum.ts";
import { type Component, connectedComponents } from "../topology/graph/undirected.ts";
import type { ImportChanges } from "./import-changes.ts";

/** The share of connectivity whose loss is sharp. Taking away one of two bridges loses a little less than half. */
const sharpDrop = 0.3;

/** A piece that breaks off counts from this many files, and this share of the whole. A file that falls out of use does not. */
const [leastPiece, leastShare] = [2, 0.05];

/** Warns when an edit leaves the files around it much more loosely joined. It costs nothing unless an import or a file goes. */
export function fragility(
  graph: ImportGraph,
  { changes }: ChangeSet,
  { now, originOf, graphAfter }: ImportChanges,
): Warning[] {
  const targetsOf = (facts: readonly ImportFact[]): string[] =>
    facts.filter(isSourceImport).map(({ target }) => target.file);
  const loosened = [...now].flatMap(([file, facts]) => {
    const [origin = "", kept] = [originOf(file), new Set(targetsOf(facts).map(originOf))];
    return targetsOf(graph.importsOf(origin)).some((target) => !kept.has(target)) ? origin : [];
  });
  const touched = new Set([
    ...loosened,
    ...changes.flatMap(({ before, after }) => (before && !after && graph.has(before.file) ? before.file : [])),
  ]);
  if (touched.size === 0) return [];

  const later = componentsOf(graphAfter());
  return componentsOf(graph)
    .filter(({ nodes }) => nodes.some((file) => touched.has(file)))
    .flatMap(({ nodes, neighbours }): Warning[] => {
      const members = new Set(nodes);
      const least = Math.max(leastPiece, leastShare * nodes.length);
      const [main, piece] = later.filter(
        (part) => part.nodes.filter((file) => members.has(originOf(file) ?? "")).length >= least,
      );
      if (!main) return [];
      const [before, after] = [algebraicConnectivity(neighbours), piece ? 0 : algebraicConnectivity(main.neighbours)];
      if (after > before * (1 - sharpDrop)) return [];
      const how = piece
        ? `${count(piece.nodes.length, "file")} (${some(piece.nodes)}) no longer join the rest`
        : "Fewer imports now hold them together";
      const message = `The connectivity (λ2) of ${count(nodes.length, "file")} drops from ${Number(before.toPrecision(3))} to ${Number(after.toPrecision(3))}. ${how}.`;
      return [{ kind: "fragility", message, before, after }];
    });
}

function componentsOf(graph: ImportGraph): Component[] {
  const links = graph
    .allImports()
    .filter(isSourceImport)
    .map(({ from, target }) => [from, target.file] as const);
  return connectedComponents(graph.files, links);
}
