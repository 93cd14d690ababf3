// What holds for all kinds of component, with no framework installed.
import fs from "node:fs";
import { expect, test } from "vitest";
import { tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { application, move, rename } from "./components.fixture.ts";

test("imports, cycles, plain functions and unused code", async () => {
  const app = await application([], {
    "package.json": { type: "module", dependencies: { astro: "7", vue: "3" } },
    "index.html": '<script type="module" src="/src/boot.js"></script>',
    "src/boot.js": 'import { dialogs } from "./store";\nconsole.log(dialogs);',
    "src/store.ts": 'import Dialog from "./Dialog.vue";\nexport const dialogs = [Dialog];\nexport const title = "t";',
    "src/kinds.ts": 'import type Dialog from "./Dialog.vue";\nexport type Kind = typeof Dialog;',
    "src/Dialog.vue": `\ufeff<script setup lang="ts">
import { title } from "./store";
import { Kind } from "./kinds";
import { go } from "./go";
const kind: Kind | "😀" = title;
</script>
<template><h1 title="😀é" @click="go(kind)" /></template>`.replaceAll("\n", "\r\n"),
    "src/go.ts": "export const go = (n: unknown) => n;\nexport const dead = 1;",
    "src/client.ts": "export {};",
    "src/Orphan.svelte": '<script>import { go } from "./go";</script>{go(1)}',
    "src/Row.astro": "---\ninterface Props { title: string }\nconst { title } = Astro.props;\n---\n<p>{title}</p>",
    "src/pages/index.astro": `---
import Row from "../Row.astro";
const title = "t";
---
<Row {title} />
<script>
import { go } from "../go";
go(2);
</script>
<script src="../client.ts"></script>`,
    "docs/a.png": "",
    "docs/post.mdx": "---\nlayout: ../src/Row.astro\n---\n![a](./a.png) `![a](./a.png)`",
    "docs/page.mdx": `---\ntitle: <a\n---\nimport Row from "../src/Row.astro";\n\n# Hi {#id}\n\n<Row title="x" />\n\n\`\`\`js\nimport "../src/Orphan.svelte";\n\`\`\`\n`,
  });
  const { groups } = await app.repository.call("find_circular_dependencies", {});
  expect(groups.map(({ files }) => files)).toEqual([["src/Dialog.vue", "src/store.ts"]]);
  // Entered by the component, the store reads it before it exists. The component's own script runs later.
  const hazards = await app.text("break_cycles");
  expect(hazards).toContain("src/store.ts:2");
  expect(hazards).not.toContain("src/Dialog.vue:5");
  expect(await app.uses("go")).toEqual([
    "src/Dialog.vue:7 call",
    "src/Orphan.svelte:1 call",
    "src/pages/index.astro:8 call",
  ]);
  expect(await app.uses("Row.astro#Row")).toEqual(["docs/page.mdx:8 jsx", "src/pages/index.astro:5 jsx"]);
  expect(await app.repository.call("find_unused", {})).toMatchObject({
    files: ["src/Orphan.svelte"],
    symbols: [{ symbol: "src/go.ts#dead" }],
  });
  expect(await app.text("search", { query: "dialog kind" })).toContain("src/Dialog.vue");

  expect(await app.lines(rename("go", "run"), rename("src/Row.astro#title", "name"))).toEqual(
    expect.arrayContaining([
      '<template><h1 title="😀é" @click="run(kind)" /></template>',
      '<script>import { run } from "./go";</script>{run(1)}',
      "run(2);",
      "<Row name={title} />",
      '<Row name="x" />',
    ]),
  );
  expect(await app.lines(move("docs/post.mdx", "post.mdx"))).toEqual([
    "layout: ./src/Row.astro",
    "![a](./docs/a.png) `![a](./a.png)`",
  ]);
  expect(await app.lines(rename("src/Row.astro#Props", "Given"))).toContain("finds the type Props of src/Row.astro by");
  const deeper = move("src/pages/index.astro", "src/pages/home/index.astro");
  expect(await app.lines(move("src/go.ts", "lib/go.ts"), deeper)).toEqual(
    expect.arrayContaining(['import { go } from "../lib/go";', '<script src="../../client.ts"></script>']),
  );
  expect(await app.errorsAfter("src/Dialog.vue", "const kind", "const sort")).toEqual([
    "src/Dialog.vue:7 dangling-use",
  ]);
  expect(await app.lines({ op: "delete_file", file: "src/client.ts" })).toContain("src/pages/index.astro:10 ");
});

test("a half-written component keeps its imports, and an unknown language is named", async () => {
  const script = '<script setup lang="ts">\nimport { go } from "./go";\n</script>\n';
  const app = await application([], {
    "go.ts": "export const go = () => 1;",
    "Half.vue": `${script}<template>\n<p>\n<b :a="go()"\n</template>`,
    "Late.vue": `<template>\n<p a="</template>\n${script}`,
    "Half.svelte": `${script}\n{#if go()}`,
    "Half.astro": '---\nimport { go } from "./go";\nconst a = ;\n---\n',
    "Pug.vue": `${script}<template lang="pug">\np {{ go() }}\n</template>`,
  });
  const importers = await app.text("find_related_files", { file: "go.ts" });
  for (const file of ["Half.vue:2", "Late.vue:4", "Half.svelte:2", "Half.astro:2", "Pug.vue:2"])
    expect(importers).toContain(file);
  expect(importers).toContain("Pug.vue:2  [runtime]");
  expect(importers).toContain("Pug.vue, because its template is written in pug");
  expect(await app.errors()).toEqual(
    expect.arrayContaining([
      "Half.astro:3 syntax",
      "Half.svelte:5 syntax",
      expect.stringMatching(/^Half.vue:[567] syntax/),
    ]),
  );
  expect(await app.text("check", { all: true })).toContain(
    "Not checked: Pug.vue, because its template is written in pug",
  );
  expect(await app.text("find_symbol_references", { symbol: "go" })).toContain("read only in part may use it: Pug.vue");
  for (const file of ["Half.vue", "Late.vue", "Half.svelte", "Half.astro"]) fs.rmSync(`${app.root}/${file}`);
  expect(await app.lines(rename("go", "run"))).toContain('Pug.vue:5 may use "go", and was not read because');
});

test("nothing of the repository is run, and a project on plain tsc gets no error in a component", async () => {
  const mapper = { name: "mapper", version: "1", typescript: { contentMapper: { exec: ["node", "../../run.cjs"] } } };
  const app = await application([], {
    "run.cjs": 'require("node:fs").writeFileSync(__dirname + "/ran", "");',
    "svelte.config.js": 'import "./run.cjs";',
    "node_modules/mapper/package.json": mapper,
    "tsconfig.json": tsconfig(
      {},
      { contentMappers: [{ package: "mapper", extensions: [".vue"] }], vueCompilerOptions: { plugins: ["./run.cjs"] } },
    ),
    "A.vue": '<!-- @plugins ["./run.cjs"] -->\n<script setup lang="ts">\nconst a: string = 1;\n</script>',
    "B.svelte": "<p />",
    "main.ts": 'import A from "./A.vue";\nexport default A;',
  });
  writeFiles(app.root, {
    "tsconfig.json": app.read("tsconfig.json").replace('"./run.cjs"', JSON.stringify(`${app.root}/run.cjs`)),
  });
  expect(await app.errors()).toEqual(["A.vue:3 2322"]);
  expect(fs.existsSync(`${app.root}/ran`)).toBe(false);

  writeFiles(app.root, { "shims.d.ts": 'declare module "*.vue";' });
  expect(await app.errors()).toEqual([]);
  expect(await app.lines({ op: "delete_file", file: "A.vue" })).toContain(
    'main.ts:1 "./A.vue" can no longer be imported.',
  );
});
