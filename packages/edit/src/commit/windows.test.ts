import path from "node:path";
import { pathBelow } from "@rie/files";
import { expect, test } from "vitest";
import { whenReleased } from "./when-released.ts";
import { windowsFault } from "./windows-name.ts";

test.for([
  ["C:\\Repo", "c:/repo/src\\A.ts", "src/A.ts"],
  ["C:\\Repo", "C:\\Repo\\..dots.ts", "..dots.ts"],
  ["C:\\", "C:\\a.ts", "a.ts"],
  ["\\\\server\\share\\repo", "//SERVER/share/repo/a.ts", "a.ts"],
  ["C:\\Repo", "C:\\Repo-2\\a.ts", undefined],
  ["C:\\Repo", "D:\\Repo\\a.ts", undefined],
  ["C:\\Repo", "\\\\server\\share\\Repo\\a.ts", undefined],
] as const)("from %s, %s is %s", ([folder, file, expected]) => {
  expect(pathBelow(folder, file, path.win32)).toBe(expected);
});

test("devices, streams and the characters that Windows forbids are told from plain names", () => {
  const faulty = ["aux.ts", "src/NUL", "com1/a.ts", "con .d.ts", "a.ts:x", "a?.ts", "a.ts.", "src /a.ts", "a\tb"];
  const plain = ["auxiliary.ts", "console.ts", "com10.ts", "my.aux", "[id]/é #1%.ts", ".github/a b.yml"];
  expect([...faulty, ...plain].filter(windowsFault)).toEqual(faulty);
});

test("a file that is held for a moment is tried again, on Windows only", () => {
  const heldTwice = (code: string) => {
    let tries = 0;
    return () => {
      if (++tries <= 2) throw Object.assign(new Error(code), { code });
      return tries;
    };
  };
  expect(whenReleased(heldTwice("EPERM"), "win32")).toBe(3);
  expect(() => whenReleased(heldTwice("ENOSPC"), "win32")).toThrow("ENOSPC");
  expect(() => whenReleased(heldTwice("EPERM"), "linux")).toThrow("EPERM");
});
