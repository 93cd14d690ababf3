// A hazard is reported exactly when Node, running the emitted code from some entry, fails or reads an uninitialised import.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { olderTarget, programs, scripts } from "./programs.fixture.ts";

const ts = createRequire(new URL("../../../../oracle/", import.meta.url))("@typescript/typescript6");
const legacy = { experimentalDecorators: true, emitDecoratorMetadata: true };
const projects = [
  { name: "esm", set: programs, format: "esm", options: legacy },
  { name: "commonjs", set: programs, format: "commonjs", options: { ...legacy, module: "commonjs" } },
  {
    name: "older-esm",
    set: olderTarget,
    format: "esm",
    options: { target: "es2020", module: "nodenext", moduleResolution: "nodenext" },
  },
  {
    name: "older-commonjs",
    set: olderTarget,
    format: "commonjs",
    options: { target: "es2020", module: "nodenext", moduleResolution: "nodenext" },
  },
  { name: "scripts", set: scripts, format: undefined, options: undefined },
];

test("hazards are those that Node meets, from every entry and in both formats", async () => {
  const files: Files = {};
  const cases = projects.flatMap(({ name: project, set, format, options }) => {
    files[`${project}/package.json`] = { type: format === "esm" ? "module" : "commonjs" };
    if (options) files[`${project}/tsconfig.json`] = tsconfig({ ...options, noLib: true });
    return Object.entries(set).map(([name, [fails, sources]]) => {
      const folder = `${project}/${name.replace(/\W+/g, "-")}`;
      const names = Object.keys(sources).map((file) => (options ? `${file}.ts` : file));
      for (const [position, text] of Object.values(sources).entries()) files[`${folder}/${names[position]}`] = text;
      return { folder, names, format, fails: format ? fails === "both" || fails === format : fails !== "neither" };
    });
  });
  const root = createRepository(files);
  const { hazards = [] } = await (await open(root)).call("break_cycles", { limit: 0 });
  for (const { name, options } of projects) if (options) emit(path.join(root, name));

  // Each entry gets a copy of its program, so that it starts with nothing loaded.
  const runs = cases.flatMap(({ folder, names, format }) =>
    names.map((name) => {
      const copy = path.join(root, `${folder}.${name}`);
      const built = names.map((other) => other.replace(/\.ts$/, ".js"));
      writeFiles(copy, Object.fromEntries(built.map((file) => [file, fs.readFileSync(path.join(root, folder, file))])));
      const file = path.join(copy, name.replace(/\.ts$/, ".js"));
      return {
        folder,
        entry: `${folder}/${name}`,
        file,
        format: format ?? (name.endsWith(".mjs") ? "esm" : "commonjs"),
      };
    }),
  );
  const input = JSON.stringify(runs.map(({ file, format }) => [file, format]));
  const runner = fileURLToPath(new URL("run-entries.fixture.mjs", import.meta.url));
  const failed: string[] = JSON.parse(
    execFileSync(process.execPath, ["--no-warnings", runner], { input, encoding: "utf8" }),
  );
  const failing = runs.filter(({ file }) => failed.includes(file));

  const folders = (paths: string[]) => [...new Set(paths.map((file) => path.posix.dirname(file)))].sort();
  const expected = cases.flatMap(({ folder, fails }) => (fails ? folder : [])).sort();
  expect.soft(folders(failing.map(({ entry }) => entry))).toEqual(expected);
  expect.soft(folders(hazards.map(({ file }) => file))).toEqual(expected);
  expect.soft(hazards.filter(({ entry }) => !failing.some((run) => run.entry === entry))).toEqual([]);
  const counted = (folder: string) =>
    Math.max(...hazards.map(({ file, entries }) => (file.startsWith(`${folder}/`) ? entries : 0)));
  expect(
    expected.filter((folder) => counted(folder) !== failing.filter((run) => run.folder === folder).length),
  ).toEqual([]);
  expect(Math.min(expected.length, cases.length - expected.length)).toBeGreaterThan(50);
});

test("a hazard has its read, the calls that lead there, its loop and the entries that trigger it", async () => {
  const repository = await open(
    createRepository({
      "tsconfig.json": tsconfig({ noLib: true }),
      "main.ts": 'import "./store";',
      "store.ts": 'import { View } from "./view";\nexport class Store { view = () => new View(); }',
      "view.ts":
        'import { Store } from "./store";\nconst make = () =>\n  new Store();\nexport class View {\n  static store = unknown ? make() : 0;\n}',
    }),
  );
  const { hazards } = await repository.call("break_cycles", { file: "view.ts" });
  expect(hazards).toMatchObject([
    {
      ...{ file: "view.ts", line: 3, text: "new Store();", name: "Store", use: "static", effect: "throws" },
      ...{ format: "esm", waits_for: "store.ts", conditional: true, entry: "store.ts", entries: 1, roots: ["main.ts"] },
      calls: [{ file: "view.ts", line: 5 }],
      loop: [
        { from: "view.ts", to: "store.ts" },
        { from: "store.ts", to: "view.ts" },
      ],
    },
  ]);
});

function emit(folder: string) {
  const { config } = ts.readConfigFile(path.join(folder, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  ts.createProgram(fileNames, { ...options, noCheck: true }).emit();
}
