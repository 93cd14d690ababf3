// The rules that hold for every operation: targets, misses, ambiguity, proofs, lists, evidence and length.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";
import { type OperationName, operations, type Repository, renderResult } from "../index.ts";

const files = {
  "tsconfig.json": tsconfig(),
  "src/main.ts": `import { Loader } from "./core/Loader";\nexport function start() {\n  new Loader().load();\n}`,
  "src/core/Loader.ts": `import { start } from "../main";\nexport class Loader {\n  load() {\n    start();\n  }\n}`,
  "src/core/index.ts": `export * from "./Loader";\nexport function twin() {}`,
  "src/web/index.ts": `import type { Lone } from "../lone";\nexport function twin(lone: Lone) {}`,
  "src/lone.ts": `import { twin } from "./web";\nexport interface Lone {}\ntwin({});`,
};

type Ask = (target: string) => object;
const takingFiles: Partial<Record<OperationName, Ask>> = {
  find_related_files: (file) => ({ file }),
  find_cycle_through_file: (file) => ({ file }),
  dependency_path: (from) => ({ from, to: "src/main.ts" }),
  find_circular_dependencies: (scope) => ({ scope }),
  dependency_graph: (scope) => ({ scope }),
};
const takingSymbols: Partial<Record<OperationName, Ask>> = {
  find_symbol_references: (symbol) => ({ symbol }),
  trace_callers: (symbol) => ({ symbol }),
  dependency_path: (to) => ({ from: "src/main.ts", to }),
};

function call(repository: Repository, name: string, input: object): Promise<{ notes: string[] }> {
  return repository.call(name as OperationName, input as never);
}

test("a file can be named in many ways", async () => {
  const root = createRepository(files);
  const repository = await open(root);
  const spellings = [
    path.join(root, "src/core/Loader.ts"),
    "./src/core/Loader.ts",
    "src\\core\\Loader.ts",
    "SRC/core/loader.TS",
    "Loader.ts",
    "core/Loader",
    "src/web/../core/Loader.ts",
    "src/core/Loader.js",
  ];
  for (const [name, ask] of Object.entries(takingFiles)) {
    const exact = await call(repository, name, ask("src/core/Loader.ts"));
    expect(exact, name).not.toHaveProperty("reason");
    for (const spelling of spellings)
      expect(await call(repository, name, ask(spelling)), `${name} ${spelling}`).toEqual(exact);
    expect(await call(repository, name, ask("src/core/Loadr.ts")), name).toMatchObject({
      file_indexed: false,
      similar_names: ["src/core/Loader.ts"],
    });
    expect(await call(repository, name, ask("index.ts")), name).toMatchObject({
      candidates: ["src/core/index.ts", "src/web/index.ts"],
    });
  }
});

test("a symbol can be named in many ways", async () => {
  const repository = await open(createRepository(files));
  const spellings = [
    "load",
    "Loader.load",
    "Loader.load()",
    "Loader#load",
    "Loader.prototype.load",
    "loader.ts#load",
    "src/core/Loader.ts:3",
    "Loader.ts:4:5",
  ];
  for (const [name, ask] of Object.entries(takingSymbols)) {
    const exact = await call(repository, name, ask("src/core/Loader.ts#Loader.load"));
    expect(exact, name).not.toHaveProperty("reason");
    for (const spelling of spellings)
      expect(await call(repository, name, ask(spelling)), `${name} ${spelling}`).toEqual(exact);
    expect(await call(repository, name, ask("Start")), name).toMatchObject({
      symbol_indexed: false,
      similar_names: ["start"],
    });
    expect(await call(repository, name, ask("twin")), name).toMatchObject({
      candidates: ["src/core/index.ts#twin", "src/web/index.ts#twin"],
    });
  }
  expect(await repository.call("find_symbol_references", { symbol: "src/core/index.ts#Loader" })).toMatchObject({
    symbol: "src/core/Loader.ts#Loader",
    re_exported_by: ["src/core/index.ts"],
  });
  expect(await repository.call("find_module", { name: "Lodaer" })).toMatchObject({
    symbol_indexed: false,
    similar_names: expect.arrayContaining(["Loader"]),
  });
  expect(await repository.call("find_module", { name: "main" })).toMatchObject({
    symbol_indexed: false,
    similar_names: expect.arrayContaining(["src/main.ts"]),
  });
});

test("a 'no' is proved, and a 'yes' has its evidence", async () => {
  const repository = await open(createRepository(files));
  const notes = [expect.stringContaining("exhaustive")];
  expect(await repository.call("dependency_path", { from: "main.ts", to: "lone.ts" })).toMatchObject({
    found: false,
    files_searched: 2,
    notes,
  });
  expect(
    await repository.call("dependency_path", { from: "web/index.ts", to: "lone.ts", runtime_only: true }),
  ).toMatchObject({ found: false, other_path_exists: true, notes });
  expect(await repository.call("find_cycle_through_file", { file: "lone.ts" })).toMatchObject({
    in_cycle: false,
    type_only_cycle_exists: true,
    files_searched: 2,
    notes,
  });
  expect(await repository.call("find_circular_dependencies", { scope: "src/web" })).toMatchObject({
    groups: [],
    files_searched: 1,
    notes,
  });
  expect(await repository.call("find_circular_dependencies", { include_type_only: true })).toMatchObject({ total: 2 });
  expect(await repository.call("find_symbol_references", { symbol: "core/index.ts#twin" })).toMatchObject({
    references: [],
    files_searched: 5,
    notes,
  });
  expect(await repository.call("trace_callers", { symbol: "core/index.ts#twin" })).toMatchObject({
    callers: [],
    files_searched: 5,
    notes,
  });
  expect((await repository.call("find_cycle_through_file", { file: "main.ts" })).hops?.[0]).toEqual({
    from: "src/main.ts",
    to: "src/core/Loader.ts",
    load: "runtime",
    line: 1,
    statement: `import { Loader } from "./core/Loader";`,
    names: ["Loader"],
    runtime_names: ["Loader"],
    value_use: { line: 3, text: "new Loader().load();" },
  });
  const { imported_by } = await repository.call("find_related_files", { file: "main.ts", depth: 0 });
  expect(imported_by).toMatchObject([
    { file: "src/core/Loader.ts", load: "runtime", depth: 1 },
    { file: "src/core/index.ts", load: "runtime", depth: 2 },
  ]);
});

test("lists come in pages, and text stays short and says how to go on", async () => {
  const many = Array.from({ length: 150 }, (_, n) => {
    const file = `src/a-folder-with-a-rather-long-name-of-its-own/and-one-more-below-that/user${n}`;
    return [
      [`${file}.ts`, `import { hub } from "../../hub"; import "./user${n}-twin"; export function user() { hub(); }`],
      [`${file}-twin.ts`, `import "./user${n}";`],
    ];
  });
  const repository = await open(
    createRepository({ "src/hub.ts": "export function hub() {}", ...Object.fromEntries(many.flat()) }),
  );
  const lists = [
    ["find_module", { name: "user" }, "symbols", 150],
    ["find_related_files", { file: "hub.ts" }, "imported_by", 150],
    ["find_symbol_references", { symbol: "hub" }, "references", 300],
    ["trace_callers", { symbol: "hub" }, "callers", 150],
    ["find_circular_dependencies", {}, "groups", 150],
    ["dependency_graph", {}, "edges", 450],
  ] as const;
  for (const [name, input, list, total] of lists) {
    const all = Reflect.get(await call(repository, name, { ...input, limit: 0 }), list);
    expect(all, name).toHaveLength(total);
    expect(await call(repository, name, { ...input, limit: 2, offset: 3 }), name).toMatchObject({
      [list]: all.slice(3, 5),
      total,
    });
    const text = renderResult(name, input, await call(repository, name, input));
    expect(text.length, name).toBeLessThan(8000);
    expect(text, name).toMatch(/more: offset: \d+ goes on/);
  }
});

test("every answer names the gaps that bear on it, and none changes when the index is deleted", async () => {
  const gaps = 'import { load, twin } from "./gone"; import "absent"; import "./gone.css";';
  const root = createRepository({ ...files, "src/gaps.ts": gaps });
  const inputs: Record<string, object> = {
    ...Object.fromEntries(Object.entries(takingFiles).map(([name, ask]) => [name, ask("gaps.ts")])),
    ...Object.fromEntries(Object.entries(takingSymbols).map(([name, ask]) => [name, ask("load")])),
    find_module: { name: "twin" },
    reindex: {},
  };
  const answers = async (): Promise<{ notes: string[] }[]> => {
    const repository = await open(root);
    const known = operations.filter(({ name }) => name in inputs);
    const results = await Promise.all(known.map(({ name }) => call(repository, name, inputs[name] ?? {})));
    await repository.close();
    return results;
  };
  const before = await answers();
  expect(before).toHaveLength(9);
  for (const { notes } of before)
    expect(notes.join(" ")).toMatch(/not resolved \(src\/gaps.ts:1 ".\/gone"\).*not installed.*absent/);
  expect(before).toContainEqual(
    expect.objectContaining({ assets: [expect.objectContaining({ path: "src/gone.css", missing: true })] }),
  );

  const indexFiles = fs.readdirSync(path.join(root, ".rie")).filter((name) => name.startsWith("index-"));
  expect(indexFiles).not.toEqual([]);
  for (const name of indexFiles) fs.rmSync(path.join(root, ".rie", name));
  expect(await answers()).toEqual(before);
});
