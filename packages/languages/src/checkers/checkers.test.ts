import fs from "node:fs";
import { expect, test } from "vitest";
import { git, start } from "../../../../fixtures/git.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { drop, expectVerdicts, move, swap, write } from "../../../../fixtures/verdicts.ts";
import { setEnvironment, useChecker } from "./checkers.fixture.ts";

test("ty", async (context) => {
  await useChecker(context, "ty");
  const root = createRepository({
    "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["rich"]\n[tool.ty.src]\nexclude = ["old"]\n',
    "old/a.py": "size: int = 1\n",
    "shop/__init__.py": "",
    "shop/price.py": "def total(n: int) -> int:\n    return n\n\nclass Tag:\n    def show(self): pass\n",
    "shop/cart.py": 'from .price import Tag, total\nold: int = ""\nsums = [total(1)]\ndict(a=Tag())["a"].show()\n',
  });
  git(root, ...start);
  const repository = await open(root);
  const retyped = swap("shop/price.py", "n: int) -> int:\n    return n", "n: str) -> int:\n    return len(n)");
  await expectVerdicts(repository, [
    [[retyped], "shop/cart.py:3(invalid-argument-type)"],
    [[swap("shop/cart.py", "old:", "# é😀\r\n\nold:")], ""],
    [[swap("shop/cart.py", "sums", 'new: int = ""\nsums')], "shop/cart.py:3(invalid-assignment)"],
    [[swap("shop/cart.py", "sums", "import rich\nsums")], ""],
    [[swap("shop/cart.py", "sums", "import unheard_of\nsums")], "shop/cart.py:3(import-not-found)"],
    [
      [
        write("new/tax.py", "def rate() -> str: return ''\n"),
        swap("shop/cart.py", "sums = [total(1)]", "from new.tax import rate\ntotal(rate())"),
      ],
      "shop/cart.py:4(invalid-argument-type)",
    ],
  ]);
  expect(await repository.call("edit", { edits: [swap("old/a.py", "1", '""')], dry_run: true })).toMatchObject({
    warnings: [{ file: "old/a.py", message: expect.stringContaining("not its types") }],
  });
  expect(await repository.call("type_of", { target: "shop/cart.py:3", name: "sums" })).toMatchObject({
    type: "list[int]",
    notes: [],
  });
  expect(await repository.call("type_of", { target: "shop/cart.py:4", name: "show" })).toMatchObject({
    definition: "shop/price.py#Tag.show",
  });
  expect(await repository.call("analyze_impact", { target: "Tag.show", change: "delete" })).toMatchObject({
    confirmed: ["shop/cart.py"],
    errors: [{ line: 4, code: "missing-attribute" }],
  });

  const renaming = [
    swap("shop/cart.py", "sums", "import tkinter.messagebox as box\ndict(a=box.Message())['a'].show()\nsums"),
    { op: "rename", symbol: "Tag.show", name: "draw" } as const,
  ];
  const renamed = await repository.call("edit", { edits: renaming, dry_run: true });
  expect(renamed.status).toBe("valid");
  expect(renamed.diff?.join("\n")).toMatch(/\+dict\(a=box.*\.show\(\).*\+dict\(a=Tag.*\.draw\(\)/s);

  const { result, text } = await repository.answer("edit", { edits: [retyped], allow_errors: true });
  expect(result).toMatchObject({
    errors: [{ source: "ty" }],
    checked: { checkers: [{ name: "rie" }, { name: "ty", files: 3 }] },
  });
  expect(text).toMatch(/^Wrote 1 file as edit 1, with 1 new error\. ty [\d.]+ checked 3 files, with 1 old error\./);
  expect(await repository.call("check", {})).toMatchObject({ status: "failed", total: 1, old_errors: 1 });
  writeFiles(root, { "shop/cart.py": 'from .price import total\ntotal("1")\n' });
  expect(await repository.call("check", { all: true })).toMatchObject({
    status: "passed",
    not_checked: [expect.stringContaining("1 file")],
  });
  writeFiles(root, { "pyproject.toml": "[tool.ty]\nunknown = 1\n" });
  expect((await repository.answer("check", { all: true })).text).toContain("ty could not load the project");
});

test("gopls", async (context) => {
  await useChecker(context, "gopls");
  const root = createRepository({
    "go.mod": "module m\n\ngo 1.21\n",
    "lib/a.go": "package lib\n\nfunc Add(n int) int { return n }\n",
    "lib/b.go": "package lib\n\nconst One = 1\n",
    "lib/b_plan9.go": "package lib\n\nvar _ = Add(1)\n",
    "sys/os.go": "package sys\n\nvar _ int = size\n",
    "sys/os_other.go": "//go:build !plan9\n\npackage sys\n\nconst size = 1\n",
    "sys/os_plan9.go": "package sys\n\nconst size = 1\n",
    "lib/b_test.go": "//go:build slow\n\npackage lib\n\nvar _ int = Two\n",
    "lib/two.go": "package lib\n\nconst Two = 2\nconst Three = 3\n",
    "tags/free.go": "package tags\n",
    "tags/pro.go": '//go:build pro\n\npackage tags\n\nimport "m/lib"\n\nvar _ int = lib.Three\n',
    "main.go": 'package main\n\nimport "m/lib"\n\nvar sum = lib.Add(lib.One) * 2.0\n\nfunc main() {}\n',
    "tool/go.mod": "module tool\n\ngo 1.21\n",
    "tool/in/in.go": "package in\n\nfunc Get() int { return 1 }\n",
    "tool/tool.go": 'package tool\n\nimport "tool/in"\n\nvar N int = in.Get()\n',
  });
  const repository = await open(root);
  await expectVerdicts(repository, [
    [[swap("lib/b.go", "1", '"1"')], "main.go:5(IncompatibleAssign)"],
    [[swap("lib/a.go", "n int)", "n, m int)")], "lib/b_plan9.go:3(WrongArgCount) main.go:5(WrongArgCount)"],
    [[swap("lib/two.go", "2", '"2"')], "lib/b_test.go:5(IncompatibleAssign)"],
    [[swap("sys/os_plan9.go", "1", '"1"')], "sys/os.go:3(IncompatibleAssign)"],
    [[move("lib/two.go", "lib/Two.go")], ""],
    [[swap("lib/a.go", "return n", "n = n; return n")], "lib/a.go:3(assign)"],
    [[drop("lib/b.go")], "main.go:5(UndeclaredImportedName)"],
    [[drop("lib/b.go"), write("lib/c.go", "package lib\n\nconst One = 2\n")], ""],
    [[swap("tool/in/in.go", "int { return 1", 'string { return ""')], "tool/tool.go:5(IncompatibleAssign)"],
  ]);
  const tagged = await repository.answer("edit", { edits: [swap("lib/two.go", "3", '"3"')], dry_run: true });
  expect(tagged.text).toMatch(/^Dry run.* 1 warning.*\n.*gopls leaves out tags\/pro\.go/);
  expect(await repository.call("type_of", { target: "sum" })).toMatchObject({ type: "int", notes: [] });
  fs.rmSync(`${root}/lib/b.go`);
  expect(await repository.call("check", { all: true })).toMatchObject({
    errors: [{ file: "main.go", source: "gopls" }],
  });
  writeFiles(root, { "go.mod": "module m\n\ngo 1.999\n" });
  const { text } = await repository.answer("edit", {
    edits: [swap("lib/a.go", "return n", "return 1")],
    dry_run: true,
  });
  expect(text).toMatch(/^Dry run.* without a type check, as gopls could not load the project/);
});

test("javac", async (context) => {
  await useChecker(context, "javac");
  const home = createRepository({});
  setEnvironment({ HOME: home, USERPROFILE: home });
  const repository = await open(
    createRepository({
      "a/Price.java": "package a;\npublic class Price {\n  public static int total() { return 1; }\n}\n",
      "a/Row.java": "package a;\nimport lombok.Data;\n@Data public class Row { private int size; }\n",
      "b/Cart.java": `package b;
class Cart {
  int old = "";
  int sum = a.Price.total();
  void run(a.Row row) { var all = java.util.List.of(sum); }
}
`,
      "b/Job.java": "package b;\nimport lib.Task;\nclass Job extends Task {\n  void go() {}\n}\n",
      "b/Store.java": "package b;\nimport lib.Failure;\ninterface Store {\n  void save() throws Failure;\n}\n",
      "b/Shop.java": "package b;\nclass Shop {\n  void close(Store store) {}\n}\n",
    }),
  );
  await expectVerdicts(repository, [
    [[swap("a/Price.java", "int total() { return 1", 'String total() { return ""')], "b/Cart.java:4(prob.found.req)"],
    [[swap("a/Price.java", "return 1;")], "a/Price.java:3(missing.ret.stmt)"],
    [[swap("b/Cart.java", "of(sum);", "of(sum); all.nope();")], "b/Cart.java:5(cant.resolve.location.args)"],
    [[swap("b/Cart.java", "of(sum)", "of(row.getSize())")], ""],
    [[swap("b/Job.java", "void go() {}", "@Override void go() { inherited(); }")], ""],
    [[swap("b/Shop.java", "{}", "{ store.save(); }")], ""],
    [[drop("a/Price.java")], "b/Cart.java:4(cant.resolve.location)"],
  ]);
  expect(await repository.call("type_of", { target: "b/Cart.java:5", name: "all" })).toMatchObject({
    type: "List<Integer>",
  });
});

test("rust-analyzer", async (context) => {
  await useChecker(context, "rust-analyzer");
  const root = createRepository({
    "Cargo.toml": '[package]\nname = "m"\nversion = "0.1.0"\nedition = "2021"\n',
    "build.rs": 'fn main() { std::fs::write("built", "").unwrap(); }\n',
    "src/lib.rs": "mod a;\npub fn f() -> u8 { let n = a::g().pow(2); n }\n",
    "src/a.rs": "pub fn g() -> u8 { 1 }\n",
  });
  const repository = await open(root, { trust: true });
  await expectVerdicts(repository, [
    [[swap("src/a.rs", "u8", "u16")], "src/lib.rs:2(E0308)"],
    [
      [write("src/b.rs", 'pub fn h() -> u8 { "" }\n'), swap("src/lib.rs", "mod a;", "mod a; mod b;")],
      "src/b.rs:1(E0308)",
    ],
    [[swap("src/a.rs", "1", "2")], ""],
  ]);
  expect(await repository.call("type_of", { target: "src/lib.rs:2", name: "n" })).toMatchObject({
    type: "u8",
    notes: [],
  });
  expect(fs.readdirSync(root).sort()).toEqual([".rie", "Cargo.toml", "build.rs", "src"]);
});
