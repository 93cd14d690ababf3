import fs from "node:fs";
import path from "node:path";
import { compareWithEmit, emittedGraph } from "@rie/oracle";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, tsconfig } from "../../../../../fixtures/repository.ts";
import { renderResult } from "../../index.ts";

const barrel: Files = {
  "src/lib/index.ts": [
    'export { default as Base, type Shape } from "./base.js";',
    'export { size as length } from "./inner/index.js";',
    'export * as colours from "./colours.js";',
    'import limit from "./limit.js";',
    "export default limit;",
    'export * from "./user.js";',
    'export * from "./aliased.js";',
    'export * from "./again.js";',
  ].join("\n"),
  "src/lib/base.ts": "export default class Base {}\nexport interface Shape { n: number }",
  "src/lib/inner/index.ts": 'export * from "./size.js";',
  "src/lib/inner/size.ts": "export const size = 1;",
  "src/lib/colours.ts": 'export const red = "red";',
  "src/lib/limit.ts": "export default 5;",
  "src/lib/user.ts": [
    "// import most, { Base, type Shape, length as n, colours } from './index.js'",
    "import most, { Base, type Shape, length as n, colours } from './index.js'",
    "export class User extends Base { shape: Shape = { n: n + most }; colour = colours.red }",
  ].join("\r\n"),
  "src/lib/aliased.ts":
    'import { length } from "@/lib/index.js"; // why\nimport { Base } from "@/lib/index.js";\nexport const both = [length, Base];',
  "src/lib/again.ts": 'export { Base as Root } from "./index.js";',
};

async function untangled(files: Files, options: object) {
  const root = createRepository({
    ...files,
    "tsconfig.json": tsconfig({ lib: ["es5"], paths: { "@/*": ["./src/*"] }, ...options }),
  });
  const repository = await open(root);
  const result = await repository.call("break_cycles", {});
  const edit = await repository.call("edit", { edits: result.edits ?? [], heal: false });
  expect([edit.status, edit.errors, edit.warnings.filter(({ kind }) => kind !== "fragility")]).toEqual([
    "written",
    [],
    [],
  ]);
  return {
    repository,
    result,
    fixes: result.cuts?.map(({ from, fix }) => `${path.posix.basename(from)} ${fix}`),
    text: (file: string) => fs.readFileSync(path.join(root, file), "utf8"),
    groups: () => {
      const emitted = emittedGraph(root);
      return compareWithEmit(emitted, emitted.pairs).engine_groups;
    },
  };
}

test("ready edits pass edit under verbatimModuleSyntax, and the emit has no cycle left", async () => {
  const { fixes, text, groups, result } = await untangled(
    {
      ...barrel,
      "src/a.ts":
        'import B, { type Options, Kind } from "./b.js";\nexport const a = (b: B, o: Options, k: Kind) => [b, o, k];',
      "src/b.ts":
        'import { a } from "./a.js";\nexport default class B { f = a }\nexport interface Options {}\nexport enum Kind {}',
      "src/c.ts": 'export * from "./d.js";\nexport const c = 1;',
      "src/d.ts": 'import { c } from "./c.js";\nexport type D = 1;\n[c];',
      // Taking g from its own file would loop through the other barrel, so that import is rewritten too.
      "src/one.ts": 'export * from "./f.js";\nexport * from "./g.js";',
      "src/two.ts": 'export * from "./f.js";\nexport * from "./h.js";',
      "src/f.ts": 'import { g } from "./one.js";\nexport const f = () => g;',
      "src/g.ts": 'import { h } from "./two.js";\nexport const g = () => h;',
      "src/h.ts": "export const h = 1;",
    },
    { verbatimModuleSyntax: true },
  );
  expect(fixes).toEqual([
    ...["a.ts import_type", "c.ts import_type", "f.ts import_direct"],
    ...["again.ts import_direct", "aliased.ts import_direct", "user.ts import_direct"],
  ]);
  expect(groups()).toEqual([]);
  expect(text("src/lib/user.ts").split("\r\n").slice(1, -1)).toEqual([
    "import most from './limit.js'",
    "import Base from './base.js'",
    "import { size as n } from './inner/size.js'",
    "import * as colours from './colours.js'",
    "import type { Shape } from './index.js'",
  ]);
  expect(text("src/lib/aliased.ts")).toContain('import { size as length } from "@/lib/inner/size.js"; // why');
  expect(text("src/lib/again.ts")).toBe('export { default as Root } from "./base.js";');
  expect(text("src/c.ts")).toContain('export type * from "./d.js";');
  expect(JSON.parse(renderResult("break_cycles", { show_edits: true }, { ...result, notes: [] }))).toEqual(
    result.edits,
  );
});

test("a symbol moves out of a loop, and what needs a hand gets advice and no edit", async () => {
  const { fixes, text, groups, repository } = await untangled(
    {
      ...barrel,
      "src/lib/kinds.ts": "export const enum Kind { A }\nexport const kinds = 1;",
      "src/kinds.ts": 'export * from "./lib/kinds.js";\nexport * from "./kind-user.js";',
      "src/kind-user.ts": 'import { Kind, kinds } from "./kinds.js";\nexport const all = [Kind.A, kinds];',
      // Importing from the declaring file would only make a shorter loop.
      "src/pair.ts": 'export * from "./p.js";\nexport * from "./q.js";',
      "src/p.ts": 'import { q } from "./pair.js";\nexport async function p(): Promise<void> { q(); }',
      "src/q.ts": 'import { p } from "./p.js";\nexport const q = (): unknown => p;',
      "src/big.ts": 'import { Small } from "./small.js";\nexport const width = 1;\nexport class Big extends Small {}',
      "src/small.ts": 'import { width } from "./big.js";\nexport class Small { static width = width }',
      "src/self.ts": 'import "./self.js";',
    },
    { module: "commonjs", lib: ["es2015"] },
  );
  expect(fixes?.slice(4)).toEqual(["small.ts move_symbol", "p.ts lazy", "self.ts remove"]);
  expect(text("src/width.ts")).toBe("export const width = 1;\n");
  expect(text("src/kind-user.ts")).toContain('import { Kind } from "./kinds.js";');
  expect(groups().map(({ length }) => length)).toEqual([3, 1]);

  await repository.call("undo", {});
  const through = await repository.call("break_cycles", { file: "small.ts" });
  expect(renderResult("break_cycles", { file: "small.ts" }, through)).toMatchInlineSnapshot(`
    "1 cut breaks the loops through small.ts. 2 load-order hazards.
    Hazards:
      src/big.ts:3  export class Big extends Small {}
        Small is read for a base class, before src/small.ts is ready, and is undefined.
        Triggered by loading src/small.ts first.
        Loop: src/big.ts:1 → src/small.ts:1 → back
        The cut at src/small.ts:1 breaks it.
      src/small.ts:2  export class Small { static width = width }
        width is read for a static member, before src/big.ts is ready, and is undefined.
        Triggered by loading src/big.ts first.
        Loop: src/small.ts:1 → src/big.ts:1 → back
        The cut at src/small.ts:1 breaks it.
    Cuts:
      src/small.ts:1  import { width } from "./big.js";
        Ready: Move width from src/big.ts to the new src/width.ts.
    1 cut is ready: show_edits: true prints the batch for edit."
  `);
  expect(await repository.call("break_cycles", { scope: "src/lib/inner" })).toMatchObject({
    cuts: [],
    hazards: [],
    groups: 0,
  });
  expect(await repository.call("break_cycles", { file: "smal.ts" })).toMatchObject({ file_indexed: false });
  await expect(repository.call("break_cycles", { file: "p.ts", scope: "src" })).rejects.toThrow("not both");
});

test("no move is ready that its importers would not follow, as the old file completes the value", async () => {
  const repository = await open(
    createRepository({
      "menu.ts": 'export { item } from "./item";\nexport const context = { name: "" };\ncontext.name = "menu";',
      "item.ts": 'import { context } from "./menu";\nexport const item = () => context;',
      "main.ts": 'import { item } from "./menu";\nitem();',
    }),
  );
  expect(await repository.call("break_cycles", {})).toMatchObject({ groups: 1, edits: [] });
});

test("no ready edit stops a module with effects from loading", async () => {
  const effects: Record<string, string> = {
    global: "(globalThis as any).ready = true;",
    call: "declare function register(): 1;\nexport const id = register();",
    field: "declare function register(): 1;\nexport class A { static id = register(); }",
    decorator: "declare const tag: any;\nexport class A { @tag m() {} }",
    shared: 'import { util } from "./util";\n(util as any).ready = true;',
    deep: 'import "../global/setup";',
    style: 'import "./a.css";',
    polyfill: 'import "polyfill";',
  };
  const pure = `export const all = new Map(), one = /*#__PURE__*/ make(), fixed = Object.freeze({});
    export function make() { all.clear(); }
    make.label = "";
    export class A { id = make(); }`;
  const program = (name: string, setup: string, main = 'import "./feature";') => ({
    [`${name}/index.ts`]: 'export * from "./setup";\nexport * from "./util";\nexport * from "./feature";',
    [`${name}/setup.ts`]: `${setup}\nexport const setup = 1;`,
    [`${name}/util.ts`]: "export function util() {}",
    [`${name}/feature.ts`]: 'import { util } from "./index";\nexport const feature = () => util();',
    [`${name}/main.ts`]: main,
  });
  const root = createRepository({
    "tsconfig.json": tsconfig({ noLib: true }),
    ...Object.assign({}, ...Object.entries(effects).map(([name, setup]) => program(name, setup))),
    ...program("pure", pure),
    ...program("kept", effects.call, 'import "./setup";\nimport "./feature";'),
    ...program("lazy", effects.call, 'import "./index";\nimport("./feature");'),
    ...program("unentered", effects.call, ""),
  });
  const { cuts, edits } = await (await open(root)).call("break_cycles", { limit: 0 });
  expect(edits.map(({ file }) => file)).toEqual(["kept/feature.ts", "pure/feature.ts"]);
  expect(cuts).toHaveLength(12);
  expect(cuts.find(({ from }) => from === "deep/feature.ts").advice).toContain(
    "deep/main.ts would stop loading global/setup.ts",
  );
});

test("an import that decorator metadata needs is not made type-only", async () => {
  const options = {
    verbatimModuleSyntax: true,
    experimentalDecorators: true,
    emitDecoratorMetadata: true,
    noLib: true,
  };
  const service = (own: string, other: string) =>
    `import { ${other} } from "./${other}.js";\ndeclare const inject: any;\n@inject export class ${own} { constructor(other: ${other}) {} }`;
  const root = createRepository({
    "tsconfig.json": tsconfig(options),
    "A.ts": service("A", "B"),
    "B.ts": service("B", "A"),
  });
  expect(await (await open(root)).call("break_cycles", {})).toMatchObject({
    edits: [],
    totals: { cuts: 1, hazards: 2 },
  });
});

test("another language gets cuts and a note, and a file without loops a plain answer", async () => {
  const repository = await open(createRepository({ "a.py": "import b\n", "b.py": "import a\n", "c.py": "" }));
  const { cuts, notes } = await repository.call("break_cycles", {});
  expect(cuts).toMatchObject([{ fix: "lazy", edits: [] }]);
  expect(notes).toContain("Load-order hazards are judged only for TypeScript and JavaScript.");
  const alone = await repository.call("break_cycles", { file: "c.py" });
  expect(renderResult("break_cycles", { file: "c.py" }, alone)).toContain("c.py is in no runtime cycle.");
});
