import { expect, test } from "vitest";
import { answersOf, freshAnswersOf } from "../../../../fixtures/answers.ts";
import { writeFiles } from "../../../../fixtures/repository.ts";
import { application, move, rename } from "./components.fixture.ts";

const files = {
  "lib.ts": "export const fmt = (n: number) => String(n);\nexport const vFocus = {};",
  "MyRow.vue": `<script setup lang="ts">
const props = defineProps<{ rowLabel: string; size?: number; open?: boolean }>();
const emit = defineEmits<{ (e: "rowClick" | "update:open", id: number): void }>();
defineSlots<{ head(props: { a: number }): unknown }>();
const click = () => emit("rowClick", props.size ?? 0);
</script>
<template>
  <p @click="click">{{ rowLabel }}</p>
  <slot name="head" :a="1" />
</template>`,
  "Card.vue": `<script lang="ts">
export const shared = 1;
</script>
<script setup lang="ts" generic="T">
import { ref } from "vue";
import MyRow from "./MyRow.vue";
import { fmt, vFocus } from "./lib";
const { title = "x" } = defineProps<{ title?: string; item?: T }>();
const size = ref(shared);
const isOpen = ref(false);
const box = ref();
</script>
<template>
  <my-row v-focus :row-label="fmt(size) + title"
    :size
    v-model:open="isOpen" @update:open="box"
    @row-click="size++">
    <template #head="{ a }">{{ a }}</template>
  </my-row>
  <img ref="box" src="./a.png" :class="{ isOpen }">
</template>
<style lang="scss">
@use "./vars";
p { top: v-bind(size); background: url(a.png) }
</style>`,
  "a.png": "",
  "_vars.scss": "",
  "Old.vue": `<template>
  <my-row :row-label="text" @row-click="go(count)" />
</template>
<script>
import MyRow from "./MyRow";
import { fmt } from "./lib";
export default {
  components: { MyRow },
  props: ["start"],
  data() { return { count: 1 }; },
  computed: { text() { return fmt(this.count); } },
  methods: { go(x) { return x; } },
};
</script>`,
  "Outer.vue": `<template><old :start="1" /></template>\n<script lang="ts" src="./outer.ts"></script>`,
  "outer.ts": `import Old from "./Old.vue";\nexport default { components: { Old } };`,
  "index.ts": `export { default as MyRow } from "./MyRow.vue";\nexport { shared } from "./Card.vue";`,
};

test("references, errors and refactorings in Vue", async () => {
  const app = await application(["vue"], files);
  expect(await app.errors()).toEqual([]);
  const uses = {
    fmt: ["Card.vue:14 call", "Old.vue:11 call"],
    vFocus: ["Card.vue:14 read"],
    "MyRow.vue#MyRow": ["Card.vue:14 jsx", "Old.vue:2 jsx", "Old.vue:8 read", "index.ts:1 export"],
    "MyRow.vue#rowLabel": ["Card.vue:14 write", "MyRow.vue:8 read", "Old.vue:2 write"],
    rowClick: ["Card.vue:17 read", "MyRow.vue:5 read", "Old.vue:2 read"],
    head: ["Card.vue:18 read", "MyRow.vue:9 read"],
    "Card.vue#title": ["Card.vue:8 read", "Card.vue:14 read"],
    "Card.vue#size": ["Card.vue:14 read", "Card.vue:15 read", "Card.vue:17 read", "Card.vue:24 read"],
    "Old.vue#count": ["Old.vue:2 read", "Old.vue:11 read"],
    "Old.vue#go": ["Old.vue:2 call"],
  };
  for (const [symbol, expected] of Object.entries(uses)) expect.soft(await app.uses(symbol), symbol).toEqual(expected);
  expect(await app.text("trace_callers", { symbol: "fmt" })).toMatch(/Card\.vue#Card[\s\S]*Old\.vue#Old\.text/);
  expect(await app.text("type_of", { target: "Card.vue#isOpen" })).toContain("Ref<boolean");

  expect(await app.errorsAfter("Card.vue", "fmt(size) + title", "size")).toEqual(["Card.vue:14 2322"]);
  expect(await app.errorsAfter("lib.ts", "n: number", "n: number, unit: string")).toEqual(["Card.vue:14 2554"]);
  expect(await app.errorsAfter("MyRow.vue", "size?:", "width: 1; size?:")).toEqual(["Card.vue:14 2345"]);
  expect(await app.errorsAfter("Card.vue", "<img", "<!-- @vue-expect-error -->{{ no }}<img other")).toEqual([]);
  expect(await app.errorsAfter("Old.vue", "go(x)", "run(x)")).toEqual(["Old.vue:2 dangling-use"]);
  expect(await app.lines({ op: "delete_file", file: "a.png" })).toMatch(/Card\.vue:20 [\s\S]*Card\.vue:24 /);
  expect(await app.lines({ op: "delete", symbol: "Card.vue#Card" })).toContain("is all of Card.vue. Use delete_file.");

  expect(await app.lines(rename("MyRow.vue#rowLabel", "mainText"), rename("vFocus", "vPick"))).toEqual([
    expect.stringContaining("{ mainText: string;"),
    '<p @click="click">{{ mainText }}</p>',
    'import { fmt, vPick } from "./lib";',
    '<my-row v-pick :main-text="fmt(size) + title"',
    '<my-row :main-text="text" @row-click="go(count)" />',
    "export const vPick = {};",
  ]);
  expect(
    await app.lines(rename("Card.vue#size", "n"), rename("isOpen", "on"), rename("box", "el"), rename("open", "shown")),
  ).toEqual(
    expect.arrayContaining([
      ':size="n"',
      'v-model:shown="on" @update:shown="el"',
      '<img ref="el" src="./a.png" :class="{ isOpen: on }">',
      "p { top: v-bind(n); background: url(a.png) }",
      expect.stringContaining('"rowClick" | "update:shown"'),
    ]),
  );
  expect(await app.lines(rename("rowClick", "rowPick"))).toEqual([
    expect.stringContaining('(e: "rowPick" |'),
    'const click = () => emit("rowPick", props.size ?? 0);',
    '@row-pick="size++">',
    '<my-row :row-label="text" @row-pick="go(count)" />',
  ]);
  expect(await app.lines(rename("MyRow.vue#MyRow", "ListRow"))).toEqual(
    expect.arrayContaining([
      'import ListRow from "./ListRow.vue";',
      "</list-row>",
      'import ListRow from "./ListRow";',
      "components: { ListRow },",
      'export { default as ListRow } from "./ListRow.vue";',
    ]),
  );
  expect(
    await app.lines(move("Card.vue", "ui/Card.vue"), move("_vars.scss", "css/_all.scss"), move("outer.ts", "o.ts")),
  ).toEqual(
    expect.arrayContaining([
      'import MyRow from "../MyRow.vue";',
      '<img ref="box" src="../a.png" :class="{ isOpen }">',
      '@use "../css/all";',
      "p { top: v-bind(size); background: url(../a.png) }",
      '<script lang="ts" src="./o.ts"></script>',
      'export { shared } from "./ui/Card.vue";',
    ]),
  );

  // An edit that no other file can see is checked alone, and any other brings its users up to date.
  const edits = [{ op: "replace_text", file: "MyRow.vue", old: "<p ", new: "<p hidden " }] as const;
  expect((await app.repository.call("edit", { edits: [...edits] })).checked?.files).toBe(1);
  writeFiles(app.root, { "MyRow.vue": `\n${app.read("MyRow.vue").replace("rowLabel: string", "label: string")}` });
  expect(await answersOf(app.repository)).toEqual(await freshAnswersOf(app.root));
});

test("names that a generated declaration imports by itself", async () => {
  const app = await application(["vue"], {
    "package.json": { type: "module", devDependencies: { nuxt: "4" } },
    ".gitignore": ".nuxt",
    "tsconfig.json": { extends: "./.nuxt/tsconfig.json" },
    ".nuxt/tsconfig.json": {
      compilerOptions: { strict: true, module: "preserve", target: "es2022", skipLibCheck: true, types: [] },
      include: ["./nuxt.d.ts", "../**/*"],
    },
    ".nuxt/nuxt.d.ts": `export {};
declare global { const price: typeof import("../utils/price").price }
declare module "vue" {
  interface ComponentCustomProperties { price: import("vue").UnwrapRef<typeof import("../utils/price")["price"]> }
  interface GlobalComponents { BaseTag: typeof import("../components/base/Tag.vue")["default"] }
}`,
    "utils/price.ts": "export const price = (n: number) => n;",
    "components/base/Tag.vue": '<script setup lang="ts">defineProps<{ text: number }>();</script>',
    "pages/index.vue": `<script setup lang="ts">\nprice(1);\n</script>\n<template><base-tag :text="price(2)" /></template>`,
  });
  expect(await app.errors()).toEqual([]);
  expect(await app.uses("price")).toEqual(["pages/index.vue:2 call", "pages/index.vue:4 call"]);
  expect(await app.uses("Tag.vue#text")).toEqual(["pages/index.vue:4 write"]);
  expect(await app.text("find_related_files", { file: "Tag.vue" })).toContain("pages/index.vue:4");
  expect(await app.errorsAfter("utils/price.ts", "export const", "export {};const")).toEqual([
    "pages/index.vue:2 dangling-use",
    "pages/index.vue:4 dangling-use",
  ]);
  expect(await app.lines(move("components/base/Tag.vue", "components/Tag.vue"))).toContain('"BaseTag" is no longer');
  expect(await app.lines(rename("utils/price.ts#price", "cost"))).toEqual(
    expect.arrayContaining(["cost(1);", '<template><base-tag :text="cost(2)" /></template>']),
  );
});

test.for([
  ["installed", ["vue"]],
  ["not installed", []],
] as const)("what no type ties together, with Vue %s", async ([, installed]) => {
  const app = await application([...installed], {
    "ui/index.js": 'export { default as Nav, default as Bar } from "./Nav";',
    "ui/Nav.vue": `<script setup>\nconst send = defineEmits(["pick"]);\nsend("pick");\n</script>\n<template><p /></template>`,
    "Wrap.vue": '<script setup>import Nav from "./ui/Nav.vue";</script><template><Nav /></template>',
    "Tree.vue": `<template><ul><Tree></Tree><img srcset="./a.png 1x, ./b.png 2x"></ul></template>
<style lang="scss">@import "vars", "./more"; p { composes: a from "./b.css" }</style>`,
    ...Object.fromEntries(["a.png", "b.png", "_vars.scss", "more.scss", "b.css"].map((file) => [file, ""])),
    "Page.vue": `<template>
<keep-alive include="Tree"><Bar @pick="go" /></keep-alive>
<Lazy @pick="go" />
<Wrap @pick="go" />
</template>
<script>
import { Bar } from "./ui";
import Wrap from "./Wrap.vue";
export default {
  components: { Bar, Wrap, Lazy: () => import("./ui/Nav.vue") },
  data: () => ({ count: 1 }),
  watch: { count() {}, "count.a": "reset" },
  methods: { go() { return this.count; }, reset() {} },
};
</script>`,
  });
  expect(await app.uses("Nav.vue#Nav")).toEqual(expect.arrayContaining(["Page.vue:2 jsx", "Page.vue:3 jsx"]));
  expect(await app.uses("Tree.vue#Tree")).toEqual(["Tree.vue:1 jsx"]);
  expect(await app.uses("count")).toEqual(["Page.vue:12 read", "Page.vue:12 read", "Page.vue:13 read"]);
  expect(await app.lines(rename("count", "n"), rename("reset", "clear"))).toEqual([
    "data: () => ({ n: 1 }),",
    'watch: { n() {}, "n.a": "clear" },',
    "methods: { go() { return this.n; }, clear() {} },",
  ]);
  expect(await app.lines(rename("pick", "choose"))).toEqual([
    'const send = defineEmits(["choose"]);',
    'send("choose");',
    '<keep-alive include="Tree"><Bar @choose="go" /></keep-alive>',
    '<Lazy @choose="go" />',
  ]);
  const answer = await app.text("edit", { edits: [rename("pick", "choose"), rename("Tree", "Bush")], dry_run: true });
  expect(answer).toContain("may pass it on to ui/Nav.vue: Page.vue:4");
  expect(answer).toContain('may still name the component "Tree": Page.vue:2');
  expect(await app.lines(move("Tree.vue", "a/Bush.vue"))).toEqual([
    '<template><ul><Bush></Bush><img srcset="../a.png 1x, ../b.png 2x"></ul></template>',
    '<style lang="scss">@import "../vars", "../more"; p { composes: a from "../b.css" }</style>',
  ]);
  expect(await app.errorsAfter("ui/Nav.vue", "<p />", "<p>{{ 1 + }}</p>")).toEqual(["ui/Nav.vue:5 1109"]);
  expect(await app.errorsAfter("ui/Nav.vue", "const send", "export const send")).toEqual(["ui/Nav.vue:2 syntax"]);
});
