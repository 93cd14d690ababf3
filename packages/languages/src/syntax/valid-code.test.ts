import { expect, test } from "vitest";
import { parseFile } from "./parse-file.ts";

// Valid code that the grammars alone refuse. Each piece uses the name `Mark` or `mark` at or after the hard place.
const pieces = {
  kt: [
    "class A<\n  T,\n  U,\n>(val a: Mark)",
    "class A<\n  T : B,\n  >\n@Inject constructor(val a: Mark) {\n}",
    "actual class A<\n  T : B\n  >\nactual constructor(\n  val a: Mark\n) {\n}",
    "val a: Map<\n  A,\n  Mark,\n> = c",
    "fun f() {\n  a[1, mark,] = 3\n}",
    "fun f() = try { a } catch (e: Mark,) { c }",
    "fun f() = when (a) {\n  1 -> c\n  else if mark -> e\n  else -> g\n}",
    "class A(@all:B val c: Mark)",
    "val a = Mark?::c",
    "fun 中文(값: Mark) {}",
  ],
  java: [
    "import module java.base;\nclass A extends Mark {}",
    "class A { void f(Mark @Nullable ... c) {} }",
    "class A extends B { A(int a) { check(a); super(mark); } }",
    "class A { boolean a = o instanceof B<C>(final Mark b, D.E(var f)); }",
  ],
  go: [
    "package a\nvar (a = 1; b = mark)\nfunc f() {}",
    "package a\nconst (a = iota; b = mark)\nvar c = 1",
    "package a\nfunc f() {\n\tvar (a = mark; b = 2)\n\tg(a, b)\n}",
  ],
  rs: [
    "fn f() { let a = try!(mark()); }",
    "fn f(raw: u8) { g(&raw, &raw const mark); }",
    "fn f() { match a { B(C { #[cfg(d)] e: Mark(g), .. }) if h => {} } }",
    'unsafe extern "C" { safe fn a(); unsafe static B: Mark; }',
  ],
  py: ["def f[\n    T = int,  # a = b\n    U: Mark = str,\n](a: T): pass"],
};

test.each(Object.entries(pieces).flatMap(([extension, texts]) => texts.map((text) => [extension, text])))(
  "a.%s is read without an error: %j",
  async (extension, text) => {
    const parsed = await parseFile(`a.${extension}`, `${text}\n`);
    expect(parsed?.errors).toEqual([]);
    expect(parsed?.uses.filter(({ name }) => /^mark$/i.test(name)).map(({ at }) => at)).toEqual([text.search(/mark/i)]);
  },
);

test("an error in a Go group on one line is still found", async () => {
  expect((await parseFile("a.go", "package a\nvar (a = 1; b = +)\nvar c = 1\n"))?.errors).not.toEqual([]);
});

test("a constructor's call after a statement is read as a first one is", async () => {
  const usesAfter = async (statement: string) =>
    (
      await parseFile(
        "A.java",
        `class A extends B { A() { ${statement} super(1); } A(int a) { ${statement} this(); } }`,
      )
    )?.uses;
  expect(await usesAfter(";")).toEqual(await usesAfter(" "));
});
