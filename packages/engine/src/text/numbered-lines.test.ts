import { LineMap } from "@rie/model";
import { expect, test } from "vitest";
import { numberedLines } from "../../src/text/numbered-lines.ts";

const lines = new LineMap("a\r\n  b\r\n\r\nc\r\nd\r\ne\r\nf");

test("chosen lines keep their numbers, and each gap that holds code is marked", () => {
  expect(numberedLines(lines, [7, 2, 4, 2, 99])).toBe("2\t  b\n4\tc\n… 5-6\n7\tf");
  expect(numberedLines(lines, [2, 3], { within: [1, 5] })).toBe("… 1\n2\t  b\n3\n… 4-5");
});

test("a long line is cut between characters, and says so", () => {
  expect(numberedLines(new LineMap("ab😀cd"), [1], { longestLine: 3 })).toBe("1\tab… (4 more characters)");
});
