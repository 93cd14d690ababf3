// Invariant 1: imports follow the package table, and RIE has no runtime cycle. RIE's own graph is the judge.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createRepository } from "../../../fixtures/repository.ts";
import { open } from "./open.ts";

const mayImport: Record<string, readonly string[]> = {
  cli: ["mcp", "engine", "oracle", "viewer", "model"],
  mcp: ["engine", "model"],
  edit: ["indexer", "store", "syntax", "model"],
  engine: ["edit", "indexer", "store", "syntax", "model"],
  indexer: ["erasure", "syntax", "model"],
  store: ["model"],
  syntax: ["model"],
  erasure: [],
  model: [],
  oracle: [],
  viewer: [],
};

/** Each of the engine's folders depends only on those after it. */
const engineFolders = ["operations", "memory", "editing", "reading", "workspace", "text", "queries", "graph"];

test("imports follow the package table and the engine's folder order, and make no runtime cycle", async () => {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const repository = await open(root, { stateDir: createRepository({}) });
  const graph = await repository.call("dependency_graph", { scope: "packages", limit: 0 });
  const isSource = (file: string): boolean => /^packages\/[^/]+\/src\//.test(file);
  const edges = graph.edges?.filter(({ from }) => isSource(from)) ?? [];
  const packageOf = (file: string): string => file.split("/")[1] ?? "";
  const depthOf = (file: string): number => engineFolders.indexOf(file.split("/")[3] ?? "");
  const breaches = edges.filter(({ from, to, statement }) => {
    if (packageOf(from) !== packageOf(to))
      return !mayImport[packageOf(from)]?.includes(packageOf(to)) || !statement.includes(`"@rie/${packageOf(to)}`);
    return packageOf(from) === "engine" && depthOf(to) >= 0 && depthOf(to) < depthOf(from);
  });

  expect(breaches.map(({ from, to }) => `${from} > ${to}`)).toEqual([]);
  expect((await repository.call("find_circular_dependencies")).groups).toEqual([]);
  expect(graph.unresolved).toEqual([]);
  expect(fs.readdirSync(`${root}/packages`).sort()).toEqual(Object.keys(mayImport).sort());
  const onDisk = Object.keys(mayImport).flatMap((name) =>
    fs.readdirSync(`${root}/packages/${name}/src`, { recursive: true, encoding: "utf8" }),
  );
  expect(graph.files?.filter(isSource)).toHaveLength(onDisk.filter((file) => file.endsWith(".ts")).length);
  expect(edges.filter(({ from, to }) => packageOf(from) !== packageOf(to)).length).toBeGreaterThan(50);
});

test("the command starts without loading the compiler's client", () => {
  const dist = fileURLToPath(new URL("../dist/", import.meta.url));
  const read = (name: string): string => fs.readFileSync(dist + name, "utf8");
  const atStart = new Set(["bin.js"]);
  for (const name of atStart)
    for (const [, chunk] of read(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) atStart.add(chunk as string);
  const withClient = fs
    .readdirSync(dist)
    .filter((name) => name.endsWith(".js") && /Snapshot\w*=class/.test(read(name)));
  expect([atStart.size > 1, withClient.length > 0]).toEqual([true, true]);
  expect(withClient.filter((name) => atStart.has(name))).toEqual([]);
});
