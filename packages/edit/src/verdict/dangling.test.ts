import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { drop, expectPlaces, move, remove, swap, write } from "../../../../fixtures/verdicts.ts";
import { renderResult } from "../../../engine/src/index.ts";

test("Python", () =>
  expectPlaces(
    {
      "shop/__init__.py": "from .flags import debug\nfrom .more import *\n",
      "shop/more.py": "def extra(): pass\n",
      "shop/fast.py": "def go(): pass\n",
      "shop/flags.py":
        "import os\ndef debug(): return os.sep\ndef other(): return local()\ndef local(): pass\ndef dead(): pass\n",
      "shop/cart.py": `from enum import Enum
from lib import Model
class Base:
    def size(self): pass
class Cart(Base):
    def __init__(self, owner): pass
    def size(self): pass
    def total(self): pass
class Row(Model):
    x = 1
    def save(self): pass
class Color(Enum):
    RED = 1
    BLUE = 2
`,
      "tool.py": "X = 1\n",
      "app.py": `from shop import debug, extra, flags
from shop.cart import Cart, Color, Row
import tool
flags.other()
Cart(1).size()
Cart(1).total()
Row().save()
Color.RED
def f(any): any.total()
try:
    from shop.fast import go
except ImportError:
    go = None
from shop.flags import never
`,
    },
    [
      [[remove("dead")], ""],
      [[remove("shop/flags.py#debug")], "app.py:1 shop/__init__.py:1"],
      [[remove("other")], "app.py:4"],
      [[remove("local")], "shop/flags.py:3"],
      [[remove("other"), swap("app.py", "flags.other()")], ""],
      [[remove("other"), swap("app.py", "flags.other()", "print(flags.other())")], "app.py:4"],
      [[remove("dead"), write("new.py", "from shop.flags import dead\n")], "new.py:1"],
      [[swap("shop/flags.py", "import os")], "shop/flags.py:2"],
      [[swap("shop/__init__.py", "from .flags import debug")], "app.py:1"],
      [[swap("shop/__init__.py", "from .more import *")], "app.py:1"],
      [
        [swap("shop/more.py", "def extra(): pass", "from .b import extra"), write("shop/b.py", "def extra(): pass\n")],
        "",
      ],
      [[swap("shop/more.py", "def extra(): pass", "from lib import extra")], ""],
      [[swap("shop/flags.py", "def other():", "def __getattr__(name):")], "?app.py:4"],
      [[drop("tool.py")], "app.py:3"],
      [[drop("tool.py"), write("tool/__init__.py", "X = 1\n")], ""],
      [[drop("shop/fast.py")], "?app.py:11"],
      [[remove("Cart.size")], ""],
      [[drop("shop/more.py"), write("app.py", "import shop.more"), write("shop/__init__.py", "")], "app.py:1"],
      [[remove("Cart.size"), swap("shop/cart.py", "Cart(Base)", "Cart")], "app.py:5"],
      [[remove("Cart.total")], "app.py:6 ?app.py:9"],
      [[remove("Cart.__init__")], "app.py:5 app.py:6"],
      [[remove("Row.save")], "?app.py:7"],
      [[remove("Color.RED")], "app.py:8"],
    ],
  ));

test("Go", () =>
  expectPlaces(
    {
      "go.mod": "module m\n",
      "lib/a.go": `package lib\n\nimport "fmt"\n\ntype Base struct{}\n\nfunc (Base) Size() {}\n\ntype T struct {\n\tBase\n\tN int\n}\n\nfunc (T) Size() {}\n\nfunc (T) Run() { fmt.Println(Help()) }\n`,
      "lib/b.go": "package lib\n\nfunc Help() int { return 1 }\n",
      "side/s.go": "package side\n",
      "main.go": `package main\n\nimport "m/lib"\nimport _ "m/side"\n\nfunc main() {\n\tt := lib.T{N: 1}\n\tt.Size()\n\tt.Run()\n}\n`,
    },
    [
      [[remove("Help")], "lib/a.go:16"],
      [[drop("lib/b.go")], "lib/a.go:16"],
      [[move("lib/b.go", "lib/c.go")], ""],
      [[drop("side/s.go")], "main.go:4"],
      [[remove("T.Size")], ""],
      [[remove("T.Run")], "main.go:9"],
      [[remove("T.N")], "main.go:7"],
      [[swap("lib/a.go", 'import "fmt"')], "lib/a.go:16"],
    ],
  ));

test("Rust", () =>
  expectPlaces(
    {
      "Cargo.toml": '[package]\nname = "m"\nedition = "2021"\n',
      "src/lib.rs": "mod a;\nmod b;\npub use a::help;\n",
      "src/a.rs": `pub fn help() {}
pub struct T;
impl T {
    pub fn run(&self) {}
}
impl Default for T { fn default() -> T { T } }
pub trait Shape {
    fn area(&self) {}
}
pub fn far() {}
`,
      "src/b.rs": `use crate::{help, a::T};
fn f(t: T) { help(); t.run(); }
fn g() { T::default(); crate::a::far(); }
impl crate::a::Shape for T { fn area(&self) {} }
`,
    },
    [
      [[remove("help")], "src/b.rs:1 src/lib.rs:3"],
      [[swap("src/lib.rs", "pub use a::help;")], "src/b.rs:1"],
      [[swap("src/lib.rs", "a::help", "a::*")], ""],
      [[remove("T.run")], "src/b.rs:2"],
      [[swap("src/a.rs", "pub fn run", "fn run")], "src/b.rs:2"],
      [[swap("src/a.rs", "pub fn far", "fn far")], "src/b.rs:3"],
      [[swap("src/a.rs", "pub fn far", "pub(crate) fn far")], ""],
      [[swap("src/a.rs", "pub fn far() {}", "make!(far);")], "?src/a.rs:10 ?src/b.rs:3"],
      [[remove("Shape.area")], "src/b.rs:4"],
      [[remove("T.default")], "src/a.rs:6(missing-member) ?src/b.rs:3"],
      [[drop("src/b.rs")], "src/lib.rs:2"],
      [[drop("src/b.rs"), swap("src/lib.rs", "mod b;")], ""],
      [
        [
          swap("src/a.rs", "impl Default for T { fn default() -> T { T } }"),
          swap("src/a.rs", "pub struct", "#[derive(Default)] pub struct"),
        ],
        "?src/b.rs:3",
      ],
    ],
  ));

test("Java and Kotlin", () =>
  expectPlaces(
    {
      "a/Log.java": `package a;
public class Log {
  public Log(int size) {}
  public void write(String text) {}
  public void write(String text, int level) {}
  public void write(int code) {}
  public int getSize() { return 1; }
  public String toString() { return ""; }
  public void flush() {}
}
`,
      "a/Near.java": "package a;\nclass Near {}\n",
      "a/Job.java":
        "package a;\ninterface Job {\n  void go();\n  Job IDLE = new Job() {\n    public void go() {}\n  };\n}\n",
      "only/One.java": "package only;\npublic class One {}\n",
      "a/App.java": `package a;
import java.util.*;
import java.util.List;
import lib.Disk;
import only.One;
class App extends Log {
  Near near; List<One> all; Disk disk;
  void run(Log log) { log.write("a"); log.write("a", 1); log.toString(); }
  int size() { return new Log(1).getSize(); }
  @Override public void flush() {}
}
`,
      "k/Util.kt": "package k\nfun help() = 1\nclass Box {\n  fun open() = 1\n}\nfun Box.shut() = 1\n",
      "k/Use.kt": "package k\nfun use(box: Box) {\n  help()\n  box.open()\n  box.shut()\n}\n",
    },
    [
      [[remove("Log.write@3")], ""],
      [[remove("Log.write@2")], "a/App.java:8"],
      [[remove("Log.toString")], "?a/App.java:8"],
      [[remove("Log.getSize")], "a/App.java:9"],
      [[remove("Log.getSize"), swap("a/Log.java", "public class", "@lombok.Getter public class")], "?a/App.java:9"],
      [[swap("a/Log.java", "public Log(int size) {}")], "a/App.java:9"],
      [[swap("a/Log.java", "public int getSize", "private int getSize")], "a/App.java:9"],
      [[remove("Log.flush")], "a/App.java:10"],
      [[swap("a/Job.java", "public void go() {}")], "a/Job.java:4(missing-member)"],
      [[drop("a/Near.java")], "a/App.java:7"],
      [[drop("only/One.java")], "a/App.java:5"],
      [[swap("a/App.java", "import java.util.List;")], ""],
      [[swap("a/App.java", "import lib.Disk;")], "a/App.java:7"],
      [[swap("a/App.java", "lib.Disk", "lib.*")], "?a/App.java:7"],
      [[remove("help")], "k/Use.kt:3"],
      [[remove("Box.open")], "k/Use.kt:4"],
      [[remove("shut")], "k/Use.kt:5"],
      [[move("k/Util.kt", "other/Util.kt")], ""],
    ],
  ));

test("JavaScript that no project checks", () =>
  expectPlaces(
    {
      "lib.js": "function build() {}\nfunction inner() {}\nmodule.exports = { build, run() { inner(); } };\n",
      "old.js": "module.exports = 1;\n",
      "data.json": "1",
      "app.js": "exports = module.exports = app;\nfunction app() {}\nexports.json = 1;\n",
      "index.js": 'module.exports = require("./app");',
      "main.js": 'const app = require("./index");\napp.json;',
      "use.js": `require("./never");\nconst { build } = require("./lib");\nrequire("./old");\nconst lib = require("./lib");\nlib.run();\nrequire("./data");\n`,
      "a.mjs": `export function one() {}
export default 2;
class Base {
  size() {}
}
export class Cart extends Base {
  size() {}
  total() {}
}
`,
      "barrel.mjs": 'export * from "./a.mjs";\n',
      "b.mjs": `import { one } from "./barrel.mjs";
import two, { Cart } from "./a.mjs";
import fs from "node:fs";
import { URL } from "node:url";
new Cart().size(one, two, fs, URL);
new Cart().total();
export const f = (any) => any.total();
`,
    },
    [
      [[remove("lib.js#inner")], "lib.js:2"],
      [[swap("lib.js", "build, ")], "use.js:2"],
      [[swap("lib.js", "run()", "walk()")], "use.js:5"],
      [[drop("old.js")], "use.js:3"],
      [[swap("app.js", "exports.json = 1;")], "main.js:2"],
      [[swap("app.js", "json = 1;", "json = 2;")], ""],
      [[drop("data.json")], "use.js:6"],
      [[drop("old.js"), swap("use.js", 'require("./old");')], ""],
      [[move("old.js", "sub/old.js")], ""],
      [[drop("old.js"), swap("use.js", "./old", "old"), write("package.json", '{"dependencies":{"old":"1"}}')], ""],
      [[drop("old.js"), write("use.js", ""), write("new.js", 'require("./old");')], "new.js:1"],
      [[remove("one")], "b.mjs:1"],
      [[swap("a.mjs", "export function", "function")], "b.mjs:1"],
      [[swap("a.mjs", "export default 2;")], "b.mjs:2"],
      [[write("barrel.mjs", "export {};")], "b.mjs:1"],
      [
        [
          swap("a.mjs", "export function one() {}", 'export * from "./c.mjs";'),
          write("c.mjs", "export const one = 1;"),
        ],
        "",
      ],
      [[{ op: "rename", symbol: "one", name: "uno" }], ""],
      [[remove("Cart.size")], ""],
      [[remove("Cart.total")], "b.mjs:6 ?b.mjs:7"],
      [[swap("b.mjs", 'import fs from "node:fs";')], "b.mjs:5"],
      [[swap("b.mjs", 'import { URL } from "node:url";')], ""],
    ],
  ));

test("components, and aliases that no config names", () =>
  expectPlaces(
    {
      "tsconfig.json": tsconfig({ lib: ["es2022"], module: "esnext", moduleResolution: "bundler" }),
      "src/shims.d.ts": 'declare module "*.vue";',
      "src/main.ts": 'import App from "./App.vue";\nimport { round } from "~/round";\nexport default [App, round];\n',
      "src/round.ts": "export const round = 1;\n",
      "src/lib/index.ts": 'export * from "./api";\n',
      "src/lib/api.ts": "export const load = 1;\nexport const dead = 1;\nexport const save = 1;\n",
      "src/lib/stores.ts": "export const user = 1;\n",
      "src/App.vue": `<template>import { dead } from "./lib/api"</template>
<script setup lang="ts" generic="T extends Array<1>">
// import { dead } from "./lib/api";
import * as api from "./lib/api";
import Child from "@/Child.vue";
api.save;
</script>`,
      "src/Child.vue": "<template />",
      "src/Page.svelte": `<script>\nimport { load } from "$lib";\nimport { page } from "$app/stores";\n</script>`,
      "src/Head.astro": `---\nimport Page from "./Page.svelte";\n---\n`,
    },
    [
      [[remove("dead")], ""],
      [[remove("save")], "src/App.vue:6"],
      [[remove("load")], "src/Page.svelte:2"],
      [[{ op: "rename", symbol: "load", name: "get" }], "src/Page.svelte:2"],
      [[{ op: "rename", symbol: "load", name: "get" }, swap("src/Page.svelte", "load", "get")], ""],
      [[drop("src/lib/stores.ts")], ""],
      [[move("src/lib/api.ts", "src/api.ts")], ""],
      [[drop("src/App.vue")], "src/main.ts:1"],
      [[drop("src/Child.vue")], "src/App.vue:5"],
      [[drop("src/Page.svelte")], "src/Head.astro:2(2307)"],
      [[move("src/Head.astro", "src/parts/Head.astro")], ""],
      [[move("src/round.ts", "src/math/round.ts")], "src/main.ts:2"],
      [[move("src/round.ts", "src/round/index.ts")], ""],
      [[{ op: "rename", symbol: "src/round.ts#round", name: "near" }], "src/main.ts:2"],
    ],
  ));

test("check gives the same errors, allow_errors writes, and first lines own up to warnings", async () => {
  const root = createRepository({
    "a.py": "def f(): pass\nclass A:\n    def m(self): pass\n    def n(self): pass\n",
    "b.py": "from a import f\ndef g(any): any.m()\n",
    "a.js": "export const x = 1;\n",
    "style.css": "",
    "b.js": 'import { x } from "./a.js";\nimport "./style.css";\n',
    "C.vue": '<script>import "./gone.js";</script>',
    "gone.js": "export {};",
  });
  for (const args of [["init"], ["add", "."], ["-c", "user.name=a", "-c", "user.email=a@b.c", "commit", "-m", "a"]])
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const repository = await open(root);
  const firstLine = async (name: "edit" | "check", input: object) =>
    renderResult(name, input, await repository.call(name, input as never)).split("\n")[0];
  const caveats = "Note 1 doubtful place and 1 file without a type check";
  expect(await firstLine("edit", { edits: [remove("A.m")] })).toContain(`no new errors. ${caveats}.`);
  expect(await firstLine("check", {})).toContain(`No new errors from 1 changed file since HEAD. ${caveats}.`);

  const forced = await repository.call("edit", { edits: [remove("a.py#f")], allow_errors: true, heal: false });
  expect(forced).toMatchObject({ status: "written", errors: [{ source: "rie", text: "from a import f" }] });
  writeFiles(root, { "a.js": "export const y = 1;\n" });
  for (const file of ["gone.js", "style.css"]) fs.rmSync(`${root}/${file}`);
  const { status, errors } = await repository.call("check", {});
  expect([status, ...errors.map(({ file, line, code }) => `${file}:${line} ${code}`)]).toEqual([
    "failed",
    "b.py:1 dangling-import",
    "b.js:1 dangling-import",
    "b.js:2 dangling-import",
    "C.vue:1 dangling-import",
  ]);
});

test("names that are destructured from a module", () =>
  expectPlaces(
    {
      "lib.js": "function a() {}\nexports.a = a;\nexports.b = 1;\n",
      "m.mjs": "export function z() {}\nexport const y = 1;\n",
      "app.js":
        'const lib = require("./lib");\nconst { a: first } = lib;\nimport("./m.mjs").then(({ z }) => z(first));\n',
    },
    [
      [[swap("lib.js", "exports.a = a;")], "app.js:2"],
      [[remove("m.mjs#z")], "app.js:3"],
      [[remove("m.mjs#y")], ""],
    ],
  ));

test("a name in a file that no project loads, which a test runner could have declared", () =>
  expectPlaces(
    {
      "tsconfig.json": tsconfig({ lib: ["es2022"] }, { include: ["src"] }),
      "src/a.ts": "export type One = 1;",
      "test/a.ts": 'import type { One } from "../src/a";\nconst context: One = 1;\nit(context);\n',
    },
    [
      [[remove("test/a.ts#context")], "test/a.ts:2"],
      [[swap("test/a.ts", "it(", "describe(")], ""],
    ],
  ));

test("an earlier build does not hide that a package's entry has lost its source", () =>
  expectPlaces(
    {
      ".gitignore": "dist",
      "package.json": { workspaces: ["core", "app"] },
      "core/package.json": { name: "core", exports: { ".": "./dist/index.js", "./sku": "./dist/sku.js" } },
      "core/tsconfig.json": tsconfig({ lib: ["es2022"], rootDir: "src", outDir: "dist" }, { include: ["src"] }),
      ...Object.fromEntries(
        ["index", "sku"].flatMap((name) => [
          [`core/src/${name}.ts`, "export const a = 1;"],
          [`core/dist/${name}.js`, "export const a = 1;"],
          [`core/dist/${name}.d.ts`, "export declare const a = 1;"],
        ]),
      ),
      "app/package.json": { name: "app", dependencies: { core: "*" } },
      "app/tsconfig.json": tsconfig({ lib: ["es2022"], module: "esnext", moduleResolution: "bundler" }),
      "app/main.ts": 'export { a } from "core";\nexport { a as b } from "core/sku";\n',
    },
    [
      [[move("core/src/index.ts", "core/src/api/main.ts")], ""],
      [[move("core/src/index.ts", "core/main.ts")], "app/main.ts:1(2307) core/package.json:4"],
      [[drop("core/src/sku.ts")], "app/main.ts:2(2307) core/package.json:5"],
      [[move("core/src/sku.ts", "core/src/code.ts"), swap("core/package.json", "sku.js", "code.js")], ""],
    ],
  ));
