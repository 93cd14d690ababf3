import fs from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../../fixtures/repository.ts";
import { type Attempt, attemptOf } from "./guard/attempt.ts";
import { Breaker } from "./guard/breaker.ts";

test("a saving is counted once, and is gone when the file is read whole after all", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const text = `# Title\n${"Some prose that goes on.\n".repeat(160)}`;
  const config = { contextBudget: 10_000, pricePerMillionTokens: 1000 };
  const repository = await open(createRepository({ "a.md": text, "rie.config.json": config }));
  const summary = async (): Promise<number> => (await repository.answer("summarize", { files: ["a.md"] })).text.length;
  const served = (await summary()) + (await summary());
  vi.setSystemTime(Date.now() + 2 * 60_000);
  const tokens = Math.round(served / 4);
  const tokens_saved = Math.round((text.length - served) / 4);
  expect((await repository.call("status")).usage).toMatchObject({
    calls: 2,
    cache_hit_ratio: 0.5,
    top_files: [{ file: "a.md", reads: 2, tokens_saved }],
    tokens_served: tokens,
    tokens_saved,
    tokens_per_minute: Math.round(tokens / 2),
    budget: { tokens_left: 10_000 - tokens, minutes_left: Math.round((10_000 - tokens) / (tokens / 2)) },
    cost: { served: tokens / 1000, saved: tokens_saved / 1000 },
  });

  vi.setSystemTime(Date.now() + 3 * 3_600_000);
  await repository.answer("read", { target: "a.md" });
  expect(await repository.call("report", { hours: 1 })).toMatchObject({ calls: 1, tokens_saved: 0 });
  expect(await repository.call("report")).toMatchObject({ calls: 5, tokens_saved: 0 });
});

test("with telemetry off nothing is recorded, and with it on a filter makes no folder", async () => {
  const root = createRepository({ "a.md": "Text" });
  const first = await open(root);
  await first.call("filter_output", { output: "error" });
  await first.close();
  writeFiles(root, { "rie.config.json": { telemetry: false } });
  const second = await open(root);
  await second.call("read", { target: "a.md" });
  await new Promise((resolve) => setImmediate(resolve));
  expect(fs.existsSync(`${root}/.rie`)).toBe(false);
  expect(await second.call("report")).toMatchObject({
    calls: 0,
    notes: [expect.stringContaining("not being counted")],
  });
});

test("summaries are collected also where no state.db is kept", async () => {
  const root = createRepository({ "a.md": "Text", "b.md": "Text", "rie.config.json": { telemetry: false } });
  await (await open(root)).call("summarize", { files: ["a.md", "b.md"] });
  fs.rmSync(`${root}/b.md`);
  expect(await (await open(root)).call("invalidate")).toMatchObject({ removed: 1 });
});

test.for([
  ["blocked refused blocked", 1],
  ["refused refused written refused", 0],
] as const)("the breaker after edits of a symbol without its path: %s", ([statuses, level]) => {
  const breaker = new Breaker();
  const input = { edits: [{ op: "delete", symbol: "load" }] };
  for (const [at, status] of statuses.split(" ").entries()) {
    const result = { status, files: status === "refused" ? [] : ["a.ts"], errors: [], reason: String(at) };
    breaker.record(attemptOf("/", input as never, result as never));
  }
  expect(breaker.level).toBe(level);
});

// Each edit is its file and its error, `!` for a refusal, or its file alone when it is clean.
test.for([
  ["three failures of one file", "a1 a2 a!", 1],
  ["those among edits of others", "a1 b a2 b a3", 1],
  ["those around a clean edit of it", "a1 a2 a a3 a4", 0],
  ["one error in three files", "a1 b1 c1", 1],
  ["one error three times in ten edits", "a1 a a1 a a a a a a a1", 1],
  ["one error three times in eleven", "a1 a a1 a a a a a a a a1", 0],
  ["other errors in other files", "a1 b2 c3 d4", 0],
  ["two trips and a clean edit", "a1 a1 a1 a1 a1 a1 b", 1],
] as const)("the breaker after %s", ([, edits, level]) => {
  const breaker = new Breaker();
  for (const [file = "", error] of edits.split(" ")) {
    const failure = error === "!" ? "refused" : "blocked";
    const outcome: Attempt["outcome"] = error === undefined ? "clean" : failure;
    breaker.record({ outcome, files: [file], symbols: [], errors: error ? [error] : [] });
  }
  expect(breaker.level).toBe(level);
});
