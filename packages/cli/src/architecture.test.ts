// Invariant 1: imports follow the boundaries in rie.config.json, and RIE has no runtime cycle. RIE's own graph is the judge.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository } from "../../../fixtures/repository.ts";

const isTest = (file: string): boolean => /\.(?:test|fixture)\./.test(file);

test("imports follow the package table and the engine's folder order, and make no runtime cycle", async () => {
  const root = fileURLToPath(new URL("../../..", import.meta.url));
  const repository = await open(root, { stateDir: createRepository({}) });
  const graph = await repository.call("dependency_graph", { scope: "packages", limit: 0 });
  const isSource = (file: string): boolean => /^packages\/[^/]+\/src\//.test(file) && !isTest(file);
  const edges = graph.edges?.filter(({ from }) => isSource(from)) ?? [];
  const packageOf = (file: string): string => file.split("/")[1] ?? "";
  const crossing = edges.filter(({ from, to }) => packageOf(from) !== packageOf(to));
  const packages = fs.readdirSync(`${root}/packages`).filter((name) => !name.startsWith("."));
  const { boundaries } = JSON.parse(fs.readFileSync(`${root}/rie.config.json`, "utf8"));
  const { violations, rules, notes } = await repository.call("check_boundaries");

  expect([violations, rules, notes.filter((note) => note.includes("rie.config.json"))]).toEqual([
    [],
    boundaries.length,
    [],
  ]);
  expect(crossing.filter(({ to, statement }) => !statement.includes(`"@rie/${packageOf(to)}`))).toEqual([]);
  expect((await repository.call("find_circular_dependencies")).groups).toEqual([]);
  expect(graph.unresolved).toEqual([]);
  expect(boundaries.map(({ from }) => from[0])).toEqual(
    expect.arrayContaining(packages.map((name) => `packages/${name}/src/**/*.ts`)),
  );
  const onDisk = packages.flatMap((name) =>
    fs.readdirSync(`${root}/packages/${name}/src`, { recursive: true, encoding: "utf8" }),
  );
  expect(graph.files?.filter(isSource)).toHaveLength(
    onDisk.filter((file) => /\.(?:ts|java)$/.test(file) && !isTest(file)).length,
  );
  expect(crossing.length).toBeGreaterThan(50);
});

test("the command starts without loading the compiler's client", () => {
  const dist = fileURLToPath(new URL("../dist/", import.meta.url));
  const read = (name: string): string => fs.readFileSync(dist + name, "utf8");
  const atStart = new Set(["bin.js"]);
  for (const name of atStart)
    for (const [, chunk] of read(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)) atStart.add(chunk as string);
  const withClient = fs
    .readdirSync(dist)
    .filter((name) => name.endsWith(".js") && /\bSnapshot\w*=class/.test(read(name)));
  expect([atStart.size > 1, withClient.length > 0]).toEqual([true, true]);
  expect(withClient.filter((name) => atStart.has(name))).toEqual([]);
});
