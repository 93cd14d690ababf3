// Invariant 5: the library, the CLI and the MCP server agree on every operation.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { type OperationName, operations, renderResult } from "@rie/engine";
import { expect, onTestFinished, test } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository } from "../../../fixtures/repository.ts";
import { bin, rie } from "../../../fixtures/run.ts";
import { treeOf } from "../../../fixtures/tree.ts";
import { Journal } from "../../edit/src/index.ts";
import { commandLine } from "./commands/operation.ts";
import { samples } from "./samples.fixture.ts";

const files = {
  // Heartbeats and counts belong to one connection, so they cannot be the same on another.
  "rie.config.json": { heartbeat: 0, telemetry: false },
  "PLAN.md": "# Plan\n- [ ] Untangle",
  "src/main.ts": `import { Loader } from "./loader";\nexport function start() { new Loader().load(); }`,
  "src/loader.ts": `import { start } from "./main";\nexport class Loader { load() { start(); } }`,
};

async function connect(root: string): Promise<Client> {
  const client = new Client({ name: "test", version: "0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, "mcp", "--tools", "all"], cwd: root }),
  );
  onTestFinished(() => client.close());
  return client;
}

/** A repository with one edit in its history. */
function editedRepository(): string {
  const root = createRepository({ ...files, ".rie/.gitignore": "*" });
  const journal = new Journal(root, `${root}/.rie`, (note) => expect.unreachable(note));
  journal.commit([{ file: "src/new.ts", before: undefined, after: Buffer.from("export {};") }], "add a file");
  journal.close();
  return root;
}

test.for(operations.filter(({ effect }) => effect === "write"))(
  "$name gives one answer, and leaves the same files, on every surface",
  async (operation) => {
    const name = operation.name as OperationName;
    const input = samples[name];
    const [library, command, server] = [editedRepository(), editedRepository(), editedRepository()];
    const before = treeOf(library);
    // A command line has no form for a list of objects.
    const isNested = Object.values(input)
      .flat()
      .some((value) => typeof value === "object");
    const words = isNested ? ["call", name, JSON.stringify(input)] : commandLine(operation, input).split(" ").slice(1);

    const result = await (await open(library)).call(name, input);
    const { stdout, code } = await rie(command, [...words, "--json"]);
    const { content } = await (await connect(server)).callTool({ name, arguments: input });

    expect([code, JSON.parse(stdout)]).toEqual([0, result]);
    expect(content).toEqual([{ type: "text", text: renderResult(name, input, result) }]);
    expect(treeOf(library)).not.toEqual(before);
    expect([treeOf(command), treeOf(server)]).toEqual([treeOf(library), treeOf(library)]);
  },
);

test("the operations of memory give the same answers, each surface on a state of its own", async () => {
  const repository = await open(createRepository(files));
  await repository.call("update_index");
  const [command, server] = [createRepository({}), createRepository({})];
  for (const root of [command, server]) fs.cpSync(repository.root, root, { recursive: true });
  const client = await connect(server);
  const timeless = (value: unknown): string =>
    JSON.stringify(value).replace(/\bc[0-9a-f]{8}\b|\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?/g, "…");

  for (const [name, input] of Object.entries(samples) as [OperationName, never][]) {
    const operation = operations.find((other) => other.name === name && other.group === "memory");
    if (!operation) continue;
    const result = await repository.call(name, input);
    expect(result, name).not.toHaveProperty("reason");
    const { stdout, code } = await rie(command, [...commandLine(operation, input).split(" ").slice(1), "--json"]);
    expect([code, timeless(JSON.parse(stdout))], name).toEqual([0, timeless(result)]);
    const { content } = await client.callTool({ name, arguments: input });
    expect(timeless(content), name).toEqual(timeless([{ type: "text", text: renderResult(name, input, result) }]));
  }
});

test("every other operation gives one answer on every surface", async () => {
  expect(Object.keys(samples).sort()).toEqual(operations.map(({ name }) => name).sort());
  const root = createRepository(files);
  const commit = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--allow-empty",
    "-m",
    "Start",
  ];
  for (const args of [["init"], commit]) execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const repository = await open(root);
  const client = await connect(root);
  await repository.call("update_index");

  for (const operation of operations.filter(({ effect, group }) => effect !== "write" && group !== "memory")) {
    const name = operation.name as OperationName;
    const input = samples[name];
    const result = await repository.call(name, input);
    expect(result, name).not.toHaveProperty("reason");
    const { stdout, code } = await rie(root, [...commandLine(operation, input).split(" ").slice(1), "--json"]);
    expect([code, JSON.parse(stdout)], name).toEqual([0, result]);
    const { content } = await client.callTool({ name, arguments: input });
    expect(content, name).toEqual([{ type: "text", text: renderResult(name, input, result) }]);
  }
  const called = await rie(root, ["call", "trace_callers", JSON.stringify(samples.trace_callers), "--json"]);
  expect(JSON.parse(called.stdout)).toEqual(await repository.call("trace_callers", samples.trace_callers));
});

test("a refusal is exit code 1", async () => {
  const { stdout, code } = await rie(createRepository(files), ["undo"]);
  expect([code, stdout]).toEqual([1, "There is no edit to undo.\n"]);
});
