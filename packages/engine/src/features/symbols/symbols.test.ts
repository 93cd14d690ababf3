import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig } from "../../../../../fixtures/repository.ts";

/** Each symbol that is used, with its uses as `file:line kind`. */
async function referencesIn(files: Files): Promise<Record<string, string>> {
  const repository = await open(createRepository(files));
  const { symbols = [] } = await repository.call("find_module", { name: ".", match: "regex", limit: 0 });
  const used: Record<string, string> = {};
  for (const { symbol } of symbols) {
    const { references = [] } = await repository.call("find_symbol_references", { symbol });
    if (references.length > 0) used[symbol] = references.map((use) => `${use.file}:${use.line} ${use.kind}`).join(", ");
  }
  return used;
}

test("symbols have a key, a kind, a span and a signature", async () => {
  const source = `/** A comment is no part of the span. */
export function parse(text: string): number;
export function parse(text: unknown) {
  const local = 1;
  const inner = () => local;
  return inner();
}
@sealed
export class Cache<T> extends Map<string, T> {
  static size = 0;
  get size(): number { return 0; }
  set size(next) {}
  constructor(private limit: number) { super(); }
  #drop = async (key: string) => {};
  [Symbol.iterator]() {}
}
export interface Options { depth?: number; visit(): void }
export type Point = { x: number };
export const enum Level { Low = 1 }
export namespace A.B { export let c = 1, d = 2; }
export const api = { users: { list() {} } };
export default function () {}
await using handle = connect();`;
  const repository = await open(createRepository({ "a.ts": source }));
  const { symbols = [] } = await repository.call("find_module", { name: "a.ts" });
  const rows = symbols
    .toSorted((a, b) => a.line - b.line)
    .map(
      ({ symbol, kind, line, end_line, signature }) => `${line}-${end_line} ${kind} ${symbol.slice(5)}: ${signature}`,
    );
  expect(rows).toMatchInlineSnapshot(`
    [
      "2-7 function parse: export function parse(text: string): number",
      "5-5 function parse.inner: const inner = ()",
      "9-16 class Cache: export class Cache<T> extends Map<string, T>",
      "10-10 property Cache.size@1: static size = 0",
      "11-12 accessor Cache.size@2: get size(): number",
      "13-13 constructor Cache.constructor: constructor(private limit: number)",
      "13-13 property Cache.limit: private limit: number",
      "14-14 method Cache.#drop: #drop = async (key: string)",
      "15-15 method Cache.[Symbol.iterator]: [Symbol.iterator]()",
      "17-17 interface Options: export interface Options",
      "17-17 property Options.depth: depth?: number",
      "17-17 method Options.visit: visit(): void",
      "18-18 type Point: export type Point = { x: number }",
      "18-18 property Point.x: x: number",
      "19-19 enum Level: export const enum Level",
      "19-19 enum_member Level.Low: Low = 1",
      "20-20 namespace A: export namespace A.B",
      "20-20 namespace A.B: export namespace A.B",
      "20-20 variable B.c: let c = 1",
      "20-20 variable B.d: let d = 2",
      "21-21 variable api: const api = { users: { list() {} } }",
      "21-21 property api.users: users: { list() {} }",
      "21-21 method users.list: list()",
      "22-22 function default: export default function ()",
      "23-23 variable handle: await using handle = connect()",
    ]
  `);
  expect(symbols.find(({ name }) => name === "list")?.owner).toBe("users");
});

test("every kind of reference, on the line of its name", async () => {
  expect(
    await referencesIn({
      "tsconfig.json": tsconfig({ jsx: "preserve" }),
      "a.ts": "export class A { static n = 0; static make() {} }",
      "b.tsx": `import { A } from "./a";
        export { A };
        new A();
        <A />;
        let a: A;
        class B extends A {}
        class C implements A {}
        A
          .make();
        [A.n] = [1];
        A.n++;
        void A.n;`,
    }),
  ).toEqual({
    "a.ts#A":
      "b.tsx:1 import, b.tsx:2 export, b.tsx:3 new, b.tsx:4 jsx, b.tsx:5 type, b.tsx:6 extends, b.tsx:7 implements, b.tsx:8 read, b.tsx:10 read, b.tsx:11 read, b.tsx:12 read",
    "a.ts#A.make": "b.tsx:9 call",
    "a.ts#A.n": "b.tsx:10 write, b.tsx:11 write, b.tsx:12 read",
  });
});

test("CommonJS exports are followed to what they name", async () => {
  expect(
    await referencesIn({
      "object.js": `function first() {}
        const second = () => {};
        module.exports = { first, renamed: second, inline() {} };`,
      "members.js": `exports.third = function () {};
        function fourth() {}
        module.exports.fourth = fourth;`,
      "counter.js": `exports.count = void 0;
        exports.count = 0;
        exports.add = () => { exports.count = exports.count + 1; };`,
      "class.js": `class Store { add() {} }
        module.exports = Store;`,
      "passed.js": `module.exports = require("./members");`,
      "picked.js": `const local = require("./members").fourth;
        exports.picked = local;`,
      "spread.js": `module.exports = { ...require("./object") };`,
      "use.js": `const { first, renamed: other } = require("./object");
        const third = require("./members").third;
        first(), other(), third();
        require("./object").inline();
        require("./passed").fourth();
        require("./picked").picked();
        require("./spread").first();
        const Store = require("./class");
        new Store().add();`,
    }),
  ).toMatchInlineSnapshot(`
    {
      "class.js#Store": "class.js:2 export, use.js:8 import, use.js:9 new",
      "class.js#Store.add": "use.js:9 call",
      "counter.js#count": "counter.js:1 write, counter.js:3 write, counter.js:3 read",
      "members.js#fourth": "members.js:3 export, picked.js:1 import, picked.js:2 export, use.js:5 call, use.js:6 call",
      "members.js#third": "use.js:2 import, use.js:3 call",
      "object.js#first": "object.js:3 export, use.js:1 import, use.js:3 call, use.js:7 call",
      "object.js#inline": "use.js:4 call",
      "object.js#second": "object.js:3 export, use.js:1 import, use.js:3 call",
    }
  `);
});

test("a call of a prototype's method, which the compiler does not bind, is not passed over in silence", async () => {
  const source = "function Queue() {}\nQueue.prototype.push = function () {};\nnew Queue().push();";
  const repository = await open(createRepository({ "queue.js": source }));
  const { notes } = await repository.call("find_symbol_references", { symbol: "Queue.push" });
  expect(notes).toContainEqual(expect.stringContaining(`1 call of "push" on values of unknown type`));
});

test("projects with the same options keep their globals and ambient modules apart", async () => {
  const project = (name: string): Files => ({
    [`${name}/tsconfig.json`]: tsconfig(),
    [`${name}/env.d.ts`]: `declare const env: { port: number };\ndeclare module "config" { export function read(): void; }`,
    [`${name}/main.ts`]: `import { read } from "config";\nread();\nenv.port;`,
  });
  const own = (name: string): object => ({
    [`${name}/env.d.ts#env`]: `${name}/main.ts:3 read`,
    [`${name}/env.d.ts#env.port`]: `${name}/main.ts:3 read`,
    [`${name}/env.d.ts#read`]: `${name}/main.ts:1 import, ${name}/main.ts:2 call`,
  });
  expect(await referencesIn({ ...project("api"), ...project("web") })).toEqual({ ...own("api"), ...own("web") });
});
