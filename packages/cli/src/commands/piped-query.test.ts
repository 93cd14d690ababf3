import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { createRepository } from "../../../../fixtures/repository.ts";
import { bin } from "../../../../fixtures/run.ts";

test("a query that is too long for a command line comes from a pipe, also where no parser reads the code", () => {
  const cwd = createRepository({
    "Cart.swift": "struct Cart {\n  func totalPrice() -> Int {\n    return 0\n  }\n}\n",
    "Door.swift": "func openDoor() {}\n",
  });
  const explore = (input: string) =>
    spawnSync(process.execPath, [bin, "explore", "-"], { cwd, input, encoding: "utf8" });

  const { stdout } = explore(`\uFEFFThe total price is zero\r\n${"worker idle\r\n".repeat(12_000)}`);
  expect(stdout).toContain("func totalPrice()");
  expect(stdout).not.toContain("openDoor");
  expect(explore("\n")).toMatchObject({ status: 2, stderr: expect.stringContaining("Pipe it in") });
});
