import { expect, test } from "vitest";
import { expectBlocked, expectChanged, signature, unmarked } from "../../../../../fixtures/marked.ts";
import { project } from "../../../../../fixtures/project.ts";
import { application } from "../../components/components.fixture.ts";

const members = {
  "log.ts": `export interface Log {
  /**
   * @param «text What to say,
   *   at length.¦level How loud.»
   * @param «level How loud.¦text What to say,
   *   at length.
   * @param tag»
   * @returns Nothing.
   */
  write(«text: string, level?: number¦level: number | undefined, text: string, tag: string»): void;
}
export class FileLog implements Log {
  write(«text: string, level = 0¦level = 0, text: string, tag: string»): void {}
}
export class Quiet extends FileLog {
  write(«words: string¦_level: unknown, words: string, tag: string») { super.write(«words¦undefined, words, tag»); }
}
export class Twin { write(«text: string, level?: number¦level: number | undefined, text: string, tag: string») {} }
export const logs: Log[] = [new Twin(), { write: «text¦(_level, text, tag)» => {} }];
export class Worker {
  work = function (this: Log) {};
  write(«text: string¦_level: unknown, text: string, tag: string») { this.work(); }
}
export class Other { write(text: string, level: number) {} }`,
  "main.ts": `import { FileLog, type Log, Other } from "./log";
const log: Log = new FileLog();
log.write(«"a, b", 1¦1, "a, b", "app"»);
log["write"]?.(«/* text */ "c"¦undefined, /* text */ "c", "app"»);
log.write.call(log, «"d", 2¦2, "d", "app"»);
const { write } = log;
if (log.write !== undefined) write(
  «"e", // Why.
  3,¦3,
  "e", // Why.
  "app",»
);
new Other().write("f", 4);`,
};

const functions = {
  "pick.ts": `export function pick(a: string): string;
export function pick(a: string, «b: number, ¦»...rest: number[]): string;
export function pick(a: string, «_b?: number, ¦»...rest: number[]) { return a + rest; }
export default pick;`,
  "barrel.ts": `export { pick as choose, default } from "./pick";`,
  "use.ts": `import first, { choose } from "./barrel";
import * as all from "./pick";
export const kit = { choose };
first(choose("a"«, 1¦»)«, 2¦», ...[3]);
all.pick("b"«, 1¦», 2);
kit.choose("c"«, 1¦»);
export type Picked = ReturnType<typeof choose>;`,
};

const classes = {
  "shape.ts": `export class Shape {
  constructor(«¦readonly size: number, »readonly name = "") {}
  static make() { return new this(«"x"¦1, "x"»); }
}
export class Plain extends Shape {}
export class Round extends Plain { constructor() { super(«"round"¦1, "round"»); } }
export const made = [new Shape«¦(1)», new Plain(«"p"¦1, "p"») instanceof Shape, new Round()];`,
};

const scripts = {
  "tool.js": `export class Tool {
  run(«a, b¦b, a») { return this.run(«1, 2¦2, 1»); }
  /** @typedef {{ loud: boolean }} Options */
  stop() {}
}`,
  "sum.cjs": `/** @param {number} a «¦@param {number} [by] »*/\r\nmodule.exports = function (a«¦, by = 1») { return a; };\r\n`,
  "sums.cjs": `const add = require("./sum.cjs");\r\nadd(1«¦, 2»);\r\nrequire("./sum.cjs")(3«¦, 2»);\r\n`,
};

const hazards = {
  "risky.ts": `let turn = 0;
const next = () => turn++;
export function risky(a: number, b: number, name: string) {
  ‼void arguments;
  ‼return a + b + turn;
}
export const name = "";
risky(1, next(), "");
‼risky(next(), turn, "");
‼risky(1, 2, String(next()));
‼risky(...([1, 2, ""] as const));
‼risky.apply(null, [1, 2, ""]);
‼Reflect.apply(risky, null, []);
const table = { risky };
‼table["" as "risky"](1, 2, "");`,
  "typed.ts": `import type { risky } from "./risky";
‼export const run = (other: typeof risky) => other;`,
};

const called = {
  "package.json": '{ "dependencies": { "next": "15" } }',
  "app/route.ts": "‼export function GET(request: unknown, context: unknown) {}",
  "page.ts": `declare const On: any;
export class Page {
  ‼@On open(a: number, b: number) {}
}`,
};

const served = {
  "served.ts": `export const order = (a: number, b: number«¦, by = 1») => a - b;
[2, 1].sort(order);
export class Ids implements Pick<RegExp, "test"> {
  test(text: string«¦, base = 1») { return true; }
}
new Ids().test(""«¦, 2»);
export const pattern: Pick<RegExp, "test"> = new Ids();
pattern.test("");
(pattern as any).test("");
export function cold(«a: number, b: number¦b: number, a: number») {}
export const helpers: { cold: typeof cold } = { cold };
helpers.cold(«1, 2¦2, 1»);
function fetchOne(«a: number, b: number¦b: number, a: number») {}
export const client: { (): void; one(«a: number, b: number¦b: number, a: number»): void } = (() => {
  const create = () => {};
  create.one = fetchOne;
  return create;
})();
client.one(«1, 2¦2, 1»);
class Till { add(«a: number, b: number¦b: number, a: number») {} }
declare const vi: any;
const till = { add: vi.fn().mockImplementation((«a: number, b: number¦b: number, a: number») => a - b) };
export const providers = [{ provide: Till, useValue: till }, { provide: Till, useValue: { add(«a: 1, b: 2¦b: 2, a: 1») {} } }];
export class Point {
  constructor(«x: number, y: number¦y: number, x: number») {}
  copy() { const Own = this.constructor as any; return new Own(«1, 2¦2, 1»); }
}`,
};

const unseen = {
  "each.ts": `export function each(item: number) {}
‼[1].forEach(each);
const later = (run: (item: number) => void) => [1].forEach(run);
‼later(each);
function load(a: number, b: number) {}
export default function Page() {}
‼Page.getInitialProps = load;`,
  "lists.js": `‼export function swapped(a, b = a) {}
‼export function counted(a, b = Date.now()) {}
export function taken(a) {
  ‼if (a) var b;
}
export class Machine {
  onStart(a, b) {}
  ‼toJSON() {}
  ‼run(type) { this["on" + type](1, 2); }
  other(type) { this[\`off\${type}\`](1, 2); }
}`,
  "duck.js": "‼export const drive = (one) => one.onStart(1, 2);",
  "kin.ts": `class Base { copy() {
‼  return new (this.constructor as any)(1, 2); } }
export class Pair extends Base { constructor(a: number, b: number) { super(); } }
class Other extends Base {}
‼const again = (pair: Pair) => { const Own: any = pair.constructor; return new Own(1, 2); };
const other = (one: Other) => new (one.constructor as any)(1, 2);`,
  "actions.ts": "export function act(a: number, b: number) {}",
  "store.ts": `import * as actions from "./actions";
declare const create: any;
‼create({ actions });
create(actions, "other");`,
};

test("declarations and calls follow a new list of parameters", async () => {
  const files = { ...members, ...functions, ...classes, ...scripts, ...hazards, ...called, ...served, ...unseen };
  const repository = await project(
    {
      ...unmarked(files),
      "text.ts":
        "export const size = 1;\nexport class Text { toFixed(a = 1) { return a + size; } }\nexport const fixed: Pick<number, 'toFixed'> = { toFixed: (digits) => String(digits) };\nArray.of(new Text().toFixed);",
    },
    { allowJs: true },
  );
  await expectChanged(repository, members, [signature("Log.write", "level", "text", ["tag: string", '"app"'])]);
  await expectChanged(repository, functions, [signature("pick", "a", "rest")]);
  await expectChanged(repository, classes, [signature("Shape", ["readonly size: number", "1"], "name")]);
  await expectChanged(repository, scripts, [
    signature("sum.cjs#default", "a", ["by: number = 1", "2"]),
    signature("Tool.run", "b", "a"),
  ]);
  expect(
    await expectBlocked(repository, hazards, signature("risky.ts#risky", "b", "a", ["turn: number", "0"])),
  ).toEqual([
    "captured-name",
    "dropped-effect",
    "passed-as-value",
    "reordered-effects",
    "spread-arguments",
    "unknown-call",
    "unknown-parameters",
  ]);

  await expectBlocked(repository, called, signature("GET", "context", "request"), signature("Page.open", "b", "a"));

  await expectChanged(repository, served, [
    signature("served.ts#order", "a", "b", ["by = 1", "2"]),
    signature("Ids.test", "text", ["base = 1", "2"]),
    signature("served.ts#cold", "b", "a"),
    signature("fetchOne", "b", "a"),
    signature("Point", "y", "x"),
    signature("Till.add", "b", "a"),
  ]);
  await expectBlocked(
    repository,
    unseen,
    signature("each", "item", ["loud?: number"]),
    signature("each.ts#load", "b", "a"),
    signature("swapped", "b", "a"),
    signature("counted", "a"),
    signature("taken", "a", ["b", "1"]),
    signature("Machine.onStart", "b", "a"),
    signature("Machine.toJSON", ["deep", "true"]),
    signature("act", "b", "a"),
    signature("Pair", "b", "a"),
  );
  const renames = ["onStart", "toJSON"].map(
    (old) => ({ op: "rename", symbol: `Machine.${old}`, name: `${old}2` }) as const,
  );
  const { errors } = await repository.call("edit", { edits: renames });
  expect(errors.map(({ file, line }) => `${file}:${line}`).sort()).toEqual(["duck.js:1", "lists.js:8", "lists.js:9"]);

  const run = (...edits) => repository.call("edit", { edits, dry_run: true });
  const emptied = signature("Text.toFixed");
  expect((await run(emptied)).errors.map(({ line, code }) => `${line} ${code}`)).toEqual(
    expect.arrayContaining(["4 passed-as-value", "2 removed-parameter"]),
  );
  const mend = (old: string, text: string) => ({ op: "replace_text", file: "text.ts", old, new: text });
  expect((await run(emptied, mend("a + size", "size"), mend("of(new Text().toFixed)", "of(0)"))).status).toBe("valid");
  for (const [edit, reason] of [
    [signature("Text.toFixed", "b"), 'no parameter "b". It has a.'],
    [signature("Text.toFixed", "a", "1"), '"a" twice'],
    [signature("Text.toFixed", ["b, c"]), "is not one parameter"],
    [signature("Text.toFixed", ["b", "1, 2"]), "is not one argument"],
    [signature("pick", "rest", "a"), "has to be the last"],
    [signature("Shape", "size", "name", ["more: number"]), 'needs an argument for "more"'],
    [signature("text.ts#size"), "does not declare parameters"],
    [signature("fixed.toFixed", ["unit", "1"], "digits"), "has its parameters from a declaration in"],
  ] as const)
    expect.soft((await run(edit)).reason).toContain(reason);
});

test("calls in components follow, with the quotes that an attribute allows", async () => {
  const marked = {
    "fmt.ts": "export const fmt = («n: number¦unit: string, n: number») => String(n);",
    "A.vue": `<script setup lang="ts">
import { fmt } from "./fmt";
fmt(«1¦"kg", 1»);
</script>
<template><p :title="fmt(«2¦'kg', 2»)">{{ fmt(«fmt(3).length¦"kg", fmt("kg", 3).length») }}</p></template>`,
    "W.vue": `<script>
export default {
  ‼watch: { n: "changed" },
  methods: {
    changed(now, old) {},
  },
};
</script>`,
    "B.svelte": `<script lang="ts">
  import { fmt } from "./fmt";
</script>
<p title={fmt(«4¦"kg", 4»)}>it's</p>`,
  };
  const { repository } = await application(["vue", "svelte"], unmarked(marked));
  await expectChanged(repository, marked, [signature("fmt", ["unit: string", '"kg"'], "n")]);
  await expectBlocked(repository, marked, signature("W.vue:5", "old", "now"));
});
