import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { type Adoption, openRepository, operations } from "../../../engine/src/index.ts";
import { expectFresh } from "./checkouts.fixture.ts";

const names = ["core", "mid", "app", "lone"];
const config = (options: object = {}, rest: object = {}) =>
  tsconfig({ lib: ["es5"], ...options }, { include: ["src"], ...rest });

// `app` sees `core` only through the inferred type of `pet`, and no manifest or reference says so.
const monorepo: Files = {
  ".gitignore": "generated\nnode_modules\n",
  "package.json": { workspaces: ["packages/*"] },
  "pnpm-lock.yaml": "lockfileVersion: 9",
  "node_modules/polyfill/index.d.ts":
    "declare global { var ambient: import('../../packages/core/src/index').Cat }\nexport {};",
  "shared/names.ts": "export const greeting = 'hi';",
  "shared/found/index.ts": "export const found = 1;",
  ...Object.fromEntries(
    names.flatMap((name) => [
      [`packages/${name}/package.json`, { name, main: "src/index.ts" }],
      [`packages/${name}/tsconfig.json`, config()],
    ]),
  ),
  "packages/core/src/index.ts": `export class Cat { speak() {} }
export class Dog { speak() {} }
export const adopt = () => new Cat();`,
  "packages/mid/src/index.ts": `import { adopt } from "core";\nexport const pet = adopt();`,
  "packages/app/src/index.ts": `import { pet } from "mid";
import { greeting } from "../../../shared/names";
import { found } from "../../../shared/found";
import { late } from "../../../shared/late";
import { client } from "../generated/client";
pet.speak(greeting, found, late, client);
ambient.speak();`,
  "packages/lone/src/index.ts": "export function alone() { return alone; }",
};

let home: string;
let parts: string[];

beforeAll(async () => {
  home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "rie-test-")));
  const root = path.join(home, "another/depth");
  writeFiles(root, monorepo);
  parts = names.map((name) => path.join(home, `${name}.db`));
  const repository = await openRepository(root);
  for (const name of names)
    await repository.exportPart(`packages/${name}/tsconfig.json`, path.join(home, `${name}.db`));
  await repository.close();
});

afterAll(() => fs.rmSync(home, { recursive: true }));

function reasons({ rejected }: Adoption): Record<string, string> {
  return Object.fromEntries(rejected.map(({ part, reason }) => [path.basename(part, ".db"), reason]));
}

const all = (reason: string, which = names) => Object.fromEntries(which.map((name) => [name, reason]));

test("parts adopted at another path equal a fresh index, which then stays current", async () => {
  const root = createRepository(monorepo);
  const repository = await open(root);
  const adoption = await repository.adoptParts(parts);
  expect(adoption).toMatchObject({ files: 6, redone: 2, rejected: [] });
  expect(adoption.adopted.map(({ files }) => files)).toEqual([1, 1, 1, 1]);
  await expectFresh(root);
  expect(await repository.call("update_index")).toMatchObject({ redone: 0 });

  writeFiles(root, { "packages/app/generated/client.ts": "export const client = 1;" });
  expect(await repository.call("update_index")).toMatchObject({ unresolved: 1 });
  await expectFresh(root);
});

test("an inferred type that changes upstream rejects every dependent", async () => {
  const core = String(monorepo["packages/core/src/index.ts"]).replace("new Cat", "new Dog");
  const root = createRepository({ ...monorepo, "packages/core/src/index.ts": core });
  const repository = await open(root);
  const adoption = await repository.adoptParts(parts);
  expect(reasons(adoption)).toEqual(all("the sources of packages/core/tsconfig.json changed", ["core", "mid", "app"]));
  expect(adoption.redone).toBe(5);
  const { references } = await repository.call("find_symbol_references", { symbol: "Dog.speak" });
  expect(references).toMatchObject([{ file: "packages/app/src/index.ts", line: 6 }]);
  await expectFresh(root);
});

const globals = "the files with globals in its program changed";
const capture = "the files that could capture or mend its imports changed";

test.for<[string, Files, Record<string, string>]>([
  [
    "a new file in an unrelated project",
    { "packages/lone/src/more.ts": "export {};" },
    { lone: "the sources of packages/lone/tsconfig.json changed" },
  ],
  [
    "an option",
    { "packages/mid/tsconfig.json": config({ strict: false }) },
    all("the config of packages/mid/tsconfig.json changed", ["mid", "app"]),
  ],
  ["the lockfile", { "pnpm-lock.yaml": "lockfileVersion: 10" }, all("the lockfile changed")],
  ["an install", { "node_modules/new/index.js": "" }, all("the installed packages or the package manifests changed")],
  [
    "an unlisted file",
    { "shared/names.ts": "export class greeting {}" },
    { app: "the globals, or the unlisted files, that it uses changed" },
  ],
  ["a file that captures an import", { "shared/found.ts": "export const found = 2;" }, { app: capture }],
  ["a file that mends an import", { "shared/late.ts": "export const late = 1;" }, { app: capture }],
  [
    "a generated file",
    { "packages/app/generated/client.ts": "export const client = 1;" },
    {
      ...all("the generated files in its program changed"),
      app: "the generated or JSON files that it imports changed",
    },
  ],
  [
    "a global from a project that nobody imports",
    { "packages/lone/src/globals.d.ts": "declare const ambient: { speak(): void };" },
    { ...all(globals), lone: "the sources of packages/lone/tsconfig.json changed" },
  ],
  [
    "a package with globals that another project starts to import",
    { "packages/lone/src/index.ts": 'import "polyfill";' },
    { ...all(globals), lone: "the sources of packages/lone/tsconfig.json changed" },
  ],
])("the key notices %s", async ([, change, expected]) => {
  const root = createRepository({ ...monorepo, ...change });
  expect(reasons(await (await open(root)).adoptParts(parts))).toEqual(expected);
  await expectFresh(root);
});

test.for<[string, Files]>([
  ["a global", { "packages/lone/src/globals.d.ts": "declare const kept: typeof import('core').kept;" }],
  [
    "an installed plugin",
    {
      "node_modules/plugin/index.d.ts": "export { kept } from 'core';",
      "packages/app/src/index.ts": "import { kept } from 'plugin';\nkept.speak();",
    },
  ],
  [
    "a generated file",
    {
      "packages/app/generated/kept.ts": "export { kept } from 'core';",
      "packages/app/src/index.ts": "import { kept } from '../generated/kept';\nkept.speak();",
    },
  ],
])("a type that arrives through %s is followed", async ([, route]) => {
  const core = (kind: string): Files => ({
    "packages/core/src/index.ts": `export class Cat { speak() {} }\nexport class Dog { speak() {} }\nexport const kept = new ${kind}();`,
  });
  const root = createRepository({
    ...monorepo,
    ...core("Cat"),
    "packages/app/src/index.ts": "export {};\nkept.speak();",
    ...route,
  });
  const repository = await open(root);
  await repository.exportPart("packages/app", "../app.db");
  expect(await repository.adoptParts(["../app.db"])).toMatchObject({ rejected: [] });
  expect(await repository.call("find_symbol_references", { symbol: "Cat.speak" })).toMatchObject({ total: 1 });
  writeFiles(root, core("Dog"));
  expect(await repository.adoptParts(["../app.db"])).toMatchObject({ adopted: [] });
  expect(await repository.call("find_symbol_references", { symbol: "Dog.speak" })).toMatchObject({ total: 1 });
});

test("a part has the same bytes at another path, and covers referenced projects", async () => {
  const root = createRepository({ ...monorepo, "packages/lone/src/index.ts": "export const edited = 1;" });
  const repository = await open(root);
  const { depends_on } = await repository.exportPart("packages/app/tsconfig.json", "../app.db");
  expect(depends_on).toEqual(["packages/core/tsconfig.json", "packages/mid/tsconfig.json"]);
  expect(fs.readFileSync(path.join(root, "../app.db")).equals(fs.readFileSync(path.join(home, "app.db")))).toBe(true);
  expect(fs.existsSync(path.join(root, ".rie"))).toBe(false);

  writeFiles(root, { "packages/lone/tsconfig.json": config({}, { references: [{ path: "../core" }] }) });
  expect(await repository.exportPart("packages/lone", "../lone.db")).toMatchObject({
    depends_on: ["packages/core/tsconfig.json"],
  });
});

test("missing, garbage, damaged and foreign parts are named and left untouched", async () => {
  const foreign = createRepository({ "tsconfig.json": config(), "src/a.ts": "export const a = 1;" });
  await (await open(foreign)).exportPart("tsconfig.json", "foreign.db");
  const good = fs.readFileSync(path.join(home, "core.db"));
  const edited = (from: string | RegExp, to: string) =>
    Buffer.from(good.toString("latin1").replace(from, to), "latin1");
  const bad = {
    "empty.db": "",
    "garbage.db": "not a database",
    "short.db": good.subarray(0, 20_000),
    "flipped.db": edited("Cat.speak", "Cow.speak"),
    "old.db": edited(/rie-part \S+/, "rie-part 0.0.0-old+1"),
    "foreign.db": fs.readFileSync(path.join(foreign, "foreign.db")),
    "good.db": good,
    "again.db": good,
  };
  const root = createRepository({ ...monorepo, ...bad });
  const adoption = await (await open(root)).adoptParts(["missing.db", "packages", ...Object.keys(bad)]);
  expect(reasons(adoption)).toEqual({
    missing: "there is no such file",
    packages: "it is not a file",
    ...all("it is not a part, or it was cut short", ["empty", "garbage", "short"]),
    flipped: "it is damaged: its checksum does not match",
    old: expect.stringContaining("it was made by RIE 0.0.0-old+1"),
    foreign: "this repository has no project tsconfig.json",
    again: "good.db holds the same project",
  });
  expect(adoption.adopted).toEqual([{ part: "good.db", project: "packages/core/tsconfig.json", files: 1 }]);
  expect(fs.readFileSync(path.join(root, "empty.db"), "utf8")).toBe("");
  await expectFresh(root);
});

test("a wrong project or output is refused, and no operation takes a path to write to", async () => {
  const repository = await open(createRepository(monorepo));
  await expect(repository.exportPart("package.json", "x.db")).rejects.toThrow("package.json is not a project");
  await expect(repository.exportPart("packages/app", "shared/names.ts")).rejects.toThrow("named like a source");
  await expect(repository.exportPart("packages/app", "shared")).rejects.toThrow("not a plain file");
  await expect(repository.exportPart("packages/lone", "package.json/x.db")).rejects.toThrow("Cannot write");
  expect(operations.flatMap((operation) => Object.keys(operation.inputSchema().properties))).not.toContain("out");
});
