import { expect, test } from "vitest";
import { numberedLine } from "./numbered-lines.ts";

test("a long line is cut between characters, and says so", () => {
  expect(numberedLine(1, "ab😀cd", 3)).toBe("1\tab… (4 more characters)");
});
