import { expect, test } from "vitest";
import { withoutEcho } from "./without-echo.ts";

test("only long runs of what was sent are folded", () => {
  const edits = [{ op: "write_file", file: "a.ts", code: "a\r\nb\n\nc\nd" }] as const;
  const [long, short] = [
    ["+  a", "+  b", "+", "+  c", "+  d"],
    ["+a", "+b", "+import x", "+c", "+d", "-a"],
  ];
  expect(withoutEcho(["a.ts", ...long, "@@ 9", ...short], edits)).toEqual([
    "a.ts",
    "+  a",
    "… 3 lines as sent",
    "+  d",
    "@@ 9",
    ...short,
  ]);
});
