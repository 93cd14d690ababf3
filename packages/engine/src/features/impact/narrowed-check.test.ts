import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

/** `mid.ts` uses the export that goes, and `far.ts` breaks without naming it. */
test.each([
  ["an inferred constant", "export const v = list;", "mid.v.map((n) => n);"],
  [
    "a field that the constructor types",
    "export class C { p; constructor() { this.p = list; } }",
    "new mid.C().p.map((n) => n);",
  ],
  ["a parameter property", "export class C { constructor(public p = list) {} }", "new mid.C().p.map((n) => n);"],
  [
    "an iterator",
    "export class C { *[Symbol.iterator]() { yield list; } }",
    "for (const l of new mid.C()) l.map((n) => n);",
  ],
  ["a thenable", "export class C { then(f: (l: typeof list) => void) {} }", "(await new mid.C()).map((n) => n);"],
  ["a default export", "export default [list];", "mid.default[0].map((n) => n);"],
  ["a destructured export", "export const { a } = { a: list };", "mid.a.map((n) => n);"],
  ["a shorthand property", "export const f = () => ({ list });", "mid.f().list.map((n) => n);"],
  ["a property of a function", "export function f(): void {}\nf.p = list;", "mid.f.p.map((n) => n);"],
  ["an export list", "export { list as l };", "mid.l.map((n) => n);"],
  ["a call signature", "export declare const f: { (): typeof list };", "mid.f().map((n) => n);"],
  [
    "a key that a string picks",
    "interface Events { a: typeof list }\nexport declare function get<K extends keyof Events>(k: K): Events[K];",
    "mid.get('a').map((n) => n);",
  ],
  [
    "a map of events",
    "interface Events { a: typeof list }\ndeclare class Bus<T> { get<K extends keyof T>(k: K): T[K] }\nexport const bus = new Bus<Events>();",
    "mid.bus.get('a').map((n) => n);",
  ],
  [
    "a member that only a comparison sees",
    "export interface Box { item: typeof list }",
    "const n: mid.Box extends { item: string } ? string : number = 1;",
  ],
  [
    "a module that is handed on",
    'import * as all from "./lib";\nexport const parts = [all];',
    "const key: keyof (typeof mid.parts)[0] = 'list';",
  ],
])("the narrowed check follows %s", async (_, mid, far) => {
  const repository = await project({
    "lib.ts": "export const list = [1];\nexport const spare = 1;",
    "mid.ts": `import { list } from "./lib";\n${mid}`,
    "far.ts": `import * as mid from "./mid";\n${far}`,
    "large.ts": `import * as lib from "./lib"; lib.spare;\n${"// Padding.\n".repeat(40_000)}`,
  });
  const { confirmed, checked } = await repository.call("analyze_impact", {
    target: "lib.ts#list",
    change: "remove_export",
  });
  expect(confirmed?.toSorted()).toEqual(["far.ts", "mid.ts"]);
  expect(checked?.files).toBe(3);
});
