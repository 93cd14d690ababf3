import { expect, test } from "vitest";
import { application, rename } from "./components.fixture.ts";

test("references, errors and renames in Svelte", async () => {
  const app = await application(["svelte"], {
    "lib.ts": `import { writable } from "svelte/store";\nexport const count = writable(0);`,
    "Row.svelte": `<script lang="ts">
import { createEventDispatcher } from "svelte";
export let title: string;
export let size = 1;
const dispatch = createEventDispatcher<{ pick: number }>();
</script>
<button on:click={() => dispatch("pick", size)}>{$$props.title}</button>`,
    "Runes.svelte": `<script lang="ts">
interface Props { title: string }
let { title }: Props = $props();
</script>
{title}`,
    "Plain.svelte": "<script>\nlet { title } = $props();\n</script>\n{title}",
    "node_modules/ui/package.json": { name: "ui", type: "module", exports: "./index.js" },
    "node_modules/ui/index.d.ts": 'export { default as Box } from "./Box.svelte";',
    "node_modules/ui/Box.svelte": "<script>let { gap = 1 } = $props();</script>",
    "node_modules/ui/Box.svelte.d.ts": `declare const Box: import("svelte").Component<{ gap: "wide" }>;\nexport default Box;`,
    "App.svelte": `<script lang="ts">
import { Box } from "ui";
import Plain from "./Plain.svelte";
import Row from "./Row.svelte";
import Runes from "./Runes.svelte";
import { count } from "./lib";
let title = "t";
let size = 1;
$: twice = size * $count;
$: size, console.log(twice, { $count });
</script>
<Row {title} bind:size on:pick={() => size++} />
<Runes { title } />
<Plain title={JSON.stringify({ title })} />
<Box gap="wide" /><p class:size>{$count}</p>`,
  });
  expect(await app.errors()).toEqual([]);
  const uses = {
    count: ["App.svelte:9 read", "App.svelte:10 read", "App.svelte:15 read"],
    twice: ["App.svelte:10 read"],
    "Row.svelte#Row": ["App.svelte:12 jsx"],
    "Row.svelte#title": ["App.svelte:12 write", "Row.svelte:7 read"],
    "Runes.svelte#title": ["App.svelte:13 write", "Runes.svelte:3 read", "Runes.svelte:5 read"],
    pick: ["App.svelte:12 read", "Row.svelte:7 read"],
  };
  for (const [symbol, expected] of Object.entries(uses)) expect.soft(await app.uses(symbol), symbol).toEqual(expected);

  expect(await app.errorsAfter("Runes.svelte", "title: string", "title: number")).toEqual(["App.svelte:13 2322"]);
  expect(await app.errorsAfter("lib.ts", "writable(0)", "writable.length")).toEqual(["App.svelte:9 2769"]);
  expect(await app.errorsAfter("App.svelte", "<Runes { title } />", "<p><div></div></p>")).toEqual([
    "App.svelte:13 syntax",
  ]);

  const unimported = { op: "replace_text", file: "Runes.svelte", old: "\n{title}", new: "\n<Row {title} />" } as const;
  expect(await app.lines(unimported)).toContain('import Row from "./Row.svelte";');

  expect(await app.lines(rename("count", "total"), rename("App.svelte#size", "n"), rename("pick", "choose"))).toEqual(
    expect.arrayContaining([
      "$: twice = n * $total;",
      "$: n, console.log(twice, { $count: $total });",
      "<Row {title} bind:size={n} on:choose={() => n++} />",
      '<Box gap="wide" /><p class:size={n}>{$total}</p>',
      '<button on:click={() => dispatch("choose", size)}>{$$props.title}</button>',
    ]),
  );
  expect(await app.lines(...["Row", "Runes", "Plain"].map((name) => rename(`${name}.svelte#title`, "name")))).toEqual(
    expect.arrayContaining([
      "export let name: string;",
      expect.stringContaining("{$$props.name}"),
      "let { name: title }: Props = $props();",
      "let { name } = $props();",
      "<Row name={title} bind:size on:pick={() => size++} />",
      "<Runes name={title } />",
      "<Plain name={JSON.stringify({ title })} />",
    ]),
  );
});

test("a SvelteKit page sees what its route returns now, and an untyped route gets its types", async () => {
  const types = (route: string) => `export type PageServerLoadEvent = { params: { id: string } };
export type PageServerLoad = (event: PageServerLoadEvent) => object;
export type PageData = ReturnType<typeof import("${route}").load>;`;
  const page = '<script lang="ts">\nlet { data } = $props();\n</script>\n{data.id.length}';
  const typed = `import type { PageServerLoad } from "./$types";
export const load: PageServerLoad = ({ params }) => ({ id: params.id });`;
  const app = await application(["svelte"], {
    "package.json": { type: "module", devDependencies: { "@sveltejs/kit": "2", "svelte-check": "4" } },
    ".gitignore": ".svelte-kit",
    "tsconfig.json": { extends: "./.svelte-kit/tsconfig.json" },
    ".svelte-kit/tsconfig.json": {
      compilerOptions: { strict: true, module: "preserve", target: "es2022", rootDirs: ["..", "./types"], types: [] },
      include: ["./types/**/$types.d.ts", "../src/**/*.ts", "../src/**/*.svelte"],
    },
    ".svelte-kit/types/src/routes/a/$types.d.ts": types("./proxy+page.server.js"),
    ".svelte-kit/types/src/routes/a/proxy+page.server.ts": "export const load = () => ({ old: 1 });",
    ".svelte-kit/types/src/routes/b/$types.d.ts": types("../../../../../src/routes/b/+page.server.js"),
    "src/routes/a/+page.server.ts": typed,
    "src/routes/b/+page.server.ts": "export function load({ params }) {\n  return { id: params.id };\n}",
    "src/routes/a/+page.svelte": page,
    "src/routes/b/+page.svelte": page,
  });
  expect(await app.errors()).toEqual([]);
  for (const route of ["src/routes/a", "src/routes/b"])
    expect(await app.errorsAfter(`${route}/+page.server.ts`, "{ id:", "{ key:")).toEqual([
      `${route}/+page.svelte:4 2339`,
    ]);
  const moved = await app.lines({ op: "write_file", file: "src/routes/c/+page.server.ts", code: typed });
  expect(moved).toContain('"svelte-kit sync" writes it.');
});
