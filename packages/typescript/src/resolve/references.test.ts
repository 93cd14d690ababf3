// Every symbol's references, against what TypeScript 6's checker binds each name to.
import { checkerUses } from "@rie/oracle";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig } from "../../../../fixtures/repository.ts";

const repositories: Record<string, Files> = {
  modules: {
    "tsconfig.json": tsconfig({ module: "commonjs", jsx: "preserve", experimentalDecorators: true }),
    "named.ts": `export default function run() {}
      export const one = 1,
        two = 2;
      export const { left, right: [deep] } = JSON.parse("");
      const hidden = () => 1;
      export { hidden as "odd name", hidden as shown };`,
    "unnamed.ts": `export default class {
      static make() {}
      use() {}
    }`,
    "object.ts": `export default {
      start() {},
      nested: {
        stop: () => {},
      },
    };`,
    "assigned.ts": `function lib() {}
      namespace lib {
        export const version = 1;
        export interface Options { depth: number }
      }
      export = lib;`,
    "barrel.ts": `export * from "./named";
      export * as all from "./named";
      export { default as go, default } from "./named";`,
    "use.tsx": `import again, { all, go, one as uno, shown, "odd name" as odd, deep } from "./barrel";
      import Unnamed from "./unnamed";
      import object from "./object";
      import lib = require("./assigned");
      type Options = lib.Options;
      again();
      go();
      all.default();
      all["two"];
      uno + deep;
      shown();
      odd();
      uno;
      Unnamed.make();
      new Unnamed()
        .use();
      object.start();
      object.nested?.stop();
      lib();
      lib.version;
      const options: Options = {
        depth: 1,
      };
      let query: typeof import("./named").left;
      import("./named").then((m) => m.one);
      import("./named").then(({ two }) => 0);
      function Card(props: Props) { return props.title; }
      interface Props { title: string }
      <Card
        title="a" />;`,
  },
  "merging, globals and members": {
    "tsconfig.json": tsconfig(),
    "script.ts": `function shared() {}
      namespace App.Core { export class Engine { start() {} } }
      interface Merged { first: 1 }`,
    "script2.ts": `namespace App.Core { new Engine().start(); }
      interface Merged { second: 2 }
      shared();`,
    "ambient.d.ts": `declare module "remote" { export function fetchAll(): void; }
      declare const BUILD: string;`,
    "model.ts": `export interface Config { a: number }
      export enum Level { Low,
        High = Low + 1 }
      export namespace Level { export function parse() {} }
      export abstract class Base<T> {
        static count = 0;
        count = 0;
        #secret = 1;
        constructor(
          protected readonly value: T,
        ) {
          value;
        }
        get size() { return this.#secret; }
        set size(next) {}
        abstract run(): void;
        has(other: object) { return #secret in other; }
      }
      export type Shape =
        | { kind: "a"; side: number }
        | { kind: "b"; radius: number };
      export function overloaded(a: string): void;
      export function overloaded(a: unknown) {}
      overloaded.cache = 1;
      declare global { var flag: boolean;
        interface Window { app: import("./model").Config } }`,
    "use.ts": `import { Base, type Config, Level, overloaded, type Shape } from "./model";
      import { fetchAll } from "remote";
      declare module "./model" { interface Config { b: number } }
      fetchAll();
      shared(), BUILD;
      globalThis.flag;
      flag;
      window.app.a;
      window.app.b;
      class Child extends Base<Config> {
        run() {
          this.value.a;
          Child.count++;
          this.count++;
          this.size = 1;
        }
      }
      (new Child(window.app) as Base<Config>).run();
      new Child(window.app).run();
      Level.parse();
      Level["High"];
      let low: Level.Low;
      let merged: Merged;
      let part: Partial<Config>;
      part!.a;
      let picked: Pick<Config, "b">;
      picked!.b;
      function area(shape: Shape) {
        if (shape.kind === "a")
          return shape.side;
        const { radius } = shape;
      }
      function generic<T extends Config>(config: T) {
        const { a } = config;
        return { ...config }.b;
      }
      function maybe({
        a,
      }: Config | undefined = window.app) {}
      overloaded("a");
      overloaded.cache;
      function shadow(overloaded: () => void) { overloaded(); }`,
  },
};

test.each(Object.entries(repositories))("%s", async (_name, files) => {
  const root = createRepository(files);
  const repository = await open(root);
  const { symbols = [] } = await repository.call("find_module", { name: ".", match: "regex", limit: 0 });
  const uses = checkerUses(root).filter(({ role }) => role !== "import" && role !== "export");
  const lines = (list: readonly { file: string; line: number }[]): string =>
    [...new Set(list.map(({ file, line }) => `${file}:${line}`))].sort().join(" ");
  const found: Record<string, string> = {};
  const expected: Record<string, string> = {};
  // The checker binds `new A()` to the class alone.
  for (const { symbol, file, line, name } of symbols.filter(({ kind }) => kind !== "constructor")) {
    const { references = [] } = await repository.call("find_symbol_references", { symbol, limit: 0 });
    found[symbol] = lines(references.filter(({ kind }) => kind !== "import" && kind !== "export"));
    expected[symbol] = lines(
      uses.filter((use) => use.declarations.some((one) => one.file === file && one.line === line && one.name === name)),
    );
  }
  expect(found).toEqual(expected);
  expect(Object.values(found).filter(Boolean).length).toBeGreaterThan(7);
});

test("a CommonJS export that is assigned again, or called where it is required, keeps its uses", async () => {
  const repository = await open(
    createRepository({
      "package.json": {},
      "v.js": "exports.a = null;\nexports.set = (data) => { exports.a = data.x; };",
      "fn.js": "module.exports = function () {};",
      "index.js": 'module.exports = require("./fn");',
      "far.js": 'const run = require(".");\nrun();',
      "main.js": 'require("./fn")();',
      "u.js": 'const v = require("./v");\nv.a;\nconst { a } = require("./v");\nconsole.log(a);',
    }),
  );
  const { references = [] } = await repository.call("find_symbol_references", { symbol: "v.js#a" });
  expect(references.filter(({ file }) => file === "u.js").map(({ line }) => line)).toEqual([2, 3, 4]);
  expect((await repository.call("trace_callers", { symbol: "fn.js#default" })).callers).toMatchObject([
    { symbol: "far.js" },
    { symbol: "main.js" },
  ]);
});
