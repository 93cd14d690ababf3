import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { names, randomFrom, slots } from "../../../../fixtures/random-modules.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";

/** Each symbol has a use in a file that does not spell its name, or not plainly. */
const files = {
  "package.json": { name: "app", type: "module", main: "src/entry.ts" },
  ".gitignore": "generated",
  "tsconfig.json": tsconfig(
    {
      allowJs: true,
      lib: ["es5"],
      paths: { "@main": ["./src/hidden.ts"], "@/*": ["./src/*"], "icon-*": ["./src/*"], "hook:*": ["./src/use-*"] },
    },
    { include: ["src"] },
  ),
  "src/core.ts": `export function alpha() {}
export function beta() { alpha(); }
export class Base { constructor() {} run() { beta(); } }
export interface Shape { area(): number }
export namespace space { export function inner() {} }`,
  "src/renamed.ts": 'export { alpha as first, Base as Root } from "./core";',
  "src/star/index.ts": 'export * from "../renamed";\nexport { default as Lone } from "../lone";',
  "src/star/user.ts":
    'import { first, Lone, Root } from ".";\nfirst();\nLone();\nexport class Leaf extends Root { run() {} }',
  "src/entry.ts": 'export * from "./star";\nexport * as all from "./core";',
  "src/lone.ts": "export default function lonely() {}",
  "src/hidden.ts": "export default function () {}",
  "src/aliased.ts": 'import anything from "@main";\nimport other from "@/lone";\nanything();\nother();',
  "src/index.ts": "export default function top() {}",
  "src/use-size.ts": "export default function useSize() {}",
  "src/by-index.ts": 'import a from "@/index";\na();',
  "src/by-prefix.ts": 'import a from "icon-lone";\na();',
  "src/by-part.ts": 'import a from "hook:size";\na();',
  "src/lazy.ts": 'export const load = () => import("./lone");',
  "src/later.ts": 'import { load } from "./lazy";\nload().then((one) => one.default());',
  "src/kit.ts":
    'import { beta, Base, space } from "./core";\nexport const make = () => ({ go: beta });\nexport const Mixed = Base;\nexport import short = space.inner;',
  "src/kit-user.ts":
    'import { make, Mixed, short } from "./kit";\nmake().go();\nshort();\nexport class Deep extends Mixed { constructor() { super(); } }',
  "src/escaped.ts": 'import * as core from "./core";\ncore.\\u0061lpha();\ndeclare const loose: any;\nloose.run();',
  "src/square.ts": 'import type { Shape } from "./core";\nexport const square: Shape = { area() { return 1; } };',
  "src/old.cjs":
    "function gamma() {}\nfunction delta() {}\nmodule.exports = { third: gamma };\nmodule.exports.fourth = delta;",
  "src/old-user.cjs": 'const old = require("./old.cjs");\nold.third();\nold.fourth();',
  "src/plain.cjs": "exports.eta = function () {};",
  "src/whole.cjs": "module.exports = class Theta {};",
  "src/gathers.cjs":
    'module.exports = { seventh: /* was */ require("./plain.cjs").eta, Eighth: require("./whole.cjs") };',
  "src/gathers-user.cjs": 'require("./gathers.cjs").seventh();',
  "src/gathers-heir.cjs":
    'const { Eighth } = require("./gathers.cjs");\n(class extends Eighth { constructor() { super(); } });',
  "src/odd.ts":
    'export function iota() {}\nexport function größe() {}\nconst key = "kappa";\nexport class Keyed { [key]() {} }',
  "src/member.ts":
    'import * as odd from "./odd";\nexport default odd.iota;\nimport local = odd.größe;\nexport { local as size };',
  "src/member-user.ts": 'import ninth from "./member";\nninth();',
  "src/size-user.ts": 'import { size } from "./member";\nsize();',
  "src/spelled.ts":
    'import * as odd from "./odd";\nodd["\\x69ota"]();\nodd.gr\\u00f6\\u00dfe();\nnew odd.Keyed().kappa();',
  "src/ambient.d.ts":
    'declare module "*.svg" { function draw(): void; export default draw; }\ndeclare module "*.png" { export default function paint(): void; }',
  "src/umd.d.ts": "declare function lambda(): void;\nexport = lambda;\nexport as namespace Eleventh;",
  "src/script.ts": "Eleventh();",
  "src/logo.ts": 'import logo from "./logo.svg";\nlogo();',
  "src/photo.ts": 'import photo from "./photo.png";\nphoto();',
  "src/pulls.ts": 'import "../tools/unlisted";',
  "tools/unlisted.ts": 'import { beta } from "@/core";\nbeta();',
  "src/MyCard.vue": '<script setup lang="ts">\nimport { first } from "./renamed";\nfirst();\n</script>',
  "src/Page.vue": '<script setup lang="ts">\nimport Box from "./MyCard.vue";\n</script>\n<template><box /></template>',
  "src/broken.ts": 'import { beta as b } from "./nowhere";\nimport "missing";',
  "src/passes.ts": 'export * from "../generated/client";',
  "src/asks.ts": 'import { fromClient } from "./passes";\nfromClient();',
};

// RIE_SEEDS=200 makes a longer search.
const seeds = Array.from({ length: Number(process.env.RIE_SEEDS ?? 1) + 1 }, (_, seed) => seed);

test.for(seeds)("an answer from a partial index equals the one from a full index (seed %i)", async (seed) => {
  const pick = randomFrom(seed + 1);
  const modules = names.map((name) => [`src/${name}.ts`, slots.map((slot) => slot(pick)).join("\n")]);
  const root = createRepository(
    seed === 0
      ? files
      : { "package.json": {}, "tsconfig.json": files["tsconfig.json"], ...Object.fromEntries(modules) },
  );
  const [full, partial] = [await open(root, { stateDir: ".full" }), await open(root)];
  await full.call("update_index");
  const { symbols = [] } = await full.call("find_module", { name: ".", match: "regex", limit: 0 });
  expect(symbols.length).toBeGreaterThan(15);
  const sample = seed === 0 ? symbols : Array.from({ length: 8 }, () => pick(symbols));
  const questions = sample.map(({ symbol, name }) => {
    const other = pick([
      ["trace_callers", { symbol, depth: pick([1, 2, 0]) }],
      ["trace_callees", { symbol, depth: 2 }],
      ["find_implementations", { symbol }],
      ["find_module", { name }],
      ["type_of", { target: symbol }],
    ] as const);
    const asked = [["find_symbol_references", { symbol }] as const, other];
    return pick([asked, asked.toReversed()]);
  });
  const expected = await Promise.all(questions.flat().map(([name, input]) => full.call(name, input as never)));
  for (const [at, asked] of questions.entries()) {
    // An install drops the index, and keeps the compiler.
    writeFiles(root, { [`node_modules/installed-${at}/package.json`]: {} });
    let isCold = false;
    const onProgress = () => {
      isCold = true;
    };
    for (const [name, input] of asked)
      expect
        .soft(await partial.call(name, input as never, { onProgress }), `${name} ${JSON.stringify(input)}`)
        .toEqual(expected.shift());
    expect(isCold).toBe(true);
  }
});

test("a question indexes only the files that could hold its answer, and later changes reach them", async () => {
  const root = createRepository({ ...files, "src/MyCard.vue": "", "src/Page.vue": "" });
  const repository = await open(root);
  let indexed = 0;
  const callers = async (symbol: string) => {
    indexed = 0;
    const onProgress = ({ done }: { done: number }) => {
      indexed += Number(done > 0);
    };
    const { callers = [] } = await repository.call("trace_callers", { symbol }, { onProgress });
    return callers.map((one) => `${one.symbol} ${one.resolution}`);
  };
  expect(await callers("gamma")).toEqual(["src/old-user.cjs resolved"]);
  expect(indexed).toBeLessThan(8);
  await callers("gamma");
  expect(indexed).toBe(0);

  // No file on the way from the caller has been read.
  const callees = async () => (await repository.call("trace_callees", { symbol: "src/asks.ts" })).callees?.[0]?.symbol;
  expect(await callees()).toBe("fromClient");
  writeFiles(root, { "generated/client.ts": 'export { alpha as fromClient } from "../src/core";' });
  expect(await callees()).toBe("src/core.ts#alpha");
  writeFiles(root, { "src/passes.ts": 'export { beta as fromClient } from "./core";' });
  expect(await callees()).toBe("src/core.ts#beta");
  expect(await callers("beta")).toContain("src/asks.ts resolved");
  writeFiles(root, {
    "generated/client.ts": 'export { alpha as fromClient } from "../src/core";',
    "src/passes.ts": files["src/passes.ts"],
  });
  expect(await callers("alpha")).toContain("src/asks.ts resolved");
});

test("cycles are found without reading the files that lie on no loop", async () => {
  const loops = {
    "src/a.ts": 'import { b } from "@/b";\nexport const a = () => b;',
    "src/b.ts": 'export { a as b } /* or */ from // this\n "./a.js";',
    "src/c.ts": 'import { D } from "./d";\nexport const c: D = 1;',
    "src/d/index.ts": 'import "../c";\nexport type D = 1;',
    "src/e.js": 'require?.("app");',
    "src/entry.ts": 'import "./e";\nimport "./gone";',
    "src/hidden.ts": 'import "./f";',
    "src/f.ts": 'import"@main";',
    "src/g.ts": 'import typeDefs from "./h";\nexport default [typeDefs];',
    "src/h.ts": "// Taken from 'elsewhere\nconst sql = ' from ';import './i';\nexport default sql;",
    "src/i.js": 'module.exports = { ...require /* all */ ("./g") };',
  };
  const plain = Array.from({ length: 100 }, (_, n) => [
    `src/p${n}.ts`,
    `import type { P } from "./p${(n + 1) % 100}";\nimport "./a";`,
  ]);
  const { "package.json": manifest, "tsconfig.json": config } = files;
  const root = createRepository({
    "package.json": { ...manifest, exports: "./src/entry.ts" },
    "tsconfig.json": config,
    ...loops,
    ...Object.fromEntries(plain),
  });
  const repository = await open(root);
  const cold = await repository.call("find_circular_dependencies", {});
  expect(cold.groups?.map(({ files }) => files.join())).toEqual([
    "src/g.ts,src/h.ts,src/i.js",
    "src/a.ts,src/b.ts",
    "src/e.js,src/entry.ts",
    "src/f.ts,src/hidden.ts",
  ]);
  expect(cold.notes).toEqual(['1 import not resolved (src/entry.ts:2 "./gone").']);
  let total = 0;
  await repository.call(
    "dependency_graph",
    {},
    {
      onProgress: (progress) => {
        total = progress.total;
      },
    },
  );
  expect(total).toBe(100);
  expect(await repository.call("find_circular_dependencies", {})).toEqual(cold);
});
