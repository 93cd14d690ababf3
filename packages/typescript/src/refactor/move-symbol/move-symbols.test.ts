import { expect, test } from "vitest";
import { markedProject, moveSymbol as move } from "../../../../../fixtures/marked.ts";

test("a declaration takes its comments, imports and helpers along, and every kind of importer follows", async () => {
  const { expectWritten } = await markedProject(
    {
      "rate.ts": "export const rate = 2;\nexport interface Tax {}\n",
      "util.ts": `// Copyright someone.

«import { rate, type Tax } from "./rate";
¦import { gross } from "./money/gross";
»
«const round = Math.round; // Only gross uses it.
¦export »const base = 1;

«/** With tax. */
export function gross(net: number): number;
export function gross(net: number, tax?: Tax): number;
export function gross(net: number): number {
  void import("./rate");
  return round(net * rate) + base;
}

¦»export const twice = (net: number): number => gross(net) * 2 + base;
`,
      "money/gross.ts": `«¦// Copyright someone.

import { rate, type Tax } from "../rate";
import { base } from "../util";

const round = Math.round; // Only gross uses it.

/** With tax. */
export function gross(net: number): number;
export function gross(net: number, tax?: Tax): number;
export function gross(net: number): number {
  void import("../rate");
  return round(net * rate) + base;
}
»`,
      "index.ts": 'export * from "./util";\n«¦export { gross } from "./money/gross";\n»',
      "listed.ts": 'export { «gross as g, ¦»twice } from "./util";\n«¦export { gross as g } from "./money/gross";\n»',
      "both.ts":
        "import { «gross, ¦»twice } from './util'\r\n«¦import { gross } from './money/gross'\r\n»twice(gross(1))\r\n",
      "only.ts": 'import { gross as g } from "./«util¦money/gross».js";\ng(1);\n',
      "barrel-user.ts": 'import { gross } from "./index";\ngross(2);\n',
      "space.ts":
        'import * as util from "./util";\n«¦import * as grossModule from "./money/gross";\n»util.twice(«util¦grossModule».gross(1));\n',
      "lazy.ts":
        'export type G = typeof import("./«util¦money/gross»").gross;\nexport const { gross } = await import("./«util¦money/gross»");\n',

      "b/shape.ts": `«¦import Circle from "./circle";

»export const «unit = 1, ¦»zero = 0;
«export interface Shape {}
export default class Circle implements Shape {}
¦»export const make = () => new Circle();
`,
      "b/circle.ts": '«¦import type { Shape } from "./types";\n\nexport default class Circle implements Shape {}\n»',
      "b/types.ts":
        '«import { unit } from "./shape";\n\n¦»export const first = 0;\n«¦export const unit = 1;\n\nexport interface Shape {}\n\n»export const two = unit * 2;\n',
      "b/user.ts":
        '«import Round, { type Shape, zero } from "./shape";¦import { zero } from "./shape";\nimport Round from "./circle";\nimport type { Shape } from "./types";»\nexport const one: Shape = [new Round(), zero];\n',

      "d/old.ts":
        'export interface Child {}\nexport const tag = "</>";\n«export const Fragment = "</>";\nexport const first = (child: Child) => child;\n¦»',
      "d/index.ts": 'export type { Child } from "./old";\n',
      "d/new.ts":
        'import type { Child } from "./index";\n\nexport type Children = Child[];\n«¦\nexport const Fragment = "</>";\nexport const first = (child: Child) => child;\n»',

      "c/old.ts":
        '«import { a } from "missing";\n\nexport const wrong: string = 1 + a.length * 2 as number;¦export {};»\n',
      "c/new.ts": '«¦import { a } from "missing";\n\nexport const wrong: string = 1 + a.length * 2 as number;\n»',
    },
    { noUnusedLocals: true, verbatimModuleSyntax: true },
  );
  await expectWritten([
    move("util.ts#gross", "money/gross.ts"),
    move("Shape", "b/types.ts"),
    move("unit", "b/types.ts"),
    move("Circle", "b/circle.ts"),
    move("wrong", "c/new.ts"),
    move("Fragment", "d/new.ts"),
    move("d/old.ts#first", "d/new.ts"),
  ]);
});

test("a move keeps what loads, what is offered and what is mocked", async () => {
  const { expectWritten, refusalOf } = await markedProject(
    {
      "a/base.ts":
        '«class Base {}\nexport class Sub extends Base {}\n¦import { Base, Sub } from "./sub";\n\n»export const all = [Base, Sub];\n',
      "a/sub.ts": "«¦export class Base {}\nexport class Sub extends Base {}\n»",
      "b/setup.ts": '«export const name = "b";\n¦»console.log("set up");\n«¦\nexport {};\n»',
      "b/name.ts": '«¦export const name = "b";\n»',
      "b/main.ts": '«¦import "./setup";\n»import { name } from "./«setup¦name»";\nconsole.log(name);\n',
      "entry.ts": '«export function api() {\n  // Not __filename.\n}¦export { api } from "./api";»\n',
      "api.ts": "«¦export function api() {\n  // Not __filename.\n}\n»",
      "c/whole.ts": '«export const part = 1;¦export { part } from "./part";»\n',
      "c/part.ts": "«¦export const part = 1;\n»",
      "c/user.ts": 'import * as whole from "./whole";\nObject.keys(whole);\n',
      "d/db.ts": "«export function load() {}\n¦»export function save() {}\n",
      "d/load.ts": "«¦export function load() {}\n»",
      "d/page.ts": 'import { load } from "./«db¦load»";\nload();\n',
      "d/page.test.ts":
        'import "./page";\ndeclare const vi: any;\nvi.mock("./db", () => ({ «load: vi.fn(), ¦»save: vi.fn() }));\n«¦vi.mock("./load", () => ({ load: vi.fn() }));\n»',
      "e/old.cjs": `«const path = require("path");¦const { join } = require("./new.cjs");»

«function join(a) {
  return path.join(a);
}

¦»const twice = (a) => join(join(a));

module.exports = { «join, ¦»twice };
`,
      "e/new.cjs":
        '«¦const path = require("path");\n\nfunction join(a) {\n  return path.join(a);\n}\n\nmodule.exports = { join };\n»',
      "e/user.cjs":
        'const { «join, ¦»twice } = require("./old.cjs");\n«¦const { join } = require("./new.cjs");\n»twice(join());\n',
      "f/Card.vue": `<script setup lang="ts">
«¦import { label } from "./label";

»const seen: string[] = [];
«function label(id: number) {
  return -id;
}
¦»</script>
<template>{{ label(1) }}{{ seen }}</template>
`,
      "g/ids.ts":
        '«const ids: number[] = [];\nexport const first = ids.push(1);\n¦import { ids } from "./first";\n\nexport { first } from "./first";\n\n»export const second = ids.push(2);\n',
      "g/first.ts": "«¦export const ids: number[] = [];\nexport const first = ids.push(1);\n»",
      "h/next.ts": "let last = 0;\nexport const next = () => ++last;\nexport const twice = (n: number) => 2 * n;\n",
      "h/index.ts": 'export * from "./next";\n',
      "h/kinds.ts":
        'import { next«, twice¦» } from "./index";\n\n«export const low = next();\n¦export { low } from "./low";\n\n»export const high = next();\n«export const four = twice(2);\n¦»',
      "h/low.ts": '«¦import { next } from "./index";\n\nexport const low = next();\n»',
      "h/four.ts": '«¦import { twice } from "./index";\n\nexport const four = twice(2);\n»',
      "h/user.ts":
        'import { «four, ¦»high, low } from "./kinds";\n«¦import { four } from "./four";\n»export const sum = [four, high, low];\n',
      "g/user.ts": 'import { first } from "./ids";\nexport const seen = first;\n',
      "g/models.ts": '«export const model = JSON.parse("1");¦import "./model";\n»\nexport const other = 1;\n',
      "g/model.ts": '«¦export const model = JSON.parse("1");\n»',
      "f/label.ts": "«¦export function label(id: number) {\n  return -id;\n}\n»",
    },
    { allowJs: true },
    {
      "package.json": { name: "demo", exports: "./entry.ts" },
      "state.ts": `export let count = 0;
        export const add = () => count++;
        export class Box { open() {} }
        export const here = () => import.meta.url;
        console.log("first");
        export const late = Date.now();`,
      "turns.ts": `let n = 1;
        export const early = n;
        n = 2;`,
      "names.ts": `const all = new Set<string>();
        const define = (name: string) => all.add(name).size;
        export const one = define("one");
        export const two = define("two");`,
      "env.ts": `declare const dotenv: any, process: any;
        export const loaded = dotenv.config();
        export const port = process.env.PORT;`,
      "taken.ts": "export const Box = 1;",
    },
  );
  expect(await refusalOf(move("count", "to.ts"))).toContain("state.ts:2 assigns to count");
  expect(await refusalOf(move("Box.open", "to.ts"))).toContain("no top-level declaration");
  expect(await refusalOf(move("state.ts#Box", "taken.ts"))).toContain("Box means something else in taken.ts");
  expect(await refusalOf(move("here", "deep/to.ts"))).toContain("uses import.meta.url");
  expect(await refusalOf(move("late", "to.ts"))).toContain("after state.ts:5 has run");
  expect(await refusalOf(move("early", "to.ts"))).toContain("turns.ts:3 changes n while the file loads");
  expect(await refusalOf(move("names.ts#two", "to.ts"))).toContain("names.ts:4 changes all");
  expect(await refusalOf(move("high", "to.ts"))).toContain("h/kinds.ts:3 changes last of h/next.ts");
  expect(await refusalOf(move("port", "to.ts"))).toContain("after env.ts:2 has run");
  expect(await refusalOf(move("f/Card.vue#seen", "to.ts"))).toContain("each instance of f/Card.vue");
  expect(await refusalOf(move("part", "b/setup.ts"))).toContain("c/user.ts would come to load b/setup.ts");
  const { notes } = await expectWritten([
    move("Sub", "a/sub.ts"),
    move("b/setup.ts#name", "b/name.ts"),
    move("api", "api.ts"),
    move("part", "c/part.ts"),
    move("d/db.ts#load", "d/load.ts"),
    move("e/old.cjs#join", "e/new.cjs"),
    move("label", "f/label.ts"),
    move("g/ids.ts#first", "g/first.ts"),
    move("g/models.ts#model", "g/model.ts"),
    move("four", "h/four.ts"),
    move("low", "h/low.ts"),
  ]);
  expect(notes).toContain("Base moved too, so that a/sub.ts need not load a/base.ts.");
});
