import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../fixtures/repository.ts";
import { renderResult } from "../index.ts";
import { dotDiagram, mermaidDiagram } from "./diagram.ts";

test("a graph collapses to directories or packages, and is drawn whole", async () => {
  const repository = await open(
    createRepository({
      "tsconfig.json": tsconfig(),
      "app/package.json": { name: "app" },
      "app/ui/page.ts": `import "../main"; import type { T } from "../../lib/src/t"; import("../../lib/src/u");`,
      "app/main.ts": `import "../lib/src/u"; import type { T } from "../lib/src/t";`,
      "lib/package.json": { name: "lib" },
      "lib/src/t.ts": "export type T = 1;",
      "lib/src/u.ts": `import "./t";`,
      "lone.ts": "export {};",
    }),
  );
  const graph = (input) => repository.call("dependency_graph", input);
  const text = async (input) => renderResult("dependency_graph", input, await graph(input));

  expect(await graph({})).not.toHaveProperty("outline");
  const { outline } = await graph({ collapse: "packages" });
  expect(outline).toEqual({
    nodes: [
      { name: ".", files: 1 },
      { name: "app", files: 2 },
      { name: "lib", files: 2 },
    ],
    links: [{ from: "app", to: "lib", runtime: 1, lazy: 1, erased: 2 }],
  });
  expect((await graph({ depth: 1 })).outline).toEqual(outline);
  expect(await text({ depth: 1, runtime_only: true })).toContain("app  2 files\n  → lib  1 runtime\nlib  2 files");
  await expect(graph({ depth: 1, collapse: "packages" })).rejects.toThrow(/applies to directories/);

  expect(await text({ scope: "app", collapse: "directories", format: "mermaid", limit: 1 })).toBe(`flowchart LR
  n0["app<br>1 file"]
  n1["app/ui<br>1 file"]
  n2["lib/src"]
  n0 -->|2| n2
  n1 -->|1| n0
  n1 -.->|2 lazy| n2`);
  expect(await text({ scope: "app/ui", format: "dot" })).toContain(`
  "app/ui/page.ts" -> "app/main.ts";
  "app/ui/page.ts" -> "lib/src/t.ts" [style=dotted];
  "app/ui/page.ts" -> "lib/src/u.ts" [style=dashed];
}`);
  expect(await text({ scope: "lone.ts", format: "mermaid" })).toBe(`flowchart LR\n  n0["lone.ts"]`);

  const long = { ...(await graph({ format: "dot" })), diagram: "x\n".repeat(5000) };
  expect(renderResult("dependency_graph", { format: "dot" }, long)).toMatch(/^The diagram has 10,000 characters/);
  expect(renderResult("dependency_graph", { format: "dot", limit: 0 }, long)).toBe(long.diagram);
});

test.each([
  [`a"b.ts`, "a#34;b.ts", `a\\"b.ts`],
  ["<script>-->.ts", "#60;script#62;--#62;.ts", "<script>-->.ts"],
  ["__tests__/a_b*`.ts", "#95;#95;tests#95;#95;/a_b#42;#96;.ts", "__tests__/a_b*`.ts"],
  ["%%{x}%%#35;&lt;", "#37;#37;#123;x#125;#37;#37;#35;35#59;#38;lt#59;", "&#37;%{x}%%#35;&amp;lt;"],
  ["é\n\\N\\", "é#92;u000a#92;N#92;", "é\\\\u000a\\\\N\\\\"],
])("the name %j stays text", (name, mermaid, dot) => {
  const graph = { nodes: [{ name, files: 1 }], links: [] };
  expect(mermaidDiagram(graph, false)).toBe(`flowchart LR\n  n0["${mermaid}"]`);
  expect(dotDiagram(graph, false)).toContain(`\n  "${dot}";\n}`);
});
