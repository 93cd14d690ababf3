// Seeded modules that import each other in many ways, for the property tests.
export const names = ["a", "b", "c", "d", "e"];

export function randomFrom(seed: number) {
  let state = seed * 2654435761;
  return <T>(choices: readonly T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)] as T;
  };
}

export type Pick = ReturnType<typeof randomFrom>;

/** A module is a list of slots, each one of a few variants, so that one change alters one thing. */
export const slots: ((pick: Pick) => string)[] = [
  (pick) => `import { Thing as Other, make as other, Mode as Kind } from "${specifier(pick)}";`,
  (pick) => pick(["", `import * as all from "${specifier(pick)}";`]),
  (pick) =>
    pick([
      "export class Thing { run() { return 1; } next(): Other { return other(); } }",
      "export interface Thing { run(): number; next(): Other }",
      "export class Thing extends Other { stop() {} }",
      "export class Thing { static run() {} run() { return other(); } }",
      "export type Thing = Other;",
      `export { Thing } from "${specifier(pick)}";`,
      `export type { Thing } from "${specifier(pick)}";`,
      "",
    ]),
  (pick) =>
    pick([
      "export function make() { return new Thing(); }",
      "export function make() { console.log(1); return new Thing(); }",
      "export function make() { return other(); }",
      "export function make(): Other { return other().next(); }",
      "export function make(): Other { other().run(); return other(); }",
      "export function make() { return left; }",
      "export function make() { return right; }",
      "export const make = () => ({ run() {}, next: () => other() });",
      "export const make = all.make;",
      "",
    ]),
  () => "const left = { run() {} };\nconst right = { run() {} };",
  (pick) => pick(["export enum Mode { On }", "export const enum Mode { On }", "export { Kind as Mode };", ""]),
  (pick) =>
    pick(["", "", `export * from "${specifier(pick)}";`, `export const later = () => import("${specifier(pick)}");`]),
  (pick) =>
    pick([
      "export function use(): void { other().run(); other().next().run(); }",
      "export function use(thing: Other): void { thing.run(); thing.next().stop(); shared.run(); }",
      "export function use(): unknown { const { run } = all.make(); run(); return Kind.On; }",
      "export function use(): Other { return { run: () => 1 }; }",
      "export function use(): unknown { return [new Other(), all.Mode.On]; }",
    ]),
  (pick) => pick(["", "", "// a comment\n\n", "", "", "declare global { const shared: Other; }", "const broken = ;"]),
];

function specifier(pick: Pick) {
  return pick(["./", "./", "../src/", "@/", "../gen/"]) + pick(names);
}
