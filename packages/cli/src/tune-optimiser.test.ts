import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { inlineLess, optimiseLater } from "./tune-optimiser.ts";

const later = optimiseLater[Number.parseInt(process.versions.node, 10)];

test.runIf(later)("V8 still knows the flags that the command sets", () => {
  expect(execFileSync(process.execPath, [inlineLess, later, "-p", "1"], { encoding: "utf8" })).toBe("1\n");
});
