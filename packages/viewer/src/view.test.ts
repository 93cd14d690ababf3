import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createRepository } from "../../../fixtures/repository.ts";
import { rie } from "../../../fixtures/run.ts";
import { smallApp as files, odd } from "./apps.fixture.ts";

test("graph prints only the graph, and view replaces only its own file", async () => {
  const root = createRepository({ ...files, "src/gap.ts": `import "./gone";` });
  const json = await rie(root, ["graph", "--format", "json"]);
  expect(JSON.parse(json.stdout)).toMatchObject({ total: 6, files: expect.arrayContaining([`src/late/${odd}.ts`]) });
  expect(json.stderr).toContain("Note: 1 import not resolved");
  const [dot, collapsed, miss, refused] = await Promise.all([
    rie(root, ["graph", "--format", "dot"]),
    rie(root, ["graph", "--format", "json", "--depth", "1"]),
    rie(root, ["graph", "--format", "mermaid", "--scope", "nowhere"]),
    rie(root, ["view", "--out", "index.html"]),
  ]);
  expect(dot.stdout).toMatch(/^digraph imports \{\n.*\n\}\n$/s);
  expect(JSON.parse(collapsed.stdout)).toMatchObject({ nodes: [{ name: "src", files: 7 }], links: [] });
  expect(miss).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No indexed folder") });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("rie view did not write it") });
  expect(fs.readFileSync(path.join(root, "index.html"), "utf8")).toBe(files["index.html"]);
});
