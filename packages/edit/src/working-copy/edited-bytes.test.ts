import { decodeText } from "@rie/files";
import { expect, test } from "vitest";
import { applyEdit } from "../../../model/src/editing/text-edit.ts";
import { editedBytes } from "./edited-bytes.ts";

/** Replaces the first `old`, or all the text. Bytes are given and returned as one character each. */
function edit(written: string, old: string | undefined, text: string) {
  const bytes = Buffer.from(written, "latin1");
  const origin = { bytes, text: decodeText(bytes), binary: false };
  const start = origin.text.indexOf(old ?? "");
  const splice = { start, end: start + (old ?? origin.text).length, text };
  const result = editedBytes("a.ts", applyEdit(origin.text, splice), origin, [splice]);
  return "refused" in result ? result.refused : result.toString("latin1");
}

test.for([
  ["UTF-8", "\xc3\xa9 x\r\n", "x", "😀", "\xc3\xa9 \xf0\x9f\x98\x80\r\n"],
  ["a U+FFFD that was written", "\xef\xbf\xbd x", "x", "é", "\xef\xbf\xbd \xc3\xa9"],
  ["two marks", "\xef\xbb\xbf\xef\xbb\xbfx", "x", "y", "\xef\xbb\xbf\xef\xbb\xbfy"],
  ["UTF-16LE", "\xff\xfex\0", "x", "é", "\xff\xfe\xe9\0"],
  ["UTF-16BE", "\xfe\xff\0x", "x", "é", "\xfe\xff\0\xe9"],
  ["half a pair, and half a unit", "\xff\xfe\x3d\xd8x\0b", "x", "y", "\xff\xfe\x3d\xd8y\0b"],
  ["the same line", "\xe9 x \xe2\x82 \xc3\xaf", "x", "yy", "\xe9 yy \xe2\x82 \xc3\xaf"],
  ["Shift JIS", "\x93\xfa\x96\x7b\x8c\xea x", "x", "y", "\x93\xfa\x96\x7b\x8c\xea y"],
  ["a repeated word", "1 m\xfbre 2", undefined, "3 m�re 4", "3 m\xfbre 4"],
  ["a longer word", "m\xfbre", undefined, "m�res", "m\xfbres"],
  ["swapped lines", "a = '\xe9'\nb = '\xe8'\n", undefined, "b = '�'\n  a = '�'\n", "b = '\xe8'\n  a = '\xe9'\n"],
  ["lines that look alike", "1\n\xe9\n\xe8\n2", undefined, "3\n�\n�\n4", "3\n\xe9\n\xe8\n4"],
  ["words that look alike", "f(\xe9, 1, \xe8)", undefined, "f(�, 2, �)", "f(\xe9, 2, \xe8)"],
] as const)("an edit keeps the bytes that it does not change: %s", ([, written, old, text, expected]) => {
  expect(edit(written, old, text)).toBe(expected);
});

test.for([
  ["\xe9\nx", "x", "é", 'adds "é" (U+00E9, line 2). Convert the file to UTF-8'],
  ["\xe9 \xc3\xa9 x", "x", "é", "only ASCII"],
  ["\xe9 x", "x", "�", "use replace_text"],
  ["\xe9", undefined, "� �", "only ASCII"],
  ["\xe9\n\xe8\n", undefined, "�\n", "only ASCII"],
  ["a=\xe9, b=\xe8", undefined, "b=�, a=�", "only ASCII"],
  ["\xc3x\xa9", "x", "", "would change how its unreadable bytes read"],
  ["x", "x", "\uD83D", "U+D83D"],
] as const)("in %j, replacing %j with %j is refused", ([written, old, text, reason]) => {
  expect(edit(written, old, text)).toContain(reason);
});

test("any bytes survive an edit beside them", () => {
  const pool = [0x20, 0x7b, 0x80, 0x90, 0xa0, 0xbf, 0xc0, 0xc3, 0xe0, 0xe9, 0xed, 0xf0, 0xf4, 0xff];
  let seed = 1;
  const byte = () => {
    seed = (seed * 48271) % 2147483647;
    return String.fromCharCode(pool[seed % pool.length]);
  };
  for (let round = 0; round < 500; round++) {
    const [head, tail] = [0, 1].map(() => Array.from({ length: 8 }, byte).join(""));
    expect(edit(`${head}x${tail}`, "x", "yz")).toBe(`${head}yz${tail}`);
  }
});
