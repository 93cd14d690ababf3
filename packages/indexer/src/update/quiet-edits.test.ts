// Edits that look harmless, yet change what another file's names mean or which of its imports survive.
import { expect, test } from "vitest";
import { answersOf, freshAnswersOf } from "../../../../fixtures/answers.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";

const kinds = "export class A { run() {} }\nexport class B { run() {} }";

/** The file, its text with `«old|new»` at the edit, the code that uses it as `lib`, and any further files. */
test.each<[string, string, string, string, Files?]>([
  ["a JSDoc return type", "lib.js", "/** @returns {«A|B»} */\nexport function f() { return null; }", "lib.f().run();"],
  ["a JSDoc variable type", "lib.js", "/** @type {«A|B»} */\nexport const v = null;", "lib.v.run();"],
  ["a JSDoc cast", "lib.js", "export function f(x) { return /** @type {«A|B»} */ (x); }", "lib.f(1).run();"],
  [
    "a JSDoc parameter",
    "lib.js",
    "/** @param {(a: «A|B») => void} g */\nexport function f(g) {}",
    "lib.f((a) => a.run());",
  ],
  ["a typedef", "lib.js", "/** @typedef {«A|B»} T */\nexport const z = 1;", "declare const t: lib.T; t.run();"],
  [
    "a typedef's property",
    "lib.js",
    "/**\n * @typedef {object} T\n * @property {«A|B»} p\n */\nexport const z = 1;",
    "declare const t: lib.T; t.p.run();",
  ],
  [
    "a JSDoc base argument",
    "lib.js",
    "/** @extends {Array<«A|B»>} */\nexport class C extends Array {}",
    "new lib.C()[0].run();",
  ],
  [
    "a JSDoc type of a function",
    "lib.js",
    "/** @type {() => «A|B»} */\nexport function f() { return null; }",
    "lib.f().run();",
  ],
  [
    "a member that a method assigns",
    "lib.js",
    "export class C { init() { this.p = new «A|B»(); } }",
    "new lib.C().p?.run();",
  ],
  [
    "a JSDoc type of a member",
    "lib.js",
    "export class C { constructor() {\n/** @type {«A|B»} */\nthis.p = null; } }",
    "new lib.C().p.run();",
  ],
  ["a declaration file's hidden type", "lib.d.ts", "type T = «A|B»;\nexport declare const v: T;", "lib.v.run();"],
  ["a declaration file's export marker", "lib.d.ts", "declare const v: A;\n«|export {};»", "lib.v.run();"],
  ["a property of a function", "lib.ts", "export function f(): void {}\nf.p = new «A|B»();", "lib.f.p.run();"],
  [
    "a field that the constructor types",
    "lib.ts",
    "export class C { p; constructor() { this.p = new «A|B»(); } }",
    "new lib.C().p.run();",
  ],
  [
    "a static field that a block types",
    "lib.ts",
    "export class C { static p; static { this.p = new «A|B»(); } }",
    "lib.C.p.run();",
  ],
  [
    "an assertion before a return",
    "lib.ts",
    "declare function isA(x: unknown): asserts x is A;\ndeclare function isB(x: unknown): asserts x is B;\nexport function f(x: unknown) { is«A|B»(x); return { x }; }",
    "lib.f(1).x.run();",
  ],
  [
    "an assertion that picks a literal",
    "lib.ts",
    "const a = { run() {} }, b = { run() {} };\ndeclare function isA(x: unknown): asserts x is typeof a;\ndeclare function isB(x: unknown): asserts x is typeof b;\nexport function f(x: unknown) { is«A|B»(x); return x; }",
    "lib.f(1).run();",
  ],
  [
    "a top-level narrowing",
    "lib.ts",
    "declare const x: unknown;\nif (!(x instanceof «A|B»)) throw 1;\nexport const v = x;",
    "lib.v.run();",
  ],
  [
    "a local class's member",
    "lib.ts",
    "export function f() { class L { p = new «A|B»(); } return new L(); }",
    "lib.f().p.run();",
  ],
  [
    "a local interface's member",
    "lib.ts",
    "export function f() { interface L { p: «A|B» } return null! as L; }",
    "lib.f().p.run();",
  ],
  ["a getter's body", "lib.ts", "export class C { get p() { return new «A|B»(); } }", "new lib.C().p.run();"],
  ["a generator's yield", "lib.ts", "export function* f() { yield new «A|B»(); }", "for (const a of lib.f()) a.run();"],
  ["a callback under a contextual type", "lib.ts", "export const v = [1].map(() => new «A|B»());", "lib.v[0].run();"],
  [
    "the order of overloads",
    "lib.ts",
    "export function f(): «A|B»;\nexport function f(): «B|A»;\nexport function f(): any {}",
    "lib.f().run();",
  ],
  [
    "an import's alias",
    "lib.ts",
    `import { «A|B» as K } from "./kinds";\nexport const f = () => new K();`,
    "lib.f().run();",
  ],
  ["an enum that becomes const", "lib.ts", "export «|const »enum E { X }", "lib.E.X;"],
  [
    "a namespace that gains a value",
    "lib.ts",
    "export namespace N { «|export const a = 1;» export type T = 1; }",
    `export { N } from "./lib";`,
  ],
  ["an export that becomes a type", "lib.ts", "export «|type »{ A };", `export { A } from "./lib";`],
  ["a star that becomes a type", "lib.ts", `export «|type »* from "./kinds";`, `export { A } from "./lib";`],
  ["a default export's name", "lib.ts", "export default class «C|D» { run() {} }", "new lib.default().run();"],
  ["a key in a template", "lib.ts", "interface M { a: A; b: B }\nexport declare const v: M[`«a|b»`];", "lib.v.run();"],
  [
    "a JSON file",
    "data.json",
    `{ "«a|b»": 1 }`,
    `import data from "./data.json";\ndeclare const m: { a: lib.A; b: lib.B };\ndeclare const k: keyof typeof data;\nm[k].run();`,
    { "lib.ts": `export * from "./kinds";` },
  ],
])("%s", async (_, file, text, use, more) => {
  const version = (side: string) =>
    (file.endsWith(".json") ? "" : `import { A, B } from "./kinds";\n`) + text.replace(/«(.*?)\|(.*?)»/g, side);
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es2015"], allowJs: true, resolveJsonModule: true }),
    "kinds.ts": kinds,
    "main.ts": `import * as lib from "./lib";\n${use}`,
    [file]: version("$1"),
    ...more,
  });
  const repository = await open(root);
  const aboutMain = (answers: string[]) => answers.filter((line) => line.includes("main.ts"));
  const before = await answersOf(repository);
  writeFiles(root, { [file]: version("$2") });
  const fresh = await freshAnswersOf(root);
  expect(aboutMain(fresh), "the edit must matter").not.toEqual(aboutMain(before));
  expect(await answersOf(repository)).toEqual(fresh);
});
