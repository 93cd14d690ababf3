import { LineMap } from "@rie/model";
import { expect, test } from "vitest";
import { traitsOf } from "./language-of.ts";

test.for([
  ["a.ts", ["a", "b", "c", "d", "e\fe\x85e"]],
  ["a.py", ["a", "b", "c\u2028d", "e\fe\x85e"]],
  ["A.java", ["a", "b", "c\u2028d", "e\fe\x85e"]],
  ["a.go", ["a", "b\rc\u2028d", "e\fe\x85e"]],
  ["a.rs", ["a", "b\rc\u2028d", "e\fe\x85e"]],
  ["a.md", ["a", "b", "c\u2028d", "e\fe\x85e"]],
] as const)("the lines of %s end where its language says", ([file, expected]) => {
  const lines = new LineMap("a\r\nb\rc\u2028d\ne\fe\x85e", traitsOf(file));
  expect(Array.from({ length: lines.count }, (_, at) => lines.contentOf(at + 1))).toEqual(expected);
});
