import { expect, test } from "vitest";
import type { Edit } from "../../../../fixtures/edited.ts";
import { git, start } from "../../../../fixtures/git.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { editor } from "../refactor/editor.fixture.ts";

const files = {
  "CMakeLists.txt": "add_library(shop src/cart.c)\n",
  "include/shop/cart.h": "int total(int n);\n",
  "src/util.h": "#define TWICE(n) ((n) * 2)\n",
  "src/cart.c": `#include <shop/cart.h>
#include "util.h"
static int round_up(int n) { return n; }
/** Adds the tax. */
API int total(int n) { return round_up(TWICE(n)); }
local void odd(void) { return pick(1, struct item, next); }
`,
  "src/other.c": "static int round_up(int n) { return n; }\nint other(void) { return round_up(total(1)); }\n",
  "test/test_cart.c": "int main(void) { return 0; }\n",
  "third_party/zip.c": "int inflate_block(void) { return total(1); }\n",
  "lib/shop.rb": 'require "json"\nrequire "shop/cart"\nrequire_relative "shop/tax"\n',
  "lib/shop/cart.rb": "class Cart\n  def total\n    1\n  end\n\n  def lonely; end\nend\n",
  "lib/shop/tax.rb": "def tax(cart)\n  cart.total\nend\n",
  "spec/cart_spec.rb": "describe(1) { }\n",
  "spec/spec_helper.rb": "",
  "composer.json": "{}",
  "vendor/a/Gone.php": "<?php class Gone {}",
  "php/Money.php": "<?php\nnamespace Shop;\nclass Money {}\n",
  "php/Price.php": "<?php\nuse Shop\\Money;\nclass Price extends Money {}\n",
};

test("uses match by name, and no answer claims more", async () => {
  const repository = await open(createRepository(files));
  const uses = async (symbol: string) =>
    (await repository.call("find_symbol_references", { symbol })).references?.map(
      ({ file, line, resolution }) => `${file}:${line} ${resolution}`,
    );
  expect(await uses("src/cart.c#total")).toEqual(["src/other.c:2 ambiguous"]);
  expect((await repository.answer("find_symbol_references", { symbol: "TWICE" })).text.match(/by name/g)).toHaveLength(
    1,
  );
  expect(await uses("src/cart.c#round_up")).toEqual(["src/cart.c:5 ambiguous"]);
  expect((await repository.answer("trace_callers", { symbol: "src/cart.c#total" })).text).toContain("[ambiguous]");
  expect(await uses("Cart.total")).toEqual(["lib/shop/tax.rb:2 ambiguous"]);
  expect((await repository.call("find_implementations", { symbol: "Money" })).implementations).toMatchObject([
    { symbol: "php/Price.php#Price", resolution: "ambiguous" },
  ]);
  const { edges } = await repository.call("dependency_graph", {});
  expect(edges?.map(({ from, to }) => `${from} ${to}`).sort()).toEqual([
    "lib/shop.rb lib/shop/cart.rb",
    "lib/shop.rb lib/shop/tax.rb",
    "php/Price.php php/Money.php",
    "src/cart.c include/shop/cart.h",
    "src/cart.c src/util.h",
  ]);

  const texts = [
    await repository.answer("find_symbol_references", { symbol: "lonely" }),
    await repository.answer("trace_callers", { symbol: "lonely" }),
    await repository.answer("dependency_path", { from: "src/other.c", to: "src/cart.c" }),
    await repository.answer("find_circular_dependencies", {}),
  ].map(({ text }) => text);
  for (const text of texts) expect(text).toMatch(/^(?!.*(?:exhaustive|no references|no callers)).*matched by name/s);
  expect((await repository.answer("check", { all: true })).text).toMatch(/Not checked: 12 files in/);
  await expect(repository.call("find_unused", {})).rejects.toThrow("cannot tell what is unused in C");
  expect((await repository.answer("analyze_impact", { target: "Cart.total", change: "delete" })).text).toMatch(
    /^Deleting .* may break/,
  );
  const { tests } = await repository.call("analyze_impact", { target: "lonely" });
  expect(tests?.map(({ file }) => file)).toContain("spec/cart_spec.rb");
  expect(tests?.map(({ file }) => file)).not.toContain("spec/spec_helper.rb");

  expect((await repository.call("search", { query: "inflate block" })).results).toMatchObject([{ reader: "regex" }]);
  expect(await repository.call("find_module", { name: "Gone" })).toMatchObject({ symbol_indexed: false });
  expect(await repository.call("find_module", { name: "TWICE", language: "cpp" })).toMatchObject({ total: 1 });
});

test("a function and its prototype are one, and the map ranks by uses", async () => {
  const repository = await open(
    createRepository({
      "sum.h": "#ifndef SUM_H\n#define SUM_H\nint sum(int n);\n#endif\n",
      "sum.c": "int sum(int n) { return n; }\nint twice(int n) { return 2 * sum(n); }\n",
      "a.c": "int a(void) { return sum(1); }\n",
    }),
  );
  expect((await repository.answer("trace_callers", { symbol: "sum" })).text).toMatch(/^sum.c#sum: 2 .*as sum.h#sum/s);
  const mapped = (await repository.call("repo_map", {})).symbols?.map(({ symbol }) => symbol);
  expect([mapped?.[0], mapped?.includes("sum.h#sum")]).toEqual(["sum.c#sum", false]);
  expect((await repository.answer("analyze_impact", { target: "sum" })).text).toContain("sum.c:2  twice → sum");
  const edits = [{ op: "delete" as const, symbol: "sum" }];
  expect((await repository.answer("edit", { edits })).text).toContain("matches 2 symbols");
});

test("a name that very many symbols have still shows its uses", async () => {
  const classes = Array.from({ length: 30 }, (_, at) => `class C${at}\n  def run; end\nend\n`).join("");
  const repository = await open(createRepository({ "a.rb": classes, "b.rb": "job.run\n" }));
  expect((await repository.call("find_symbol_references", { symbol: "C7.run" })).references).toMatchObject([
    { file: "b.rb", resolution: "ambiguous" },
  ]);
});

test("edits get a syntax check that old errors and macros do not fail", async () => {
  const { repository, write, text } = await editor(files);
  const tried = (...edits: Edit[]) => repository.call("edit", { edits, dry_run: true });
  const replaced = async (code: string) => (await tried({ op: "replace", symbol: "src/cart.c#total", code })).status;
  expect(await replaced("int total(int n) { return n }")).toBe("blocked");
  expect(await replaced("int total(int n) { CHECK(n; return n; }")).toBe("blocked");
  expect(await replaced("int total(int n) {\n#if A\nreturn n; }")).toBe("blocked");
  expect(await replaced("int total(int n) {\n  return pick(2, struct item, last);\n}")).toBe("valid");
  expect(await replaced("#define total(n) ((n) * 2")).toBe("blocked");
  const code = "int total(int n) {\n#if A\n  return 1;\n#else\n  return f(2;\n#endif\n}";
  expect((await tried({ op: "replace", symbol: "src/cart.c#total", code })).warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining("cannot parse src/cart.c:9") }),
  );
  expect(await replaced("local void total(int n) {\n}")).toBe("valid");

  await write({ op: "replace", symbol: "src/cart.c#total", code: "/** Sums. */\nint total(int n) { return n; }" });
  expect(text("src/cart.c")).toContain("return n; }\n/** Sums. */\nint total(int n) { return n; }\nlocal void odd");
  await write({ op: "replace", symbol: "Cart.lonely", code: "def lonely\n  <<-TEXT\nkept\n  TEXT\nend" });
  expect(text("lib/shop/cart.rb")).toContain("  def lonely\n    <<-TEXT\nkept\n");

  const deletion = await repository.answer("edit", { edits: [{ op: "delete", symbol: "Cart.total" }], dry_run: true });
  expect(deletion.text).toMatch(/^Dry run.*only a syntax check of Ruby\. Note 1 doubtful place.*tax\.rb:2/s);
  expect((await tried({ op: "rename", symbol: "Cart.total", name: "sum" })).reason).toMatch(/not rename in Ruby/);

  const faults = async (edit: Edit) => (await tried(edit)).errors?.map(({ file, line }) => `${file}:${line}`);
  expect(await faults({ op: "delete_file", file: "src/util.h" })).toEqual(["src/cart.c:2"]);
  expect(await faults({ op: "move_file", file: "src/cart.c", to: "src/basket.c" })).toEqual(["CMakeLists.txt:1"]);
  expect((await tried({ op: "move_file", file: "php/Money.php", to: "php/a/Money.php" })).reason).toMatch(/autoloader/);
  await write(
    { op: "move_file", file: "src/util.h", to: "common/util2.h" },
    { op: "move_file", file: "lib/shop", to: "lib/store" },
  );
  expect(text("src/cart.c")).toContain('#include "../common/util2.h"');
  expect(text("lib/shop.rb")).toBe('require "json"\nrequire "store/cart"\nrequire_relative "store/tax"\n');
});

test("a few such files change no answer about the rest", async () => {
  const own = {
    "pyproject.toml": '[project]\nname = "app"\n',
    "main.py": "from util import used\nif __name__ == '__main__':\n    used()\n",
    "util.py": "def used(): ...\ndef _spare(): ...\ndef _from_c(): ...\n",
    "test_util.py": "def test_it(): ...\n",
  };
  const repository = await open(
    createRepository({ ...own, "ios/View.h": '@interface View : UIView\n@end\nint x = call("_from_c");\n' }),
  );
  const plain = await open(createRepository(own));
  for (const [operation, input] of [
    ["find_symbol_references", { symbol: "_spare" }],
    ["find_circular_dependencies", {}],
    ["analyze_impact", { target: "used" }],
  ] as const) {
    const [mixed, alone] = [await repository.answer(operation, input), await plain.answer(operation, input)];
    expect(mixed.text.replace(/\d+ files/, "")).toBe(alone.text.replace(/\d+ files/, ""));
  }
  expect(await repository.call("find_unused", {})).toMatchObject({ files: [], files_searched: 3 });
  expect((await repository.call("analyze_impact", { target: "ios/View.h" })).tests).toMatchObject([
    { file: "test_util.py" },
  ]);
});

test("where nothing is parsed, a change selects every file that lies among tests", async () => {
  const root = createRepository({ "Shop/Cart.swift": "let a = 1\n", "ShopTests/Adding.swift": "let b = a\n" });
  git(root, ...start);
  writeFiles(root, { "Shop/Cart.swift": "let a = 2\n" });
  const repository = await open(root);
  expect((await repository.call("analyze_impact", { since: "HEAD" })).tests).toMatchObject([
    { file: "ShopTests/Adding.swift" },
  ]);
});

test.for([
  ["Cart.swift", "struct Cart {\n  /// Adds the tax.\n  func gross() -> Int { 1 }\n}\n"],
  ["cart.unheard", "# Adds the tax.\nproc gross\n  1\nend\n"],
] as const)("a repository of only %s is searched and read", async ([file, code]) => {
  const repository = await open(createRepository({ [file]: code, "README.md": "# Shop" }));
  expect((await repository.answer("explore", { question: "adds tax" })).text).toContain("gross");
  expect(await repository.call("read", { target: "gross" })).toMatchObject({ file });
  expect((await repository.answer("find_circular_dependencies", {})).text).toMatch(/^(?!.*exhaustive).*not parsed/s);
  expect((await repository.answer("check", { all: true })).text).toContain("Not checked: 1 file");
  const edits = [{ op: "replace_text" as const, file, old: "1", new: "2" }];
  expect((await repository.answer("edit", { edits })).text).toMatch(/^Wrote 1 file as edit 1, without a check/);
});
