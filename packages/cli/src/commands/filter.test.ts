import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { createRepository } from "../../../../fixtures/repository.ts";
import { bin } from "../../../../fixtures/run.ts";

test("filter reads a pipe, in a folder that is no repository, and leaves nothing there", () => {
  const cwd = createRepository({});
  const input = "\u001b[32m ✓ adds\u001b[0m\n\u001b[31mError: no luck\u001b[0m\n";
  expect(execFileSync(process.execPath, [bin, "filter"], { cwd, input, encoding: "utf8" })).toBe(
    "Error: no luck\n… Dropped 1 of 2 lines: 1 of passing tests.\n",
  );
  expect(fs.readdirSync(cwd)).toEqual([]);
});
