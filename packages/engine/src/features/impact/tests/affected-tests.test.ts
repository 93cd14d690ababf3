// In each case `hit.test.ts` must be selected, and `other.test.ts` must not.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { project } from "../../../../../../fixtures/project.ts";
import { type Files, writeFiles } from "../../../../../../fixtures/repository.ts";

const options = { allowJs: true, jsx: "preserve", resolveJsonModule: true };
const lib = "export function boom(..._: any[]): any {}\nexport function calm() {}\n";
const base = { "lib.ts": lib, "other.test.ts": `import { calm } from "./lib";\ncalm();` };
const using = (code: string, spec: string): Files => ({
  "mid.ts": `import { boom } from "./lib";\n${code}\nexport const idle = 1;`,
  "hit.test.ts": `import * as mid from "./mid";\n${spec}`,
});

test.each<[string, Files]>([
  ["a getter", using("export class A {\nget x() { return boom(); }\n}", "new mid.A().x;")],
  ["a destructured getter", using("export const a = {\nget x() { return boom(); }\n};", "const { x } = mid.a;")],
  [
    "an inherited constructor",
    using("class A {\nconstructor() { boom(); }\n}\nexport class B extends A {}", "new mid.B();"),
  ],
  ["a field of a base", using("class A {\nx = boom();\n}\nexport class B extends A {}", "new mid.B();")],
  ["a default argument", using("export function f(x = boom()) {}", "mid.f();")],
  [
    "a template method",
    using(
      "abstract class A {\nrun() { this.step(); }\nabstract step(): void;\n}\nexport class B extends A {\nstep() { boom(); }\n}",
      "new mid.B().run();",
    ),
  ],
  [
    "a table of functions",
    using("const table = { a: boom };\nexport const run = (key: 'a') => table[key]();", "mid.run('a');"),
  ],
  ["a returned closure", using("export function make() {\nreturn {\ngo() { boom(); }\n};\n}", "mid.make().go();")],
  ["an iterator", using("export class A {\n*[Symbol.iterator]() { boom(); }\n}", "[...new mid.A()];")],
  [
    "a class that only fits",
    using(
      "export class A {\ngo() { boom(); }\n}\nexport const direct = () => new A().go();\nexport const run = (it: { go(): void }) => it.go();",
      "mid.run(new mid.A());",
    ),
  ],
  [
    "a class that fits an interface",
    using(
      "interface I {\ngo(): void;\n}\nexport class A {\ngo() { boom(); }\n}\nexport const direct = () => new A().go();\nexport const run = (it: I) => it.go();",
      "mid.run(new mid.A());",
    ),
  ],
  ["a namespace", using("export namespace N {\nexport function f() { boom(); }\n}", "mid.N.f();")],
  ["an unnamed default export", using("export default () => boom();", "mid.default();")],
  ["a default export of a name", using("const f = () => boom();\nexport default f;", "mid.default();")],
  ["a default export of an object", using("export default { boom };", "mid.default.boom();")],
  ["a default export of a call", using("export default Object.assign(boom, {});", "mid.default();")],
  ["a destructured export", using("export const { a } = { a: () => boom() };", "mid.a();")],
  ["a class decorator", using("@boom\nexport class A {}", "mid.idle;")],
  ["a method decorator", using("export class A {\n@boom()\nm() {}\n}", "mid.idle;")],
  ["a mixin", using("export class A extends boom(Object) {}", "mid.idle;")],
  ["a static block", using("export class A {\nstatic { boom(); }\n}", "mid.idle;")],
  ["an enum's value", using("export enum E {\nA = boom(),\n}", "mid.idle;")],
  ["a property of a function", using("export function f() {}\nf.extra = () => boom();", "mid.f.extra();")],
  ["a field that holds it", using("export class A {\nrun = boom;\n}", "new mid.A().run();")],
  ["import() with then", { "hit.test.ts": `import("./lib").then(({ boom }) => boom());` }],
  ["an awaited import()", { "hit.test.ts": `const { boom } = await import("./lib");\nboom();\nexport {};` }],
  [
    "a computed member of a namespace",
    { "hit.test.ts": `import * as all from "./lib";\nfor (const f of Object.values(all)) f();` },
  ],
  [
    "JSX",
    {
      "view.tsx": `import { boom } from "./lib";\nconst In = () => boom();\nexport const Out = () => <In />;`,
      "hit.test.ts": `import { Out } from "./view";\nOut();`,
    },
  ],
  [
    "exports.name",
    {
      "c.js": `const { boom } = require("./lib");\nexports.f = function () { boom(); };`,
      "hit.test.ts": `import { f } from "./c";\nf();`,
    },
  ],
  [
    "module.exports",
    {
      "c.js": `const lib = require("./lib");\nmodule.exports = () => lib.boom();`,
      "hit.test.ts": `import f from "./c";\nf();`,
    },
  ],
  ["require() in TypeScript", { "hit.test.ts": `const { boom } = require("./lib");\nboom();\nexport {};` }],
])("a symbol reaches a test through %s", async (_, files) => {
  const repository = await project({ ...base, ...files }, options);
  const { tests } = await repository.call("analyze_impact", { target: "lib.ts#boom" });
  expect(tests?.map(({ file }) => file)).toEqual(["hit.test.ts"]);
});

const twin = { "twin.ts": "export function boom() {}\nexport const spare = 1;" };
const barrel = (text: string): Files => ({
  ...twin,
  "mid.ts": text,
  "hit.test.ts": `import { boom as b } from "./mid";\nb();`,
});
const user = (text: string): Files => ({
  ...twin,
  "mid.ts": `${text}\nexport function idle() {}\n`,
  "hit.test.ts": `import { f } from "./mid";\nf();`,
  "other.test.ts": `import { idle } from "./mid";\nidle();`,
});
const loader = (text: string): Files => ({
  ...twin,
  "mid.ts": text,
  "hit.test.ts": `import { idle } from "./mid";\nidle;`,
});
const cart = {
  "mid.ts": "export class A {\n  /**\n   * Old.\n   */\n  one() { return 1; }\n  *two() { yield 2; }\n}",
  "hit.test.ts": `import { A } from "./mid";\nnew A().two();`,
  "other.test.ts": `import { A } from "./mid";\nnew A().one();`,
};

/** In `mid.ts`, or the file named last, the first text becomes the second. Without them the file is deleted. */
test.each<[string, Files, [string, string][], string?]>([
  [
    "an import's specifier",
    user(`import { boom } from "./lib";\nexport const f = () => boom();`),
    [["./lib", "./twin"]],
  ],
  [
    "a namespace import's specifier",
    user(`import * as all from "./lib";\nexport const f = () => all.boom();`),
    [["./lib", "./twin"]],
  ],
  [
    "the end of a long import",
    user(`import {\n  boom,\n} from "./lib";\nexport const f = () => boom();`),
    [["./lib", "./twin"]],
  ],
  [
    "one name of a long import",
    user(`import {\n  boom as g,\n} from "./lib";\nexport const f = () => g();`),
    [["boom as", "calm as"]],
  ],
  [
    "a name that left a long import",
    user(`import {\n  boom,\n  calm,\n} from "./lib";\nexport const f = () => boom(1);`),
    [
      ["  calm,\n", ""],
      ["(1)", "(2)"],
    ],
  ],
  ["a value from a package", user(`import { size } from "one";\nexport const f = () => size;`), [["one", "two"]]],
  ["a re-export's specifier", barrel(`export { boom } from "./lib";`), [["./lib", "./twin"]]],
  ["a star's specifier", barrel(`export * from "./lib";`), [["./lib", "./twin"]]],
  ["a removed star", barrel(`export * from "./lib";\nexport {};\n`), [[`export * from "./lib";\n`, ""]]],
  ["a long export list", user("function a() {}\nfunction b() {}\nexport {\n  a as f,\n};"), [["a as f", "b as f"]]],
  [
    "a name that a namespace import lost",
    { ...twin, "hit.test.ts": `import * as all from "./twin";\nall.boom();` },
    [["boom", "bang"]],
    "twin.ts",
  ],
  [
    "a removed line of a top-level block",
    loader("export let idle = 1;\nif (idle) {\n  idle++;\n}"),
    [["  idle++;\n", ""]],
  ],
  ["a removed import for effect", loader(`import "./twin";\nexport const idle = 1;`), [[`import "./twin";\n`, ""]]],
  ["a deleted file behind a barrel", loader(`export * from "./twin";\nexport const idle = 1;`), [], "twin.ts"],
  [
    "a one-line generator, beside a comment",
    cart,
    [
      ["yield 2", "yield 3"],
      ["Old", "New"],
    ],
  ],
  ["a line that starts with a star", user("export const f = () => 2\n  * 3;"), [["3", "4"]]],
  [
    "an enum's member",
    { ...user("export enum E {\n  A = 1,\n}\nexport const f = () => Object.keys(E);") },
    [["A = 1", "A = 2"]],
  ],
  [
    "a JSON file",
    { "data.json": `{ "a": 1 }`, "hit.test.ts": `import data from "./data.json";\ndata.a;` },
    [["1", "2"]],
    "data.json",
  ],
])("a change reaches a test through %s", async (_, files, edits, file = "mid.ts") => {
  const repository = await project({ ...base, ...files }, options);
  const { root } = repository;
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd: root });
  if (edits.length === 0) fs.rmSync(path.join(root, file));
  else writeFiles(root, { [file]: edits.reduce((text, [from, to]) => text.replace(from, to), files[file] as string) });
  const { tests } = await repository.call("analyze_impact", { since: "HEAD" });
  expect(tests?.map(({ file }) => file)).toEqual(["hit.test.ts"]);
});

test.each<[string, Files]>([
  [
    "what a barrel passes on",
    {
      ...barrel(`export * from "./lib";`),
      "top.ts": `export * from "./mid";`,
      "hit.test.ts": `import { boom } from "./top";\nboom();`,
    },
  ],
  [
    "what it does at load",
    {
      "mid.ts": "console.log(1);",
      "top.ts": `import "./mid";\nexport const a = 1;`,
      "hit.test.ts": `import { a } from "./top";\na;`,
    },
  ],
])("a file reaches a test through %s", async (_, files) => {
  const repository = await project({ ...base, ...files }, options);
  const { tests } = await repository.call("analyze_impact", { target: "mid.ts" });
  expect(tests?.map(({ file }) => file)).toEqual(["hit.test.ts"]);
});
