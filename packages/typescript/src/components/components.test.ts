// Vue, Svelte and Astro files are not indexed. Every answer says so, and names those that it may concern.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository } from "../../../../fixtures/repository.ts";
import { type InputOf, type OperationName, operations, renderResult } from "../../../engine/src/index.ts";

const files = {
  "package.json": { dependencies: { "@sveltejs/kit": "2" } },
  "tsconfig.json": { extends: "./.svelte-kit/tsconfig.json" },
  "src/routes/+page.ts": `import { load } from "$lib/api"; export const data = load;`,
  "src/lib/api.ts": "export function load() {}\nexport function format() {}\nexport function dead() {}",
  "src/lib/index.ts": `export { format as pretty } from "./api";`,
  "src/lib/stores.ts": "export const user = 1;",
  "src/shared/title.ts": "export default function title() {}",
  "src/shared/chart.ts": "export const Chart = 1;",
  "src/orphan.ts": "export {};",
  "src/routes/+page.svelte": `<script>import { pretty } from "$lib";</script>{pretty()}`,
  "src/App.vue": `<script setup>import * as stores from "@/lib/stores";\nstores.user;</script>`,
  "src/Head.astro": `---\nimport heading from "./shared/title.js";\n---`,
  "docs/page.mdx": 'import { Chart } from "../src/shared/chart";\n```js\nimport "../src/orphan";\n```',
};

/** They answer from one file's text, or from what the user has stored. */
const withoutIndex = /^(?:read|summarize|invalidate|filter_output|undo)$/;
const memory =
  /^(?:(?:un)?pin|set_plan|memorize|recall|forget|status|report|reset|mark_explored|.*_tasks?|get_task_context)$/;

const inputs: { [Name in OperationName]?: InputOf<Name> } = {
  explore: { question: "format" },
  search: { query: "format" },
  find_module: { name: "Missing" },
  find_related_files: { file: "stores.ts" },
  find_symbol_references: { symbol: "user" },
  dependency_path: { from: "+page.ts", to: "stores.ts" },
  find_cycle_through_file: { file: "stores.ts" },
  trace_callers: { symbol: "format" },
  trace_callees: { symbol: "format" },
  type_of: { target: "user" },
  find_implementations: { symbol: "title" },
  analyze_impact: { target: "format" },
  edit: { edits: [{ op: "delete", symbol: "user" }], dry_run: true },
};

test("components show in every answer that they could affect", async () => {
  const root = createRepository(files);
  for (const args of [["init"], ["add", "."], ["-c", "user.name=a", "-c", "user.email=a@b.c", "commit", "-m", "a"]])
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const repository = await open(root);
  const text = async (name: OperationName, input: object = inputs[name] ?? {}) =>
    renderResult(name, input, await repository.call(name, input as never));

  const asked = operations.map(({ name }) => name).filter((name) => !withoutIndex.test(name) && !memory.test(name));
  expect(asked.length).toBeGreaterThan(20);
  for (const name of asked) expect(await text(name), name).toMatch(/Vue, Svelte (?:or|and) Astro files (?:are )?not/);

  expect(await text("doctor")).toContain('Run "svelte-kit sync"; until then the framework\'s defaults stand in.');
  expect(await text("find_symbol_references")).toContain("1 unindexed file may use it: src/App.vue.");
  expect(await text("find_symbol_references")).not.toContain("exhaustive");
  expect(await text("find_symbol_references", { symbol: "dead" })).toContain("exhaustive");
  expect(await text("trace_callers")).toContain("may use it: src/routes/+page.svelte.");
  expect(await text("find_implementations")).toContain("may use it: src/Head.astro.");
  expect(await text("find_related_files")).toContain("may import it: src/App.vue.");
  expect(await text("find_related_files", { file: "App.vue" })).toContain("can only be searched and read");
  expect(await text("analyze_impact")).toContain("may be affected too: src/routes/+page.svelte.");
  expect(await text("analyze_impact", { target: "stores.ts" })).toContain("may be affected too: src/App.vue.");
  expect(await repository.call("find_unused")).toMatchObject({
    files: ["src/orphan.ts"],
    symbols: [{ symbol: "src/lib/api.ts#dead" }],
  });

  const edit = (change: object) => text("edit", { edits: [change], dry_run: true });
  expect(await text("edit")).toContain("may import what has changed: src/App.vue.");
  expect(await edit({ op: "delete_file", file: "src/shared/title.ts" })).toContain("changed: src/Head.astro.");
  expect(await edit({ op: "rename", symbol: "user", name: "me" })).toContain("not read: src/App.vue.");
  expect(await edit({ op: "move_file", file: "src/lib/stores.ts", to: "src/s.ts" })).toContain(".ts: src/App.vue.");
  expect(await edit({ op: "delete_file", file: "src/routes/+page.ts" })).toContain("@sveltejs/kit finds src/routes/");

  fs.writeFileSync(`${root}/src/App.vue`, `<script setup>import { dead } from "~/lib/api";</script>`);
  fs.writeFileSync(`${root}/src/Head.astro`, "");
  expect(await text("trace_callers", { symbol: "dead" })).toContain("may use it: src/App.vue.");
  expect(await text("check")).toMatch(
    /src\/App.vue Only its imports were checked.* So too 1 more file \(src\/Head.astro/,
  );
});
