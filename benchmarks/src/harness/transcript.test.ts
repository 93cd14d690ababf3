import { expect, test } from "vitest";
import { summarise } from "./summary.ts";
import { readStreamJson } from "./transcript.ts";

const usage = { input_tokens: 1, output_tokens: 20, cache_read_input_tokens: 300, cache_creation_input_tokens: 4000 };
const turn = (id: string, block: object) => ({ type: "assistant", message: { id, content: [block], usage } });
const start = [
  { type: "system", subtype: "hook_started" },
  { type: "system", subtype: "init", model: "m", mcp_servers: [{ name: "rie", status: "failed" }] },
  turn("1", { type: "thinking", thinking: "…" }),
  turn("1", { type: "tool_use", id: "a", name: "Grep", input: {} }),
  turn("1", { type: "tool_use", id: "b", name: "Grep", input: {} }),
  { type: "user", message: { content: [{ type: "tool_result", tool_use_id: "a" }] } },
  turn("2", { type: "tool_use", id: "c", name: "mcp__rie__explore", input: {} }),
];
const read = (...end: unknown[]) =>
  readStreamJson([...start, ...end].map((event) => JSON.stringify(event)).join("\r\n"));
const result = { type: "result", subtype: "success", is_error: false, result: "Done", total_cost_usd: 0.5, usage };

test("the result's totals count, over all models", () => {
  const modelUsage = { big: { inputTokens: 5, cacheReadInputTokens: 60, costUSD: 1 }, small: { outputTokens: 700 } };
  expect(read({ ...result, modelUsage })).toEqual({
    reply: "Done",
    model: "m",
    tokens: 765,
    cost_usd: 0.5,
    tool_calls: { Grep: 2, mcp__rie__explore: 1 },
    failedServers: ["rie"],
  });
  expect(read(result).tokens).toBe(4321);
});

test("without a result, each turn counts once", () => {
  expect(read()).toMatchObject({ fault: { status: "cut_off" }, tokens: 2 * 4321, cost_usd: undefined });
  expect(readStreamJson("Killed").tokens).toBeUndefined();
});

test.each([
  [{ is_error: true, result: "Not logged in" }, "Not logged in"],
  [{ subtype: "error_max_turns", result: undefined }, "error_max_turns"],
])("a result with %j is no reply", (fields, error) => {
  const transcript = read({ ...result, ...fields });
  expect(transcript.reply).toBeUndefined();
  expect(transcript.fault).toEqual({ status: "failed", error: expect.stringContaining(error) });
});

test("wrong runs add to the cost of a correct answer", () => {
  const run = (correct: boolean, tokens: number, cost_usd?: number) =>
    ({
      status: cost_usd ? "finished" : "crashed",
      grade: { correct },
      tokens,
      cost_usd,
      seconds: 1,
      tool_calls: { Read: 3, mcp__rie__rie: 1 },
    }) as never;
  expect(summarise([run(true, 10, 1), run(false, 100), run(true, 20, 2), run(false, 30, 3)])).toMatchObject({
    runs: 4,
    correct: 2,
    unfinished: 1,
    tokensPerCorrect: { value: 80, atLeast: false },
    costPerCorrect: { value: 3, atLeast: true },
    tokens: { low: 17.5, median: 25, high: 47.5 },
    rieShare: 0.25,
  });
});
