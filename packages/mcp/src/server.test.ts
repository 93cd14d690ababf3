import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { operations } from "@rie/engine";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";

const bin = fileURLToPath(new URL("../bin/rie-mcp.js", import.meta.url));
const files = { "a.ts": `import { b } from "./b";\nexport function a() { b(); }`, "b.ts": "export function b() {}" };

async function connect(root: string) {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, "--root", root] }));
  onTestFinished(() => client.close());
  const ask = async (name: string, input: Record<string, unknown> = {}): Promise<string> => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? "ERROR " : ""}${(content as { text: string }[]).map(({ text }) => text).join("")}`;
  };
  return { client, ask };
}

test("the handshake and a short list of tools come before any indexing", async () => {
  const root = createRepository(files);
  const { client, ask } = await connect(root);
  const { tools } = await client.listTools();
  expect(fs.existsSync(path.join(root, ".rie"))).toBe(false);
  expect(JSON.stringify({ tools }).length + (client.getInstructions()?.length ?? 0)).toBeLessThanOrEqual(8000);
  const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations?.readOnlyHint]));
  expect(hints).toMatchObject({ find_module: true, check: true, trace_callers: true, query: true, rie: false });
  expect(hints).not.toHaveProperty("reindex");
  const others = (await ask("rie")) + (await ask("query"));
  for (const { name } of operations) expect(name in hints || others.includes(`${name}(`), name).toBe(true);
});

test("a miss is guidance, the gateway answers wrong input with the schema, and changes are seen", async () => {
  const root = createRepository(files);
  const { client, ask } = await connect(root);
  const progress: number[] = [];
  await client.callTool({ name: "reindex" }, undefined, { onprogress: (step) => progress.push(step.progress) });
  expect(progress.length).toBeGreaterThan(0);
  expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));

  expect(await ask("find_symbol_references", { symbol: "B" })).toMatch(/^No symbol is named "B".\nSimilar:\n {2}b/);
  expect(await ask("find_module", { nam: "b" })).toMatch(/^ERROR .*Did you mean "name"/);
  expect(await ask("nothing")).toMatch(/^ERROR There is no operation "nothing"/);
  expect(await ask("rie", { operation: "trace_callers", input: {} })).toMatch(
    /^trace_callers needs "symbol".*\n.*"properties"/,
  );
  for (const input of [{ input: { symbol: "b" } }, { symbol: "b" }, { input: `{"symbol":"b"}` }])
    expect(await ask("rie", { operation: "trace_callers", ...input })).toContain("a.ts#a\n  2: ");
  for (const input of ['{"symbol":"b","depth":"2"}', { symbol: "b", depth: null }])
    expect(await ask("rie", { operation: "trace_callers", input, wait_for_previous: true })).toContain("a.ts#a");
  expect(await ask("query", { operation: "trace_callees", input: { symbol: "a" } })).toContain("b.ts#b");
  expect(await ask("query", { operation: "edit", edits: [{ op: "delete_file", file: "a.ts" }] })).toBe(
    "ERROR query does not run that. Use edit.",
  );
  expect(await ask("query", { operation: "reindex" })).toMatch(/^ERROR .*Use rie with operation "reindex"/);
  expect(await ask("find_module", { nam: null, wait_for_previous: false })).toMatch(/^ERROR .*Did you mean "name"/);
  expect(await ask("find_module", { name: "b", limit: "five" })).toMatch(/^ERROR "limit" .* cannot be "five"/);
  writeFiles(root, { "b.ts": `import "./a"; export function b() {}` });
  expect(await ask("find_circular_dependencies")).toMatch(/^1 runtime cycle group/);
});
