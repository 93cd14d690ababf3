import fs from "node:fs";
import { createRequire } from "node:module";
import { BatchCounter } from "@rie/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository } from "../../../../../fixtures/repository.ts";
import { operationList } from "../../catalogue/catalogue.ts";
import { openAgentConnection } from "../../internal.ts";

const fixture = (format: number): Buffer =>
  fs.readFileSync(new URL(`../../../../../fixtures/state/format-${format}.db`, import.meta.url));
const Database = createRequire(new URL("../../../../store/", import.meta.url))("better-sqlite3");

test("a state.db of format 2 still opens, with all that it holds", async () => {
  const files = { "a.ts": "export function a(): number {\n  return 2;\n}\n", "PLAN.md": "# Plan\n" };
  const retention = { taskDays: 1e6, eventDays: 1e6 };
  const repository = await open(
    createRepository({ ...files, "rie.config.json": { retention }, ".rie/state.db": fixture(2) }),
  );
  expect(await repository.call("report")).toMatchObject({
    calls: 11,
    edits: { written: 1, blocked: 1 },
    worst_files: [{ file: "a.ts", friction: 1, failures: [expect.stringContaining("TS2322")] }],
    connections: [{ id: expect.any(String) }],
    notes: [],
  });
  expect(await repository.call("status")).toMatchObject({
    pins: [{ id: 1, text: "No any" }],
    plan: { file: "PLAN.md", text: "# Plan" },
    memories: [
      { id: 2, text: "Loose" },
      { id: 1, text: "Must stay 2", target: "a.ts#a", code: "unchanged" },
    ],
    recent_edits: [{ id: 1, undone: false }],
  });
  expect(await repository.call("list_tasks")).toMatchObject({
    tasks: [
      { id: "t1", status: "open", marked_files: 1 },
      { id: "t2", status: "closed" },
    ],
  });
  expect(await repository.call("undo")).toMatchObject({ files: ["a.ts"] });
  expect(await repository.call("changed_files")).toMatchObject({ changed: ["a.ts"], symbols: [{ symbol: "a.ts#a" }] });
  expect(await repository.call("get_task_context")).toMatchObject({
    explored: [{ file: "a.ts", changed: true, notes: "Seen" }],
  });
});

test.for(["read", "unpin"] as const)("a damaged one is moved aside, and %s tells of it", async (name) => {
  const garbage = "garbage ".repeat(1000);
  const repository = await open(createRepository({ ".rie/state.db": garbage, "a.md": "Text" }));
  const told =
    name === "read"
      ? (await repository.answer("read", { target: "a.md" })).text
      : await repository.call("unpin", { id: 1 }).catch(({ message }) => message);
  expect(told).toMatch(name === "read" ? /Text.*was damaged/s : /was damaged.*no pin 1/);
  expect(fs.readFileSync(/moved to (\S+)\. /.exec(told)?.[1] ?? "", "utf8")).toBe(garbage);
  expect(await repository.call("pin", { text: "Anew" })).toMatchObject({ id: 1, notes: [] });
});

test("a newer one is refused untouched, and a read says what it lacks", async () => {
  const newer = fixture(2);
  newer.writeUInt32BE(999, 60);
  const repository = await open(createRepository({ ".rie/state.db": newer, "a.md": "Text" }));
  expect((await repository.answer("read", { target: "a.md" })).text).toMatch(/Text.*cannot be shown.*newer RIE/s);
  await expect(repository.call("pin", { text: "x" })).rejects.toMatchObject({ code: "state_unavailable" });
  await expect(repository.call("status")).rejects.toMatchObject({ code: "state_unavailable" });
  await repository.close();
  expect(fs.readFileSync(`${repository.root}/.rie/state.db`)).toEqual(newer);
});

test("one that is locked or cannot be opened fails no query, and the counts catch up", async () => {
  const repository = await open(createRepository({ "a.md": "Text" }));
  await repository.call("memorize", { text: "Mine", target: "a.md" });
  const file = `${repository.root}/.rie/state.db`;
  const rival = new Database(file);
  rival.exec("BEGIN IMMEDIATE");
  expect((await repository.answer("read", { target: "a.md" })).text).toMatch(/Text.*"Mine"/s);
  await new Promise((resolve) => setImmediate(resolve));
  rival.close();
  expect(await repository.call("report")).toMatchObject({ operations: { memorize: 1, read: 1 } });

  fs.rmSync(file);
  fs.mkdirSync(file);
  expect((await repository.answer("read", { target: "a.md" })).text).toMatch(/Text.*cannot be shown/s);
  await expect(repository.call("pin", { text: "x" })).rejects.toMatchObject({ code: "state_unavailable" });
});

test("a call that an edit overtakes is run twice, and writes once", async () => {
  const repository = await open(createRepository({ ".rie/.gitignore": "*" }));
  const memorize = operationList.find(({ name }) => name === "memorize");
  const { run } = memorize;
  const spy = vi.spyOn(memorize, "run").mockImplementationOnce((...args) => {
    for (const state of ["open", "closed"] as const) new BatchCounter(`${repository.root}/.rie`).set(state);
    return run(...args);
  });
  onTestFinished(() => spy.mockRestore());
  await repository.call("memorize", { text: "Once" });
  expect([spy.mock.calls.length, (await repository.call("recall")).total]).toEqual([2, 1]);
});

test("collection takes what is old or deleted, and never a pin, a note or an open task", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const root = createRepository({ "a.md": "# A\n".repeat(50), "b.md": "# B\n".repeat(50) });
  const connection = await openAgentConnection(root);
  onTestFinished(() => connection.close());
  await connection.answer("pin", { text: "Rule" });
  await connection.answer("memorize", { text: "Note", target: "b.md" });
  for (const name of ["Open", "Done"]) {
    await connection.answer("create_task", { name });
    await connection.answer("mark_explored", { task: name, file: "b.md" });
  }
  await connection.answer("close_task", { task: "Done" });
  await connection.answer("summarize", { files: ["a.md", "b.md"] });
  const reportAfter = async (days: number) => {
    await connection.answer("report");
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await connection.collect();
    return (await connection.answer("report", { diagnostics: true })).result;
  };
  const isCached = async () =>
    (await connection.answer("summarize", { files: ["a.md"] })).result.summaries?.[0]?.from_cache;

  fs.rmSync(`${root}/b.md`);
  expect(await reportAfter(29)).toMatchObject({
    top_files: [{ file: "a.md" }],
    diagnostics: { rows: { tasks: 2, marks: 2 } },
  });
  expect(await isCached()).toBe(true);
  expect(await reportAfter(31)).toMatchObject({
    operations: { pin: 1 },
    diagnostics: { rows: { tasks: 1, marks: 1 } },
  });
  expect(await isCached()).toBe(false);
  const late = await reportAfter(31);
  expect([late.operations?.pin, late.diagnostics?.rows]).toMatchObject([
    undefined,
    { pins: 1, notes: 1, tasks: 1, marks: 1 },
  ]);
});
