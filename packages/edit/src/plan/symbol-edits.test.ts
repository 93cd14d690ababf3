import { expect, test } from "vitest";
import { type Edit, edited } from "../../../../fixtures/edited.ts";

const replace = (symbol: string, code: string): Edit => ({ op: "replace", symbol, code });
const remove = (symbol: string): Edit => ({ op: "delete", symbol });
const before = (symbol: string, code: string): Edit => ({ op: "insert_before", symbol, code });
const after = (symbol: string, code: string): Edit => ({ op: "insert_after", symbol, code });

/** The text before, the edit, and the text afterwards. `_` stands for a name that is unique to the row. */
const rows: [string, Edit, string][] = [
  [
    "/** Old. */\nfunction _() {}\n",
    replace("_", "/** New. */\nfunction _() { 1; }"),
    "/** New. */\nfunction _() { 1; }\n",
  ],
  [
    "class _ {\n\tm() {}\n}\n",
    replace("_.m", "m() {\n  if (1) {\n    2;\n  }\n}"),
    "class _ {\n\tm() {\n\t\tif (1) {\n\t\t\t2;\n\t\t}\n\t}\n}\n",
  ],
  ["class _ {\n  m() {}\n}\n", replace("_.m", "m() {\n    1;\n  }"), "class _ {\n  m() {\n    1;\n  }\n}\n"],
  [
    "class _ {\n  m() {}\n}\n",
    replace("_.m", "    m() {\n      1;\n\n    }\n"),
    "class _ {\n  m() {\n    1;\n\n  }\n}\n",
  ],
  [
    "class _ {\n  get v() { return 1; }\n  x = 1;\n  set v(n) {}\n}\n",
    replace("_.v", "set v(n) { this.x = n; }"),
    "class _ {\n  get v() { return 1; }\n  x = 1;\n  set v(n) { this.x = n; }\n}\n",
  ],
  ["type _ = 1;\nconst _ = 1;\n", replace("_", "const _ = 2;"), "type _ = 1;\nconst _ = 2;\n"],
  ["const a = 1, _ = 2, c = 3;\n", replace("_", "const _ = 5;"), "const a = 1, _ = 5, c = 3;\n"],
  ["const a = 1, _ = 2, c = 3;\n", replace("_", "let _ = 5;"), "const a = 1;\nlet _ = 5;\nconst c = 3;\n"],
  ["const a = 1, _ = 2;\n", remove("_"), "const a = 1;\n"],
  ["const { a, _, c } = { a: 1 } as any;\n", remove("_"), "const { a, c } = { a: 1 } as any;\n"],
  ["const _ = {\n  a: 1,\n  m() {},\n};\n", replace("_.m", "m() { 1; },"), "const _ = {\n  a: 1,\n  m() { 1; },\n};\n"],
  [
    "const _ = {\n  a: 1, // One.\n  b: 2\n};\n",
    after("_.a", "c: 3"),
    "const _ = {\n  a: 1, // One.\n  c: 3,\n  b: 2\n};\n",
  ],
  ["enum _ { A, B }\n", after("_.B", "C"), "enum _ { A, B, C }\n"],
  ["enum _ {\n  A,\n  B,\n}\n", before("_.B", "C"), "enum _ {\n  A,\n  C,\n  B,\n}\n"],
  ["enum _ {\n  A,\n  /** Gone. */\n  B,\n}\n", remove("_.B"), "enum _ {\n  A,\n}\n"],
  [
    "class _ {\n  constructor(private a: 1, public b: 2) {}\n}\n",
    remove("_.a"),
    "class _ {\n  constructor(public b: 2) {}\n}\n",
  ],
  ["class _ {\n  a() {}\n\n  b() {}\n}\n", remove("_.b"), "class _ {\n  a() {}\n}\n"],
  ["/** Licence. */\n\nfunction _() {}\n\nlet z;\n", remove("_"), "/** Licence. */\n\nlet z;\n"],
  [
    "// Why.\n/** Doc. */\nfunction _() {}\n",
    before("_", "let y;"),
    "let y;\n\n// Why.\n/** Doc. */\nfunction _() {}\n",
  ],
];

test("each edit changes its declaration and no other byte", async () => {
  const named = (text: string, index: number) => text.replaceAll("_", `Row${index}`);
  const files = Object.fromEntries(
    rows.map(([text], index) => [`row${index}.ts`, `${named(text, index)}export {};\n`]),
  );
  const edits = rows.map(([, edit], index) => ({
    ...edit,
    ...Object.fromEntries(
      Object.entries(edit)
        .slice(1)
        .map(([key, value]) => [key, named(value, index)]),
    ),
  }));
  const { result, text } = await edited(files, edits as Edit[]);
  expect(result).toMatchObject({ status: "written", errors: [] });
  for (const [index, [, , expected]] of rows.entries())
    expect.soft(text(`row${index}.ts`)).toBe(`${named(expected, index)}export {};\n`);
});

test("an edit builds on the ones before it, by name, line or text", async () => {
  const { text, result } = await edited({ "a.ts": "export const a = 1;\r\n" }, [
    after("a", "export const b = 2;"),
    replace("b", "export const b = 3;"),
    before("a.ts:2", "// B."),
    { op: "replace_text", file: "a.ts", old: "1;\n// B.", new: "0;\n// C." },
  ]);
  expect(text("a.ts")).toBe("export const a = 0;\r\n// C.\r\nexport const b = 3;\r\n");
  expect(result.diff).toEqual([
    "a.ts",
    "@@ 1",
    "-export const a = 1;",
    "+export const a = 0;",
    "+// C.",
    "+export const b = 3;",
  ]);
});

test.each<[Edit, string]>([
  [replace("A.ts#a", "let a;"), "There is no file A.ts"],
  [replace("a.ts#b", "let b;"), 'There is no symbol "a.ts#b"'],
  [replace("a.ts", "let a;"), "names no symbol"],
  [{ op: "replace_text", file: "a.ts", old: "a=2", new: "" }, "does not hold"],
  [{ op: "write_file", file: "logo.png", code: "text" }, "binary"],
  [{ op: "delete_file", file: "b.ts" }, "There is no file b.ts"],
])("%j is refused with the reason", async (edit, reason) => {
  const { result } = await edited({ "a.ts": "export const a = 1;", "logo.png": new Uint8Array(64) }, [edit]);
  expect(result).toMatchObject({ status: "refused", reason: expect.stringContaining(reason) });
});

test("a line in a body does not stand for the declaration around it", async () => {
  const { repository, result } = await edited(
    { "a.ts": "export function f() {\n  let n = 1;\n  return n;\n}\n", "a.py": "def f():\n    n = 1\n    return n\n" },
    [{ op: "rename", symbol: "a.ts:2", name: "g" }],
  );
  expect(result.reason).toContain("No symbol is declared at a.ts:2, which lies inside f.");
  const statusOf = async (edit) => (await repository.call("edit", { edits: [edit], dry_run: true })).status;
  for (const edit of [
    { op: "rename", symbol: "a.py:2", name: "g" },
    { op: "delete", symbol: "a.ts:2" },
    { op: "replace", symbol: "a.ts:2", code: "let n = 2;" },
    { op: "insert_after", symbol: "a.ts:2", code: "let m = 2;" },
  ])
    expect(await statusOf(edit), edit.op).toBe("refused");
  for (const edit of [
    { op: "rename", symbol: "a.ts:1", name: "g" },
    { op: "replace", symbol: "a.ts:2", code: "export function f() {}" },
    { op: "insert_after", symbol: "a.ts:4", code: "let m = 2;" },
  ])
    expect(await statusOf(edit), edit.op).toBe("valid");
});
