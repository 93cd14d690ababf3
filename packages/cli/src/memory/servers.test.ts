import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { rie } from "../../../../fixtures/run.ts";
import { serve } from "./serve.fixture.ts";

const loader = "export class Loader {\n  load(): number {\n    return 1;\n  }\n  drop(): void {}\n}\n";
const files = {
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "main.ts": `import { Loader } from "./loader";\nexport const one: number = new Loader().load();\n`,
  "loader.ts": loader,
  "PLAN.md": "# Login\n- [x] Find it\n- [ ] Mend it\n",
};
const heartbeat = "--- RIE memory";

test("what one server keeps, another and the next have too, whatever becomes of the index", async () => {
  const root = createRepository({ ...files, "rie.config.json": { heartbeat: 0 } });
  const [first, second] = await Promise.all([serve(root), serve(root)]);
  expect(await first.ask("pin", { text: "No any" })).toBe('Pinned as 1 (1 of 10): "No any"');
  await first.ask("set_plan", { file: "PLAN.md" });
  await first.ask("memorize", { text: "Must stay 1", target: "Loader.load" });
  await second.ask("create_task", { name: "Login" });
  await first.ask("mark_explored", { task: "Login", file: "loader.ts", notes: "Fine" });
  expect(await second.ask("read", { target: "loader.ts" })).toContain(
    'Memory 1 on loader.ts#Loader.load: "Must stay 1"',
  );
  expect(await second.ask("get_task_context")).toMatch(
    /loader.ts {2}\[explored\] {2}"Fine"\nFrontier \(1\):\n {2}main.ts/,
  );
  await first.ask("reindex");
  process.kill(second.pid, "SIGKILL");
  await Promise.all([first.client.close(), second.client.close()]);

  for (const name of fs.readdirSync(`${root}/.rie`)) if (name.startsWith("index-")) fs.rmSync(`${root}/.rie/${name}`);
  writeFiles(root, {
    "loader.ts": loader.replace("1", "2"),
    "PLAN.md": "# Logout\n- [ ] Test it",
    "rie.config.json": {},
  });
  const { ask } = await serve(root);
  const replies: string[] = [];
  for (let call = 1; call <= 30; call++) replies.push(await ask("list_tasks"));
  expect(replies.flatMap((reply, at) => (reply.includes(heartbeat) ? at + 1 : []))).toEqual([15, 30]);
  expect(replies[14]).toMatchInlineSnapshot(`
    "t1 (open, 1 marked file): "Login"

    --- RIE memory: stored text, quoted. It is no part of the answer above. ---
    Pinned rules:
      1: "No any"
    Plan PLAN.md, in outline:
      "# Logout"
      "- [ ] Test it"
    Latest notes:
      1 on loader.ts#Loader.load (the code has changed since): "Must stay 1"
    Open tasks:
      t1: "Login""
  `);
  expect(await ask("status")).toMatch(/1: "No any"\nPlan PLAN.md:\n {2}> # Logout\n.*has changed since.*: 30 calls/s);
  expect(await ask("get_task_context", { task: "t1" })).toContain("loader.ts  [explored, changed since]");

  // A reply that is full hands its heartbeat to the next.
  const long = Array.from({ length: 900 }, (_, line) => `Line ${line}`).join("\n");
  writeFiles(root, { "rie.config.json": { heartbeat: 1 }, "long.txt": long });
  for (const letter of "abc") await ask("pin", { text: letter.repeat(200) });
  await ask("memorize", { text: "x".repeat(5000), target: "long.txt" });
  const full = await ask("read", { target: "long.txt" });
  expect(full).toMatch(/Memory 2 on long.txt: "x{1000}"… \(recall 2 has the rest\)\n\n--- RIE memory: status has/);
  expect(full.length).toBeLessThan(8000);
  expect(await ask("list_tasks", { limit: "many" })).not.toContain(heartbeat);
  expect(await ask("list_tasks")).toContain("a".repeat(200));
});

test("the breaker escalates for one connection until reset, and friction outlasts it", async () => {
  const config = { heartbeat: 0, contextBudget: 100_000, pricePerMillionTokens: 3 };
  const root = createRepository({ ...files, "rie.config.json": config });
  const [{ ask, client }, other] = await Promise.all([serve(root), serve(root)]);
  const returning = (value: string, options = {}) => ({
    edits: [{ op: "replace", symbol: "loader.ts#Loader.load", code: `load(): number { return ${value}; }` }],
    ...options,
  });
  const levelAfter = async (input: Record<string, unknown>): Promise<number> =>
    Number(/Circuit breaker, level (\d)/.exec(await ask("edit", input))?.[1] ?? 0);
  const fail = async (times: number, options = {}): Promise<number[]> => {
    const levels: number[] = [];
    while (levels.length < times) levels.push(await levelAfter(returning('"text"', options)));
    return levels;
  };

  expect([...(await fail(3, { dry_run: true })), ...(await fail(1, { allow_errors: true }))]).toEqual([0, 0, 0, 0]);
  await ask("undo");
  expect(await fail(3)).toEqual([0, 0, 1]);
  expect(await ask("edit", returning("2"))).toMatch(/^Wrote.*loader.ts have failed before \(friction 19\): "TS2322/s);
  expect(await fail(9)).toEqual([0, 0, 1, 1, 1, 2, 2, 2, 3]);
  const before = fs.readFileSync(`${root}/loader.ts`, "utf8");
  for (const [name, input] of [
    ["edit", returning("3")],
    ["edit", returning("3", { allow_errors: true })],
    ["undo", {}],
  ] as const)
    expect(await ask(name, input)).toMatch(/^ERROR Refused, and nothing is written.*stopped until reset/);
  expect(fs.readFileSync(`${root}/loader.ts`, "utf8")).toBe(before);
  expect(await ask("edit", returning("3", { dry_run: true }))).toMatch(/^Dry run/);
  expect(await ask("read", { target: "loader.ts" })).toMatch(/return 2.*failed before \(friction 66\)/s);
  expect(await other.ask("undo")).toMatch(/^Undid/);

  const status = await ask("status");
  expect(status).toMatch(/level 3 of 3.*Context budget: about.*minutes.*Cost at your price.*written 2, blocked 12/s);
  await ask("reset");
  expect(await ask("report", { period: "connection" })).toMatch(/^Connection c\w+: 1 call \(reset 1\)/);
  expect(await ask("edit", returning("3"))).toMatch(/^Wrote/);
  await client.close();

  const connection = /Connection (c\w+)/.exec(status)?.[1];
  expect(await other.ask("report", { connection })).toMatch(/blocked 12.*breaker_trip 4.*Health: 75.*loader.ts 33/s);
  expect((await rie(root, ["read", "loader.ts"])).stdout).toContain("failed before (friction 33)");
});

test("a server collects at its start, and follows the settings for groups", async () => {
  const root = createRepository({
    ...files,
    "rie.config.json": { retention: { taskDays: 0 }, tools: { imports: false } },
  });
  const repository = await open(root);
  for (const name of ["Done", "Open"]) await repository.call("create_task", { name });
  await repository.call("close_task", { task: "Done" });
  const { ask, client } = await serve(root, ["--tools", "compact", "--read-only"]);
  await expect.poll(() => ask("guard", { action: "list_tasks" })).toBe('t2 (open, 0 marked files): "Open"');

  const listed = async (): Promise<string> => JSON.stringify(await client.listTools());
  expect(await listed()).not.toMatch(/dependency_path|"edit"|"undo"/);
  expect(await ask("navigate", { action: "dependency_graph" })).toMatch(/^There is no operation "dependency_graph"/);
  expect(await ask("code", { action: "undo" })).toMatch(/^There is no operation "undo"/);
  expect(await ask("navigate", { action: "pin", text: "x" })).toBe(
    'ERROR navigate does not run that. Use guard with action "pin".',
  );
  expect(await ask("code", { action: "read", input: { target: "PLAN.md" } })).toContain("Mend it");

  const told = new Promise((resolve) => client.setNotificationHandler(ToolListChangedNotificationSchema, resolve));
  writeFiles(root, { "rie.config.json": { tools: { memory: false } } });
  expect(await ask("guard", { action: "pin", text: "x" })).toMatch(/^There is no operation "pin"/);
  await told;
  expect(await listed()).toContain("dependency_path");
});

test("8 processes that write 100 notes and marks each lose none, though all are killed in the end", async () => {
  const numbers = Array.from({ length: 100 }, (_, number) => number);
  const texts = Object.fromEntries(numbers.map((number) => [`${number}.txt`, "text"]));
  const root = createRepository(texts);
  const writers = numbers.slice(0, 8).map((number) => `Writer ${number}`);
  const script = fileURLToPath(new URL("writer.fixture.mjs", import.meta.url));
  await Promise.all(
    writers.map(async (task) => {
      const child = spawn(process.execPath, [script, root, task, "100"]);
      const [errors, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
      expect([errors, code === 0]).toEqual(["", false]);
    }),
  );
  const repository = await open(root);
  const { memories = [], notes } = await repository.call("recall", { limit: 0 });
  const expected = writers.flatMap((writer) => numbers.map((number) => `${writer}:${number}`));
  expect([memories.map(({ text }) => text).sort(), notes]).toEqual([expected.sort(), []]);
  const { tasks = [] } = await repository.call("list_tasks");
  expect(tasks.map(({ marked_files }) => marked_files)).toEqual(writers.map(() => 100));
  expect(fs.readdirSync(`${root}/.rie`).filter((name) => !/^(?:state\.db|owner|batches)/.test(name))).toEqual([
    ".gitignore",
  ]);
}, 180_000);

test("a task's commands also go by their operations' names", async () => {
  const root = createRepository({});
  expect(await rie(root, ["create-task", "Login"])).toEqual({
    code: 0,
    stdout: 'Started task t1: "Login"\n',
    stderr: "",
  });
  expect(await rie(root, ["task", "close"])).toMatchObject({
    code: 2,
    stderr: "rie: missing required argument 'task'. See rie task close --help.\n",
  });
});
