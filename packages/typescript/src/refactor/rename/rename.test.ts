import { describe, expect, test } from "vitest";
import { bytesUnder, edited } from "../../../../../fixtures/edited.ts";
import { type Files, tsconfig } from "../../../../../fixtures/repository.ts";

/** In the texts, `«old|new»` marks what is to change. */
async function expectRenamed(
  marked: Record<string, string>,
  symbol: string,
  name: string,
  options: object = {},
  rest: Files = {},
) {
  const side = (which: string) =>
    Object.fromEntries(Object.entries(marked).map(([file, text]) => [file, text.replace(/«(.*?)\|(.*?)»/g, which)]));
  const { result, text, errors } = await edited(
    { ...side("$1"), ...rest },
    [{ op: "rename", symbol, name }],
    { heal: false },
    options,
  );
  expect([result.status, result.reason, errors]).toEqual(["written", undefined, []]);
  expect(Object.fromEntries(Object.keys(marked).map((file) => [file, text(file)]))).toEqual(side("$2"));
  return result;
}

describe("a top-level name", () => {
  test("changes in imports, barrels, namespaces and import types, but aliases keep theirs", async () => {
    await expectRenamed(
      {
        "a.ts":
          "/* 🙂 */ export class «Cup|Mug» {}\nexport namespace «Cup|Mug» { export const size = 1; }\nexport default «Cup|Mug»;",
        "barrel.ts": 'export { «Cup|Mug» } from "./a";\nexport { «Cup|Mug» as Bowl } from "./a";',
        "star.ts": 'export * from "./barrel";',
        "local.ts":
          'import { «Cup|Mug» } from "./star";\nexport { «Cup|Mug», «Cup|Mug» as Jar };\nexport const all = { «Cup|Cup: Mug» };\nall.Cup;',
        "use.ts":
          'import * as ns from "./local";\nimport { «Cup|Mug» as C, Bowl } from "./star";\nnew ns.«Cup|Mug»(); ns["«Cup|Mug»"]; C; Bowl; "Cup";\ntype T = import("./a").«Cup|Mug»;\nconst { «Cup|Mug: Cup» } = await import("./a");\nCup.size;',
        "default.ts": 'import Cup from "./a";\nnew Cup();',
        "back.ts": 'import { Bowl as Cup } from "./barrel";\nexport { Cup };',
      },
      "a.ts#Cup",
      "Mug",
    );
  });

  test("changes in overloads, JSX, doc comments and CommonJS", async () => {
    await expectRenamed(
      {
        "a.tsx":
          "export function «Tag|Badge»(p: object): null;\nexport function «Tag|Badge»(p: object, q?: 1): null;\nexport function «Tag|Badge»() { return null; }\n/** Tag: see {@link «Tag|Badge»}. */\nexport const x = <«Tag|Badge»><«Tag|Badge» /></«Tag|Badge»>;",
        "b.cjs": 'const { «Tag|Badge: Tag» } = require("./a");\nconst a = require("./a");\nTag({}); a.«Tag|Badge»({});',
        "c.js":
          'import { «Tag|Badge» } from "./a";\n/** @param {typeof «Tag|Badge»} f @returns {typeof import("./a").«Tag|Badge»} */\nexport const id = (f) => f;\n/** @type {typeof «Tag|Badge»} */\nexport const t = «Tag|Badge»;',
      },
      "a.tsx#Tag",
      "Badge",
      { jsx: "preserve", allowJs: true, checkJs: true },
    );
  });

  test("leaves no alias of itself, and points out mocks that it cannot follow", async () => {
    const { warnings } = await expectRenamed(
      {
        "a.ts": "export const «run|go» = 1;",
        "b.ts": 'import { «run as go|go» } from "./a";\nexport { «run as go|go» } from "./a";',
        "a.test.ts": 'declare const vi: any;\nvi.mock("./a", () => build({ run: 2 }));\ndeclare const build: any;',
        "view.vue": '<script setup>import * as a from "./a"</script><template>{{ a.«run|go» }}</template>',
      },
      "a.ts#run",
      "go",
    );
    expect(warnings.flatMap(({ message }) => message.split(": ")[1] ?? [])).toEqual(["a.test.ts:2."]);
  });

  test("of a default export stays with its importers", async () => {
    await expectRenamed(
      { "a.ts": "export default function «run|go»() { «run|go»(); }", "b.ts": 'import run from "./a";\nrun();' },
      "a.ts#run",
      "go",
    );
  });

  test("keeps the keys of module.exports and of a pattern", async () => {
    await expectRenamed(
      {
        "a.js": "function «run|go»() {}\nmodule.exports = { «run|run: go» };",
        "b.js": 'const { run } = require("./a");\nrun(); require("./a").run();',
      },
      "a.js#run",
      "go",
      { allowJs: true },
    );
    await expectRenamed({ "a.ts": "export const { «x|x: y» } = { x: 1 };\n«x|y»;" }, "a.ts#x", "y");
  });

  test("that is global or a typedef changes too", async () => {
    await expectRenamed(
      {
        "g.d.ts": "interface «Env|Setup» { a: 1 }",
        "b.ts": "declare global { interface «Env|Setup» { b: 1 } }\nexport let e: «Env|Setup»;",
      },
      "g.d.ts#Env",
      "Setup",
    );
    await expectRenamed(
      {
        "a.js": "/** @typedef {{ n: 1 }} «Row|Line» */\n/** @type {«Row|Line»} */\nexport const r = { n: 1 };",
        "b.js": '/** @import { «Row|Line» } from "./a" */\n/** @param {«Row|Line»} r */\nexport function f(r) {}',
      },
      "a.js#Row",
      "Line",
      { allowJs: true, checkJs: true },
    );
  });

  test("changes in other projects", async () => {
    await expectRenamed(
      {
        "core/src/index.ts": "export const «rate|levy» = 1;",
        "app/main.ts": 'import { «rate|levy» } from "@x/core";\n«rate|levy»;',
      },
      "rate",
      "levy",
      {},
      {
        "package.json": { workspaces: ["core", "app"] },
        "tsconfig.json": { files: [] },
        "core/package.json": { name: "@x/core", main: "src/index.ts" },
        "core/tsconfig.json": tsconfig({ lib: ["es2022"] }),
        "app/package.json": { name: "app", type: "module", dependencies: { "@x/core": "*" } },
        "app/tsconfig.json": tsconfig({ lib: ["es2022"], module: "nodenext", moduleResolution: "nodenext" }),
      },
    );
  });
});

describe("a member", () => {
  test("is blocked by a test that reads it without a type, when nothing else has its name", async () => {
    const files = { "a.ts": "export interface Bill { paid: 1 }", "a.test.ts": 'JSON.parse("").paid;' };
    const { result } = await edited(files, [{ op: "rename", symbol: "Bill.paid", name: "settled" }]);
    expect(result).toMatchObject({ status: "blocked", errors: [{ file: "a.test.ts", code: "untyped-use" }] });
  });

  test("changes in what a test compares it with, and is pointed out where that value has no type", async () => {
    const { warnings } = await expectRenamed(
      {
        "a.ts": `export interface Bill { kind: "bill"; «paid|settled»: number }
          export interface Tip { kind: "tip"; paid: number }`,
        "a.test.ts": `import type { Bill, Tip } from "./a";
          expect(JSON.parse("")).toEqual({ paid: 1 });
          declare function expect(value: unknown): any;
          declare namespace expect { function objectContaining<T>(value: T): any }
          declare const assert: any, bill: Bill | undefined, either: Bill | Tip, tip: Tip, paid: number;
          declare const later: Promise<{ bills: Bill[] }>, send: (to: string, bill: Bill) => void;
          expect(bill).not.toEqual({ «paid|settled: paid» } as const);
          expect(bill).toHaveProperty("«paid|settled»", 1);
          expect(later).resolves.toMatchObject({ bills: [expect.objectContaining({ «paid|settled»: 1 })] });
          expect([bill]).toContainEqual({ «paid|settled»: 1 });
          expect(send).toHaveBeenCalledWith("me", { «paid|settled»: 1 });
          expect(either).to.deep.equal({ kind: "bill", «paid|settled»: 1 });
          expect(either).to.deep.equal({ kind: "tip", paid: 1 });
          assert.deepStrictEqual(bill, { "«paid|settled»": 1 });
          expect(tip).toEqual({ paid: 1 });`,
      },
      "Bill.paid",
      "settled",
    );
    expect(warnings?.map(({ message }) => message)).toEqual([expect.stringMatching(/left as it is.*: a.test.ts:2\.$/)]);
  });

  test("changes with its overrides, implementations, literals and keys", async () => {
    await expectRenamed(
      {
        "a.ts":
          "export interface Sized<T = number> { «size|bulk»?: T }\nexport class Other { size = 1; }\nexport class Plain { «size|bulk» = 2; }",
        "b.ts": `import type { Sized } from "./a";
          export class Box implements Sized { static size = 0; get «size|bulk»() { return 1; } set «size|bulk»(v) {} }
          export class Crate extends Box { override get «size|bulk»() { return this.«size|bulk»; } }
          export class Bag implements Sized { constructor(public «size|bulk»: number) { const s: Sized = { «size|bulk» }; } }`,
        "c.ts": `import type { Sized } from "./a";
          let size: number | undefined = 1;
          const one: Sized | undefined = { «size|bulk: size» }, two: Partial<Sized>[] = [{ "«size|bulk»": 2 }], free = { size };
          one?.["«size|bulk»"]; "«size|bulk»" in one; ({ «size|bulk: size» } = one); ({ «size|bulk»: size } = one);
          const f = ({ «size|bulk: size» = 1 }: Sized, { «size|bulk»: other }: Sized) => size;
          type T = [Sized["«size|bulk»"], Omit<Sized, "«size|bulk»" | "x">, Pick<Sized, "«size|bulk»">, "size"];`,
        "d.ts": 'import { Plain, type Sized } from "./a";\nexport class Heir extends Plain implements Sized {}',
      },
      "b.ts#Crate.size",
      "bulk",
    );
  });

  test("changes in JSX attributes, and on one side of a union only", async () => {
    await expectRenamed(
      {
        "a.tsx":
          'interface A { k: "a"; «n|m»?: 1 }\ninterface B { k: "b"; n?: 1 }\nexport const all: (A | B)[] = [{ k: "a", «n|m»: 1 }, { k: "b", n: 1 }];\nconst C = (p: A) => null;\n<C k="a" «n|m»={1} />;',
      },
      "a.tsx#A.n",
      "m",
      { jsx: "preserve" },
    );
  });

  test("may be private, an enum's, or called by a reserved word", async () => {
    await expectRenamed(
      {
        "a.ts":
          "export class A { «#n|#m» = 1; n = 2; has(o: object) { return «#n|#m» in o && this.«#n|#m»; } }\nclass B { #n = 1; }",
      },
      "a.ts#A.#n",
      "#m",
    );
    await expectRenamed({ "a.ts": "export enum E { «A|Z», B = «A|Z» }\nlet e: E.«A|Z» = E.«A|Z»;" }, "E.A", "Z");
    await expectRenamed(
      { "a.ts": "export class A { static «drop|delete»() {} }\nclass B extends A { static «drop|delete»() {} }" },
      "A.drop",
      "delete",
    );
  });

  test("changes in arguments of generic functions, and in links", async () => {
    await expectRenamed(
      {
        "a.ts":
          "/** {@link A.«n|m»} */\nexport interface A { «n|m»?: 1; k: 1 }\nfunction f<T extends A>(a: T) { return a.«n|m»; }\nf({ k: 1, «n|m»: 1 });\nconst g = async (): Promise<A> => ({ k: 1, «n|m»: 1 });\nconst s = { k: 1, «n|m»: 1 } satisfies A;\ns.«n|m»;",
      },
      "A.n",
      "m",
    );
  });

  test("changes where a string, a spread or a generic call ties a key to it", async () => {
    const { warnings } = await expectRenamed(
      {
        "a.tsx": `export interface A { «n|m»?: number; k: 1 }
          declare const a: A;
          declare function pick<T, K extends keyof T>(of: T, ...keys: K[]): void;
          declare class Events<T> { on<K extends keyof T>(key: K): void; on(key: string): void; all(keys: (keyof T)[]): void }
          type Needs<T, K extends keyof T> = T & Required<Pick<T, K>>;
          pick(a, "k", "«n|m»"); new Events<A>().on("«n|m»"); new Events<A>().all(["«n|m»"]); new Events<{}>().on("n");
          const is = (key?: keyof A) => { switch (key) { case "«n|m»": return key === "«n|m»"; } };
          const labels: Record<keyof A, string> = { «n|m»: "n", k: "" }; labels.«n|m»;
          type Rest = [Exclude<keyof A, "«n|m»">, Needs<A, "«n|m»">, Exclude<"n" | "k", "n">];
          const copy = { ...a, «n|m»: 2 }; copy.«n|m»;
          const list: A[] = [1].map(() => ({ k: 1, «n|m»: 1 })), frozen: A = Object.freeze({ k: 1, «n|m»: 1 });
          const later = async (): Promise<A[]> => Promise.all([1].map(async () => ({ k: 1 as const, «n|m»: 1 })));
          const View = <T extends A>(props: T) => null; <View k={1} «n|m»={1} />;
          Object.hasOwn(a, "n");`,
      },
      "A.n",
      "m",
      { jsx: "preserve" },
    );
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining(": a.tsx:14.")]);
  });

  test("that the runtime would come to call by name says so", async () => {
    const { warnings } = await expectRenamed({ "a.ts": "export class A { «dump|toJSON»() {} }" }, "A.dump", "toJSON");
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('named "toJSON"')]);
  });

  test("changes where JavaScript declares it by assignment", async () => {
    await expectRenamed(
      {
        "a.js": "module.exports\n  .«run|go» = function run() {};\nexports.«run|go»();",
        "b.js": 'const { «run|go: run» } = require("./a");\nrun();',
      },
      "a.js#run",
      "go",
      { allowJs: true },
    );
    await expectRenamed(
      {
        "a.js":
          "export class A { constructor() { this.«n|m» = 1; } }\nclass B extends A { constructor() { super(); this.«n|m» = 2; } }\nnew B().«n|m»;",
      },
      "a.js#A.n",
      "m",
      { allowJs: true },
    );
  });

  test("that is optional warns of keys that may reach it unseen", async () => {
    const { warnings } = await expectRenamed(
      {
        "a.ts":
          "export interface A { «n|m»?: number; k: number }\nconst loose = { n: 1, k: 1 };\nexport const a: A = loose as any;",
      },
      "A.n",
      "m",
    );
    expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining("a.ts:2.")]);
  });

  test("is left, with a warning, where no type is known", async () => {
    const { warnings } = await expectRenamed(
      { "a.ts": "export class A { «n|m» = 1; }\nexport const f = (a: any) => a.n;" },
      "A.n",
      "m",
    );
    expect(warnings).toEqual([
      { kind: "unchecked", message: '"n" was left as it is where no type says whose member it is: a.ts:2.' },
    ]);
  });
});

test("byte order marks, Latin-1 and line ends stay", async () => {
  const files = (name: string) => ({
    "a.ts": Buffer.from(`\uFEFFexport const ${name} = 1;\r\n`),
    "b.ts": Buffer.from(`// caf\xe9 \xe9\xa9\r\nimport { ${name} } from "./a";`, "latin1"),
    "c.ts": Buffer.from(`\uFEFFimport { ${name} } from "./a";`, "utf16le"),
  });
  const { repository, result } = await edited(files("one"), [{ op: "rename", symbol: "one", name: "first" }]);
  expect(result.reason).toBeUndefined();
  expect(bytesUnder(repository.root)).toMatchObject(
    Object.fromEntries(Object.entries(files("first")).map(([file, bytes]) => [file, bytes.toString("latin1")])),
  );
});

test("a rename sees the edits before it", async () => {
  const { text, result } = await edited({ "a.ts": "export const a = 1, b = 2;" }, [
    { op: "write_file", file: "new.ts", code: 'import { a, b } from "./a";\nexport default a - b;' },
    { op: "rename", symbol: "a", name: "c" },
    { op: "rename", symbol: "b", name: "a" },
    { op: "rename", symbol: "c", name: "b" },
  ]);
  expect([result.status, text("a.ts"), text("new.ts")]).toEqual([
    "written",
    "export const b = 1, a = 2;",
    'import { b, a } from "./a";\nexport default b - a;',
  ]);
});

test.each<[string, Files, string, string, string]>([
  ["no identifier", { "a.ts": "export const a = 1;" }, "a", "a-b", "not an identifier"],
  ["a reserved word", { "a.ts": "export const a = 1;" }, "a", "class", "reserved word"],
  [
    "a library's member",
    { "a.ts": 'export class A extends Error { message = ""; }' },
    "A.message",
    "text",
    "lib.es5.d.ts",
  ],
  ["a neighbour's name", { "a.ts": "export const a = 1;\nconst b = 2;" }, "a", "b", "same scope, at a.ts:2"],
  [
    "an importer's own name",
    { "a.ts": "export const a = 1;", "b.ts": 'import { a } from "./a";\ntype b = 1;' },
    "a",
    "b",
    "same scope, at b.ts:2",
  ],
  [
    "a parameter's name",
    { "a.ts": "const a = 1;\nexport const f = (b: number) =>\na - b;" },
    "a",
    "b",
    "a.ts:3 would come to mean, or be tied to, the declaration at a.ts:2",
  ],
  [
    "a global in use",
    { "a.ts": 'export const a = (s: string) => 1;\nparseInt("1");' },
    "a",
    "parseInt",
    "a.ts:2 would come to mean",
  ],
  [
    "a name that a barrel has",
    {
      "a.ts": "export const a = 1;",
      "i.ts": 'export * from "./a";\nexport const b = 2;',
      "u.ts": 'import { a } from "./i";',
    },
    "a",
    "b",
    "u.ts:1 would come to mean",
  ],
  [
    "a subclass's member",
    { "a.ts": "export class A { a() {} }\nclass B extends A { b() {} }" },
    "A.a",
    "b",
    "a.ts:2 would come to mean",
  ],
  ["an HTML tag", { "a.tsx": "export const A = () => null;\n<A />;" }, "A", "div", "a.tsx:2 would no longer mean"],
  [
    "a script's declaration file",
    { "a.d.ts": "export const a: 1;", "a.js": "export const a = 1;", "b.ts": 'import { a } from "./a";' },
    "a.d.ts#a",
    "b",
    "does not tie that to a.js",
  ],
])("%s is refused", async (_, files, symbol, name, reason) => {
  const { result } = await edited(files, [{ op: "rename", symbol, name }], {}, { jsx: "preserve" });
  expect([result.status, result.reason]).toEqual(["refused", expect.stringContaining(reason)]);
});
