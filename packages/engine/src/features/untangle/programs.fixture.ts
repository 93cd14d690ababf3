/** In which formats some entry fails. `use` throws when it is given `undefined`. */
export type Fails = "both" | "esm" | "commonjs" | "neither";
export type Program = readonly [fails: Fails, files: Record<string, string>];

const a = 'import { b } from "./b.js"; export const a = 1; export const later = () => b;';
const classA = 'import { b } from "./b.js"; export class A { static n = 1; m() { return b; } }';

/** A file `b` that imports the constant `a` from a file that imports it back. */
const withA = (fails: Fails, code: string): Program => [
  fails,
  { a, b: `import { a } from "./a.js"; export const b = 1; ${code}` },
];
const withClass = (fails: Fails, code: string): Program => [
  fails,
  { a: classA, b: `import { A } from "./a.js"; export const b = 1; ${code}` },
];
/** A file `b` that runs `code` on the export `x` of a file that imports it back. */
const withX = (fails: Fails, declaration: string, code: string): Program => [
  fails,
  {
    a: `import { b } from "./b.js"; export const later = () => b; ${declaration}`,
    b: `import { x } from "./a.js"; export const b = 1; ${code}`,
  },
];
const decorator = "const dec = (...values: any[]): any => () => {};";

export const programs: Record<string, Program> = {
  extends: withClass("both", "export class B extends A {}"),
  "extends in a function": withClass("neither", "export const make = () => class extends A {};"),
  initialiser: withA("both", "export const c = use(a);"),
  "function that is not called": withA("neither", "export function f() { return use(a); }"),
  "function that is called": withA("both", "function f() { return g(); } const g = () => use(a); f();"),
  "static field": withA("both", "export class B { static n = use(a); }"),
  "static block": withA("both", "export class B { static { use(a); } }"),
  "instance field": withA("neither", "export class B { n = use(a); }"),
  "instance field, constructed": withA("both", "class B { n = use(a); } class C extends B {} new C();"),
  "computed key": withA("both", "export class B { [use(a)]() {} }"),
  "overridden method": withA(
    "both",
    "class B { constructor() { this.m(); } m() {} } class C extends B { m() { use(a); } } new C();",
  ),
  "override of a class that is not made": withA(
    "neither",
    "class B { constructor() { this.m(); } m() {} } class C extends B { m() { use(a); } } new B();",
  ),
  "super method": withA("both", "class B { m() { use(a); } } class C extends B { m() { super.m(); } } new C().m();"),
  singleton: withA("both", "class S { static i?: S; n = use(a); static get it() { return (S.i ??= new S()); } } S.it;"),
  "getter that is not read": withA("neither", "const o = { get n() { return use(a); }, m: 1 }; o.m;"),
  "getter that is spread": withA("both", "const o = { get n() { return use(a); } }; ({ ...o });"),
  IIFE: withA("both", "(() => { use(a); })();"),
  "default parameter": withA("both", "function f({ n = use(a) } = {}) {} f();"),
  "default parameter, given": withA("neither", "function f(m = use(a), { n = use(a) }: any = {}) {} f(1, { n: 2 });"),
  "callback of map": withA("both", "[1].map(() => use(a));"),
  "callback of an empty list": withA("neither", "[].forEach(() => use(a));"),
  "callback that is called": withA("both", "const run = (f: any) => f.call(null); run(() => use(a));"),
  "callback that is kept": withA(
    "neither",
    "const all: any[] = []; const on = (f: any) => all.push(f); on(() => use(a));",
  ),
  "callbacks that are kept and run": withA(
    "both",
    "const all = new Set<any>(); all.add(() => use(a)); for (const f of all) f();",
  ),
  "another handler of a map": withA(
    "neither",
    'const m = new Map([["x", () => 1], ["y", () => use(a)]]); m.get("x")!();',
  ),
  "timer and then": withA("neither", "setTimeout(() => use(a)); Promise.resolve().then(() => use(a));"),
  "promise executor": withA("both", "new Promise(() => use(a));"),
  "before await": withA("both", "(async () => { use(a); await 0; })();"),
  "after await": withA("neither", "(async () => { try { await 0; } finally { use(a); } })();"),
  generator: withA("neither", "function* g() { yield use(a); } g();"),
  "generator, spread": withA("both", "function* g() { yield use(a); } [...g()];"),
  "branch that is not taken": withA(
    "neither",
    'function f(k: string) { switch (k) { case "x": return; default: use(a); } } f("x"); false && use(a);',
  ),
  "second turn of a loop": withA("both", "for (let i = 0; i < 2; i++) if (i === 1) use(a);"),
  "hidden by a parameter": withA("neither", "export const f = () => a; ((a) => use(a))(1);"),
  "tagged template": withA("both", "const tag = (_: any) => use(a); tag`text`;"),
  "namespace body": withA("both", "export namespace N.M { export const f = () => use(a); } N.M.f();"),
  "hoisted function": withX("neither", "export function x() { return 1; }", "use(x());"),
  "arrow function": withX("both", "export const x = () => 1;", "use(x());"),
  "hoisted function with its file's constant": withX(
    "both",
    "const n = 1; export function x() { return n; }",
    "use(x());",
  ),
  "hoisted function with a bare var": withX(
    "neither",
    "var n: any; export function x() { return (n ??= 1); }",
    "use(x());",
  ),
  "hoisted function that counts": withX("both", "let n = 0; export function x() { n = 1; }", "x();"),
  "hoisted function with an import": withX("commonjs", "export function x() { return b; }", "use(x());"),
  "call that comes back too early": withX(
    "both",
    "export function x() { return n; } import { back } from './b.js'; back(); const n = 1;",
    "export function back() { use(x()); }",
  ),
  "member of a hoisted function": withX("both", "export function x() {} x.n = 1;", "use(x.n);"),
  var: withX("both", "export var x = 1;", "use(x);"),
  enum: withX("both", "export enum x { A }", "use(x.A);"),
  "const enum": withX("neither", "export const enum x { A }", 'use(x.A); import "./a.js";'),
  "enum in an enum": withX("neither", "export enum x { A = 1 }", "export enum y { B = x.A } export const f = () => x;"),
  namespace: withX("both", "export namespace x { export const n = 1; }", "use(x.n);"),
  "default export of an import": [
    "both",
    {
      a: 'import b from "./b.js"; export const a = 1; export const f = () => b; setTimeout(() => use(b));',
      b: 'import { a } from "./a.js"; export default a;',
    },
  ],
  "namespace import, kept": ["neither", { a, b: 'import * as all from "./a.js"; export const b = use(all);' }],
  "namespace import, read": [
    "both",
    { a, b: 'import * as all from "./a.js"; const { a } = all; export const b = use(a);' },
  ],
  decorator: withX(
    "both",
    "export const x = (value: any) => { value.n = 1; };",
    "@x export class B {} use((B as any).n);",
  ),
  "hoisted decorator": withX("neither", "export function x(value: any) { return value; }", "@x export class B {}"),
  "thunk in a decorator": withClass("neither", `${decorator} export class B { @dec(() => A) n: number = 1; }`),
  metadata: withClass("both", `${decorator} @dec() export class B { constructor(a: A) {} }`),
  "metadata of a list": withClass("neither", `${decorator} export class B { @dec() all: A[] = []; m() { return A; } }`),
  "code above an import": [
    "esm",
    {
      a: 'export const a = 1; import { b } from "./b.js"; export const f = () => b;',
      b: 'import { a } from "./a.js"; export const b = use(a);',
    },
  ],
  "barrel in a good order": [
    "neither",
    {
      index: 'export * from "./a.js"; export { B } from "./b.js";',
      a: "export class A {}",
      b: 'import { A } from "./index.js"; export class B extends A {}',
    },
  ],
  "barrel in a bad order": [
    "both",
    {
      index: 'export { B } from "./b.js"; export * from "./a.js";',
      a: "export class A {}",
      b: 'import { A } from "./index.js"; export class B extends A {}',
    },
  ],
  "hoisted function behind a barrel": [
    "commonjs",
    {
      index: 'export * from "./b.js"; export { f as g } from "./a.js";',
      a: "export function f() { return 1; }",
      b: 'import { g } from "./index.js"; export const b = g();',
    },
  ],
  "its constant behind a barrel": [
    "both",
    {
      index: 'export * from "./b.js"; export * from "./a.js";',
      a: "const n = 1; export function f() { return n; }",
      b: 'import { f } from "./index.js"; export const b = f();',
    },
  ],
  "barrel that copies a barrel": [
    "commonjs",
    {
      index: 'export * from "./inner.js";',
      inner: 'export * from "./b.js"; export * from "./a.js";',
      a: "export const a = 1;",
      b: 'import { a } from "./index.js"; setTimeout(() => use(a));',
    },
  ],
  "barrel that copies a file": [
    "neither",
    {
      index: 'export * from "./a.js"; export * from "./b.js";',
      a: 'import { b } from "./index.js"; export const a = 1; setTimeout(() => use(b));',
      b: 'import { a } from "./index.js"; export const b = 1; setTimeout(() => use(a));',
    },
  ],
  "callback through a third file": [
    "both",
    {
      a,
      b: 'import { a } from "./a.js"; import { run } from "./c.js"; export const b = run({ go: () => use(a) });',
      c: "export const run = ({ go }: any) => go();",
    },
  ],
};

/** Under the standard's decorators, and a target that sets static fields after the class. */
export const olderTarget: Record<string, Program> = {
  decorator: withX("both", "export const x = (value: any) => value;", "export class B { @x m() {} }"),
  "no metadata": withClass("neither", `${decorator} @dec() export class B { constructor(a: A) {} m() { return A; } }`),
  "static field": withA("both", "export class B { static n = use(a); }"),
};

/** Written for one format, and run as they are. */
export const scripts: Record<string, Program> = {
  "destructured require": [
    "commonjs",
    { "a.cjs": 'require("./b.cjs"); exports.a = 1;', "b.cjs": 'const { a } = require("./a.cjs"); use(a);' },
  ],
  "exports before require": [
    "neither",
    { "a.cjs": 'exports.a = 1; require("./b.cjs");', "b.cjs": 'use(require("./a.cjs").a);' },
  ],
  "member read later": [
    "neither",
    {
      "a.cjs": 'require("./b.cjs"); exports.a = 1;',
      "b.cjs": 'const all = require("./a.cjs"); setTimeout(() => use(all.a));',
    },
  ],
  "replaced exports": [
    "commonjs",
    {
      "a.cjs": 'require("./b.cjs"); module.exports = { a: 1 };',
      "b.cjs": 'const all = require("./a.cjs"); setTimeout(() => use(all.a));',
    },
  ],
  "replaced in time": [
    "neither",
    { "a.cjs": 'module.exports = { a: 1 }; require("./b.cjs");', "b.cjs": 'use(require("./a.cjs").a);' },
  ],
  "require in a function": [
    "neither",
    { "a.cjs": 'require("./b.cjs"); exports.a = 1;', "b.cjs": 'exports.f = () => use(require("./a.cjs").a);' },
  ],
  "require in a function that is called": [
    "commonjs",
    { "a.cjs": 'require("./b.cjs"); exports.a = 1;', "b.cjs": 'const f = () => use(require("./a.cjs").a); f();' },
  ],
  "top-level await": [
    "esm",
    {
      "index.mjs": 'export * from "./a.mjs"; export * from "./b.mjs";',
      "a.mjs": 'import "./index.mjs"; await 0; export const a = 1;',
      "b.mjs": 'import { a } from "./index.mjs"; export const b = use(a);',
    },
  ],
};
