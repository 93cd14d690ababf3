import fs from "node:fs";
import { expect, test } from "vitest";
import { linesOf } from "../languages.ts";
import { parseFile } from "../syntax/parse-file.ts";
import { symbolsOf } from "../syntax/symbols.ts";

const samples = new URL("../../../../fixtures/tags/", import.meta.url);

/** Each symbol, import and use of a text, a line each. */
async function describe(file: string, text: string): Promise<string> {
  const { outline, uses, errors } = await parseFile(file, text);
  const lines = linesOf(file, text);
  const symbols = symbolsOf(outline, lines).map((one) => {
    const words = [one.visibility, ...(one.static ? ["static"] : []), ...one.modifiers, one.kind, one.key];
    const marks = [...one.decorators.map((name) => `@${name}`), ...one.bases.map((name) => `:${name}`)];
    return `${one.spans[0]?.join("-")} ${[...words, ...marks].join(" ")} | ${one.signature}`;
  });
  const named = (role: string): string =>
    [...new Set(uses.flatMap((use) => (use.role === role ? use.name : [])))].join(" ");
  return [
    ...symbols,
    `imports: ${outline.imports.map(({ specifier }) => specifier).join(" ")}`,
    ...["call", "new", "write", "read"].map((role) => `${role}: ${named(role)}`.trim()),
    `errors: ${errors.length}\n`,
  ].join("\n");
}

test.for(fs.readdirSync(samples).filter((file) => !file.endsWith(".txt")))(
  "%s is read as its list says",
  async (file) => {
    const text = fs.readFileSync(new URL(file, samples), "utf8");
    const expected = fs.readFileSync(new URL(`${file}.txt`, samples), "utf8");
    expect(await describe(file, text)).toBe(expected);
    expect(await describe(file, text.trimEnd().replaceAll("\n", "\r\n"))).toBe(expected);
  },
);

test.for([
  ["an attribute", "API int open(IN char *path) NOTHROW;", "open"],
  [
    "a keyword",
    "local size_t open(void) {}\nlocal const int table[1];\nmy_api my_inline\nint shut() {}",
    "open table shut",
  ],
  ["a block's head", "void open() {\n  TRY {\n    item x;\n  }\n  CATCH(e)\n}\nvoid shut() {}", "open shut"],
  ["a qualifier", "void open(my_const char *a) { go((my_const item *)a, (struct file FAR *)a); }", "open"],
  ["a type", "API(char *) open(void) { return 0; }", "open"],
  ["a whole head", "EXPORT(void open(int flags)) {}", "open"],
  ["a test", "TEST(files, opens) { CHECK(1); }", "opens"],
  ["fields", "struct file {\n  COMMON_FIELDS\n};", "file"],
  ["a calling convention", "typedef int (CALL *open)(void);", "open"],
  ["a loop", "void open() { each_item(i, list) { go(container_of(i, struct file, link)); } }", "open"],
  ["one of two heads", "#ifdef A\nint open(int a) {\n#else\nint open() {\n#endif\n return 0; }", "open"],
  [
    "one of two definitions",
    "#if A\nint open() {}\n#else\nint open() {}\n#endif\n#if 0\nint no(\n#endif",
    "open@1 open@2",
  ],
  ["a linkage", '#ifdef __cplusplus\nextern "C" {\n#endif\nint open();\n#ifdef __cplusplus\n}\n#endif', "open"],
] as const)("a macro may stand for %s", async ([, text, keys]) => {
  for (const file of ["a.c", "a.cpp"]) {
    const { outline, errors } = await parseFile(file, text);
    expect([outline.declarations.map(({ key }) => key).join(" "), errors], file).toEqual([keys, []]);
  }
});

test("macros around a function of C++ neither hide it nor stay behind", async () => {
  const text = `LIB_BEGIN
INLINE Cart<T>::Cart(int n) : n{n} {}
INLINE Cart<T>::~Cart() {}
EXPORT
int total() {}
class View {
  Q_OBJECT
  void draw();
public slots:
  void show();
signals:
  void shown();
};`;
  expect((await describe("a.cpp", text)).replace(/ \|.*/g, "")).toMatch(
    /^2-2 .*Cart.Cart\n3-3 .*~Cart\n4-5 .*total\n6-13 .*\n8-8 .*draw\n10-10 public .*show\n12-12 .*shown\n(?:.*\n)*errors: 0/,
  );
});

test("an end marker of Scala belongs to what it closes", async () => {
  const text = "object sum:\n  def add =\n    1\n  end add\n  def sum = 2\nend sum\n";
  expect(await describe("a.scala", text)).toMatch(/^1-6 .*\n2-4 .*\n5-5 /);
});

test("a header is C unless it shows C++", async () => {
  expect(await describe("a.h", "struct list { int new, class; };")).toMatch(/list\.class .*errors: 0/s);
  expect(await describe("a.h", "class List { int size(); };")).toMatch(
    /private prototype method List\.size .*errors: 0/s,
  );
});
