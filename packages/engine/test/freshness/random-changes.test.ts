// Invariant 3: after any sequence of changes, a refreshed index equals a fresh one.
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { openRepository } from "../../src/index.ts";
import { answersOf, freshAnswersOf } from "./answers.ts";

// RIE_SEEDS=200 makes a longer search.
const seeds = Array.from({ length: Number(process.env.RIE_SEEDS ?? 3) }, (_, index) => index + 1);
const steps = 25;
const names = ["a", "b", "c", "d", "e"];

function randomFrom(seed: number) {
  let state = seed * 2654435761;
  return <T>(choices: readonly T[]): T => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)] as T;
  };
}

type Pick = ReturnType<typeof randomFrom>;

/** A module is a list of slots, each one of a few variants, so that one change alters one thing. */
const slots: ((pick: Pick) => string)[] = [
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

function config(pick: Pick) {
  const options = pick([{}, {}, { verbatimModuleSyntax: true }, { isolatedModules: true }, { strict: false }]);
  const paths = pick([{ "@/*": ["./src/*"] }, { "@/*": ["./lib/*", "./src/*"] }, {}]);
  return tsconfig({ lib: ["es5"], paths, ...options }, pick([{ include: ["src"] }, {}, { files: ["src/a.ts"] }]));
}

function place(pick: Pick) {
  return `${pick(["src", "src", "src", "lib", "gen"])}/${pick(names)}${pick([".ts", ".ts", ".tsx", "/index.ts"])}`;
}

test.each(seeds)("seed %i", async (seed) => {
  const pick = randomFrom(seed);
  const modules = new Map(names.map((name) => [`src/${name}.ts`, slots.map((slot) => slot(pick))]));
  const root = createRepository({ "tsconfig.json": config(pick), ".gitignore": "gen\n", "src/keep.ts": "export {};" });
  const save = (file: string, parts: string[]) => {
    modules.set(file, parts);
    writeFiles(root, { [file]: parts.join("\n") });
  };
  const remove = (file: string) => {
    modules.delete(file);
    fs.rmSync(path.join(root, file));
  };
  const some = () => pick([...modules]);
  const edit = () => {
    const [file, parts] = some();
    const index = pick([...slots.keys(), 2, 2, 3, 3, 3]);
    save(file, parts.with(index, slots[index]?.(pick) ?? ""));
    return `edit ${file}`;
  };
  const add = () => {
    const file = place(pick);
    save(
      file,
      slots.map((slot) => slot(pick)),
    );
    return `add ${file}`;
  };
  const changes = [
    ...Array(8).fill(edit),
    add,
    add,
    () => {
      const [file] = some();
      if (modules.size > 3) remove(file);
      return `delete ${file}`;
    },
    () => {
      const [file, parts] = some();
      const to = place(pick);
      remove(file);
      save(to, parts);
      return `rename ${file} to ${to}`;
    },
    () => {
      const file = pick(["tsconfig.json", "tsconfig.json", "lib/tsconfig.json"]);
      writeFiles(root, {
        [file]: file === "tsconfig.json" ? config(pick) : tsconfig({ lib: ["es5"], isolatedModules: true }),
      });
      return `configure ${file}`;
    },
  ];
  for (const [file, parts] of modules) save(file, parts);

  // Two processes' worth of state take turns, and either may be restarted.
  const open = [await openRepository(root), await openRepository(root)];
  onTestFinished(async () => void (await Promise.all(open.map((repository) => repository.close()))));
  const history: string[] = [];
  for (let step = 0; step < steps; step++) {
    for (let count = pick([1, 1, 1, 2, 3]); count > 0; count--) history.push(pick(changes)());
    const turn = pick([0, 0, 0, 1]);
    if (pick([false, false, false, true])) {
      await open[turn]?.close();
      open[turn] = await openRepository(root);
    }
    const stage = pick(["imports", "references", "references"] as const);
    history.push(`ask ${turn} for ${stage}`);
    const [refreshed, fresh] = await Promise.all([answersOf(open[turn] as never, stage), freshAnswersOf(root, stage)]);
    expect(refreshed, history.slice(-8).join("\n")).toEqual(fresh);
  }
});
