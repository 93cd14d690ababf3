import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { answersOf, freshAnswersOf } from "../../../../fixtures/answers.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { openRepository, type RepositoryOptions } from "../../../engine/src/index.ts";

/** An indexed repository. `change` checks the refreshed index against a fresh one, and returns how many files it redid. */
async function indexed(files: Files, options?: RepositoryOptions) {
  const root = createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), ...files });
  let repository = await openRepository(root, options);
  onTestFinished(() => repository.close());
  await repository.call("update_index");
  const change = async (changed: Files = {}) => {
    writeFiles(root, changed);
    const { redone } = await repository.call("update_index");
    expect(await answersOf(repository)).toEqual(await freshAnswersOf(root));
    return redone;
  };
  const edges = async () =>
    (await repository.call("dependency_graph")).edges?.map(({ from, to, load }) => `${from} ${load} ${to}`);
  const restart = async () => {
    await repository.close();
    repository = await openRepository(root, options);
  };
  return { root, change, edges, restart, call: ((...args) => repository.call(...args)) as typeof repository.call };
}

describe("a call sees", () => {
  test("an edit that keeps size and modification time", async () => {
    const { root, change, edges } = await indexed({
      "a.ts": `import "./b";`,
      "b.ts": "export {};",
      "c.ts": "export {};",
    });
    const file = path.join(root, "a.ts");
    for (const target of ["c", "b", "c"]) {
      fs.writeFileSync(file, `import "./${target}";`);
      fs.utimesSync(file, 1000.5, 1000.5);
      expect(await edges()).toEqual([`a.ts runtime ${target}.ts`]);
      // Old enough to be believed, so that the next round has only ctime to go by.
      await new Promise((resolve) => setTimeout(resolve, 80));
      await change();
    }
  });

  test("a branch switch", async () => {
    const { root, change, edges } = await indexed({ "a.ts": `export { B } from "./b";`, "b.ts": "export class B {}" });
    const git = (...args: string[]) =>
      execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd: root });
    for (const args of [
      ["init", "-qb", "main"],
      ["add", "."],
      ["commit", "-qm", "Class"],
      ["checkout", "-qb", "types"],
    ])
      git(...args);
    await change({ "b.ts": "export interface B {}" });
    expect(await edges()).toEqual(["a.ts erased b.ts"]);
    git("commit", "-qam", "Interface");
    git("checkout", "-q", "main");
    expect(await edges()).toEqual(["a.ts runtime b.ts"]);
  });

  test("a change in an extended config, in package.json and in .gitignore", async () => {
    const { change, edges } = await indexed({
      "tsconfig.json": { extends: "./config/base.json" },
      "config/base.json": tsconfig(),
      "package.json": { imports: { "#b": "./b.ts" } },
      "a.ts": `import { type T } from "#b";`,
      "b.ts": "export type T = 1;",
      "c.ts": "export type T = 2;",
    });
    await change({ "config/base.json": tsconfig({ verbatimModuleSyntax: true }) });
    expect(await edges()).toEqual(["a.ts runtime b.ts"]);
    await change({ "package.json": { imports: { "#b": "./c.ts" } } });
    expect(await edges()).toEqual(["a.ts runtime c.ts"]);
    expect(await change({ "package.json": { version: "2.0.0", imports: { "#b": "./c.ts" } } })).toBe(0);
    await change({ ".gitignore": "c.ts" });
    expect(await edges()).toEqual([]);
  });

  test("an install, and an upgrade that only the lockfile shows", async () => {
    const { change, call } = await indexed({
      "a.ts": `import { same } from "lib";\nclass A { run() {} }\nsame(new A()).run();`,
    });
    const callers = async () => (await call("trace_callers", { symbol: "A.run" })).totals?.resolved;
    expect(await callers()).toBe(0);
    await change({
      "node_modules/lib/index.d.ts": "export function same<T>(value: T): T;",
      "package-lock.json": { lib: 1 },
    });
    expect(await callers()).toBe(1);
    await change({
      "node_modules/lib/index.d.ts": "export function same(value: any): any;",
      "package-lock.json": { lib: 2 },
    });
    expect(await callers()).toBe(0);
  });

  test("a new file that captures an import or mends one, ignored or not", async () => {
    const { change, edges, call } = await indexed({
      ".gitignore": "gen",
      "a.ts": `import "./b"; import "./c"; export { G } from "./gen/g";`,
      "b/index.ts": "export {};",
      "z.ts": "export {};",
    });
    expect(await change({ "b.ts": "export {};", "c.ts": "export {};" })).toBe(3);
    expect(await edges()).toEqual(["a.ts runtime b.ts", "a.ts runtime c.ts"]);
    await change({ "gen/g.ts": "export class G {}" });
    expect((await call("dependency_graph")).unresolved).toEqual([]);
  });

  test("files that change or vanish while they are being indexed", async () => {
    let disturb = () => {};
    const { root, change, edges } = await indexed(
      { "a.ts": `import "./b";`, "b.ts": "export {};" },
      { onProgress: () => disturb() },
    );
    disturb = () => {
      disturb = () => {};
      fs.rmSync(path.join(root, "gone.ts"));
      writeFiles(root, { "a.ts": `import "./new";` });
    };
    writeFiles(root, { "gone.ts": `import "./b";`, "new.ts": "export {};" });
    expect(await edges()).toEqual(["a.ts runtime new.ts"]);
    await change();
  });
});

describe("what an edit redoes", () => {
  const lib = (typed: string, inferred: string, extra = "") => `export class A { run() {} }
export class B { run() {} }
export function typed(): A { ${typed} }
export function inferred() { ${inferred} }
export function literal() { ${extra} return { run() {} }; }`;
  const files = {
    "lib.ts": lib("return new A();", "return new A();"),
    "barrel.ts": `export * from "./lib";`,
    "typed.ts": `import { typed } from "./barrel"; export function use(): void { typed().run(); }`,
    "near.ts": `import { inferred } from "./barrel"; export const value = inferred();`,
    "far.ts": `import { value } from "./near"; export function use(): void { value.run(); }`,
    "farther.ts": `import { use } from "./far"; use();`,
  };

  test.each([false, true])("only what a changed shape reaches (in a new process: %s)", async (restarts) => {
    const { change, restart, call } = await indexed(files);
    const edit = async (text: string) => {
      if (restarts) await restart();
      return change({ "lib.ts": text });
    };
    expect(await edit(`// A comment.\n${files["lib.ts"]}`)).toBe(1);
    expect(await edit(lib("new B(); return new A();", "return new A();"))).toBe(1);
    expect(await edit(lib("return new A();", "const a = new A(); return a;", "console.log(1);"))).toBe(1);
    // The barrel, the importer of `inferred`, and the user of its value. Not `typed.ts`, and not beyond a sealed body.
    expect(await edit(lib("return new A();", "return new B();"))).toBe(4);
    expect((await call("trace_callers", { symbol: "B.run" })).callers).toMatchObject([{ symbol: "far.ts#use" }]);
  });

  test("nothing, when a file is saved unchanged", async () => {
    expect(await (await indexed(files)).change({ "lib.ts": files["lib.ts"] })).toBe(0);
  });

  test("every user of a global, though none imports it", async () => {
    const { change, call } = await indexed({
      "env.d.ts": `declare const it: import("./lib").A;`,
      "lib.ts": files["lib.ts"],
      "use.ts": "it.run(); export {};",
    });
    await change({ "env.d.ts": `declare const it: import("./lib").B;` });
    expect((await call("trace_callers", { symbol: "B.run" })).total).toBe(1);
  });
});

test("globals that two projects list are seen by both, from when they are listed", async () => {
  const config = (options: object, ...include: string[]) => tsconfig({ lib: ["es5"], ...options }, { include });
  const { change, call } = await indexed({
    "types/env.d.ts": "declare function track(): void;",
    "a/tsconfig.json": config({ strict: false }, ".", "../types"),
    "b/tsconfig.json": config({ isolatedModules: true }, "."),
    "a/main.ts": "track(); export {};",
    "b/main.ts": "track(); export {};",
  });
  const users = async () =>
    (await call("find_symbol_references", { symbol: "track" })).references?.map(({ file }) => file);
  expect(await users()).toEqual(["a/main.ts"]);
  await change({ "b/tsconfig.json": config({ isolatedModules: true }, ".", "../types") });
  expect(await users()).toEqual(["a/main.ts", "b/main.ts"]);
});

test("an import of build output by path is an edge to the source, with a note", async () => {
  const { edges, call } = await indexed({
    "lib/tsconfig.json": tsconfig({ rootDir: "src", outDir: "dist" }),
    "lib/src/x.ts": "export function f() {}",
    "run.ts": `import { f } from "./lib/dist/x.js"; f();`,
  });
  expect(await edges()).toEqual(["run.ts runtime lib/src/x.ts"]);
  expect((await call("find_symbol_references", { symbol: "f" })).notes.join()).toContain(
    "uses through it are missing (run.ts:1)",
  );
});

test("a new index file mends or captures the imports that do not spell its folder", async () => {
  const { change, edges } = await indexed({
    "src/deep/a.ts": `export * from "../index";`,
    "src/b.ts": `import "./index.js";`,
  });
  await change({ "src/index.ts": "export {};" });
  expect(await edges()).toEqual(["src/b.ts runtime src/index.ts", "src/deep/a.ts runtime src/index.ts"]);
});

test("a mixin's dependents are redone when its class changes, and not for a line of logging", async () => {
  const mixin = (before: string, type: string) =>
    `export class A { run() {} }\nexport class B { run() {} }\nexport function mix() { ${before} class L { p = new ${type}(); } return L; }`;
  const { change } = await indexed({
    "lib.ts": mixin("", "A"),
    "use.ts": `import { mix } from "./lib";\nnew (mix())().p.run();`,
  });
  expect(await change({ "lib.ts": mixin("console.log(1);", "A") })).toBe(1);
  expect(await change({ "lib.ts": mixin("console.log(1);", "B") })).toBe(2);
});
