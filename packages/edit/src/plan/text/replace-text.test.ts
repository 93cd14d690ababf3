import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

const source = `export function f(on: boolean, g: (...all: unknown[]) => void) {
    if (on) {
        g(
            "first",
            "second",
        );

        /** Unseen. */
        const n = 1; // One.
        return n;
    }
    return "old" + "old";
}
`;

const python = "class A:\r\n\tdef f(self, on):\r\n\t\tif on:\r\n\t\t\treturn 1\r\n\t\treturn 2\r\n";

test("replace_text", async () => {
  const repository = await project({ "a.ts": source, "a.py": python, "a.txt": "aaaaa" });
  const run = async (old: string, replacement: string, { file = "a.ts", all = false } = {}) => {
    const edits = [{ op: "replace_text" as const, file, old, new: replacement, all }];
    const result = await repository.call("edit", { edits, mode: "syntax" });
    const text = fs.readFileSync(path.join(repository.root, file), "utf8");
    if (result.id !== undefined) await repository.call("undo", {});
    return { ...result, text };
  };

  expect((await run('"old"', '"new"')).reason).toMatch(/2 times, at lines 12, 12\..*"all"/);
  expect((await run('"old"', '"new"', { all: true })).text).toBe(source.replaceAll("old", "new"));
  expect((await run("aa", "b", { file: "a.txt", all: true })).text).toBe("bba");

  const spaced = await run("return n;\n}", "if (n) {\n return 0;\n}\nreturn n;\n}");
  expect(spaced.notes).toEqual([expect.stringContaining("with other spacing, at line 10")]);

  // As explore shows it: numbered, joined, a column for each level, and without blank lines and doc comments.
  const shown = '2\t if (on) {\n3-6\t  g("first", "second");\n9\t  const n = 1; // One.\n10\t  return n;\n11\t }';
  const cases: [string, string, string, string][] = [
    ["(on)", "(!on)", "(on)", "(!on)"],
    ["second", "third", "second", "third"],
    ['"second")', '"second", 3)', /g\(\n.*?\);/s.exec(source)?.[0] ?? "", 'g("first", "second", 3);'],
    [
      "  return n;",
      "  if (n) {\n   g();\n  }\n  return n;",
      "return n;",
      "if (n) {\n            g();\n        }\n        return n;",
    ],
    ["\n10\t  return n;", "", "\n        return n;", ""],
    ["  return n;", "  g(`a\n b`);\n  return n;", "return n;", "g(`a\n b`);\n        return n;"],
  ];
  for (const [old, replacement, was, is] of cases)
    expect(await run(shown, shown.replace(old, replacement))).toMatchObject({
      status: "written",
      text: source.replace(was, is),
    });
  expect((await run("const n=1;\nreturn n;", "const n=1;\ng();\nreturn n;")).text).toContain(
    "const n = 1; // One.\n        g();\n        return n;",
  );
  expect((await run('return "old"+"old";\n', "")).text).toBe(source.replace('    return "old" + "old";\n', ""));
  expect(
    (await run("if on:\n    return 1", "if on:\n    return 1\nelif self:\n    return 3", { file: "a.py" })).text,
  ).toBe(python.replace("return 1", "return 1\r\n\t\telif self:\r\n\t\t\treturn 3"));

  expect(await run(shown, "g();")).toMatchObject({ text: source, reason: expect.stringContaining("would be lost") });
  expect(await run("const n = 2;\nreturn n;", "")).toMatchObject({
    status: "refused",
    candidates: ["9\t        const n = 1; // One.", "10\t        return n;"],
  });
  expect((await run("returnn;", "")).reason).toContain("Copy it from the file");
});
