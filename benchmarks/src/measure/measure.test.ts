import { expect, test } from "vitest";
import { atMost, under } from "../report/target.ts";
import { median } from "./median.ts";
import { runProcess } from "./run-process.ts";
import { seededOrder } from "./seeded.ts";
import { canSampleMemory } from "./tree-memory.ts";

test("the median orders by value, and needs one", () => {
  expect([median([10, 9, 100]), median([4, 1, 2, 30])]).toEqual([10, 3]);
  expect(() => median([])).toThrow();
});

test("a seeded order depends on the seed, and not on the order or number of names", () => {
  const names = [..."abcdefghij"];
  const order = seededOrder(names, "one");
  expect(seededOrder(names.slice(1).reverse(), "one")).toEqual(order.filter((name) => name !== "a"));
  expect(seededOrder(names, "two")).not.toEqual(order);
});

test("a target is judged before rounding", () => {
  expect([atMost("", 0.6, 0.6), atMost("", 0.6001, 0.6), under("", 3, 3)].map(({ met }) => met)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a process that fails or does nothing gives no time", async () => {
  await expect(runProcess({ args: ["-e", "process.exit(3)"], cwd: "." })).rejects.toThrow("exit 3");
  await expect(runProcess({ args: ["-e", "0"], cwd: ".", prints: /Indexed/ })).rejects.toThrow("gave no answer");
});

test.runIf(canSampleMemory)("a child's memory counts", async () => {
  const child = "globalThis.held = Buffer.alloc(2e8, 1); setTimeout(() => {}, 500)";
  const parent = `require("node:child_process").execFileSync(process.execPath, ["-e", ${JSON.stringify(child)}])`;
  const { peakBytes } = await runProcess({ args: ["-e", parent], cwd: "." }, { memory: true });
  expect(peakBytes).toBeGreaterThan(2e8);
});
