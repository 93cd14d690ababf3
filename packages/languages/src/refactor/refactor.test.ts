import { expect, test } from "vitest";
import { editor } from "./editor.fixture.ts";

const store = `"""Keeps things."""
__all__ = ["Store", "make"]


class Store:
    """Holds items."""

    def __init__(self):
        self.items = []

    # About load.
    def load(self, key):
        if key:
            return self.items.index(key)

    def size(self):
        return len(self.items)


def make() -> Store:
    return Store()
`;

test("Python is edited by symbol, checked for syntax, and renamed only where every use is certain", async () => {
  const { repository, edit, text } = await editor({
    "store.py": store,
    "cache.py":
      "from store import Store\n\n\nclass Cache(Store):\n    def load(self, key):\n        return super().load(key)\n",
    "app.py":
      "from store import make\n\n\ndef run(thing):\n    total = 1\n    make().load(total)\n    return thing.size()\n",
  });

  expect((await repository.call("read", { target: "store.py", level: "medium" })).text).toMatch(
    /class Store.*def load\(self, key\).*if key/s,
  );
  expect((await repository.call("summarize", { files: ["store.py"] })).summaries).toMatchObject([
    { purpose: expect.stringContaining("Keeps things"), exports: ["Store", "make"] },
  ]);

  expect(await edit({ op: "rename", symbol: "Store.size", name: "count" })).toMatchObject({
    status: "refused",
    reason: expect.stringContaining("ambiguous, and may or may not mean Store.size: app.py:7."),
  });
  for (const [name, cause] of [
    ["total", "app.py:6 would mean something else"],
    ["Store", "already declared"],
    ["pass", "reserved"],
  ])
    expect((await edit({ op: "rename", symbol: "make", name: name as string })).reason).toContain(cause);
  const renamed = await edit(
    { op: "rename", symbol: "Cache.load", name: "fetch" },
    { op: "rename", symbol: "make", name: "build" },
  );
  expect(renamed).toMatchObject({
    status: "written",
    files: ["app.py", "cache.py", "store.py"],
    checked: { mode: "syntax" },
  });
  expect(text("store.py")).toBe(store.replace("def load", "def fetch").replaceAll("make", "build"));
  expect(text("cache.py")).toContain("def fetch(self, key):\n        return super().fetch(key)");
  expect(text("app.py")).toContain("import build\n\n\ndef run(thing):\n    total = 1\n    build().fetch(total)");

  const code = 'def fetch(self, key):\n    """Gets\n    it."""\n    return print(\n        """a\n b""",\n    )';
  const replaced = await edit(
    { op: "replace", symbol: "store.py#Store.fetch", code },
    { op: "insert_after", symbol: "build", code: "def other():\n    pass" },
    { op: "delete", symbol: "Store.size" },
  );
  expect(replaced.warnings).toEqual([
    { kind: "unchecked", places: ["app.py:7"], message: expect.stringContaining('"size" is gone') },
    { kind: "unchecked", file: "store.py", message: expect.stringContaining("not its types") },
  ]);
  expect(text("store.py").slice(store.indexOf("    # About") + 1)).toBe(
    '    # About load.\n    def fetch(self, key):\n        """Gets\n        it."""\n        return print(\n            """a\n b""",\n        )\n\n\n' +
      "def build() -> Store:\n    return Store()\n\n\ndef other():\n    pass\n",
  );

  const before = text("cache.py");
  const broken = await edit({ op: "replace", symbol: "Cache.fetch", code: "def fetch(self:\n    pass" });
  expect(broken).toMatchObject({ status: "blocked", errors: [{ file: "cache.py" }] });
  expect((await edit({ op: "delete", symbol: "Cache.fetch" })).status).toBe("blocked");
  expect(text("cache.py")).toBe(before);
});

test("a rename follows each language's own rules, and a deletion takes doc comment and comma", async () => {
  const point = "/// A point.\npub struct Point {\n    pub x: i32,\n    /// Down.\n    pub y: i32,\n}\n";
  const uses =
    "impl Point {\n    pub fn new(x: i32) -> Point {\n        Point { x, y: 0 }\n    }\n    fn get(&self) -> i32 {\n        self.x\n    }\n}\n";
  const { edit, text } = await editor({
    "Cargo.toml": '[package]\nname = "shapes"\n',
    "src/lib.rs": point + uses,
    "shop/Cart.java": "package shop;\n\npublic class Cart {\n  public Cart() {}\n}\n",
    "shop/main.kt": "package shop\n\nfun main() {\n  val cart: Cart = Cart()\n}\n",
  });
  const result = await edit(
    { op: "rename", symbol: "Point.x", name: "left" },
    { op: "rename", symbol: "Point", name: "Spot" },
    { op: "delete", symbol: "Spot.y" },
    { op: "replace_text", file: "src/lib.rs", old: ", y: 0", new: "" },
    { op: "rename", symbol: "shop/Cart.java#Cart", name: "Basket" },
  );

  expect(result).toMatchObject({ status: "written" });
  expect(text("src/lib.rs")).toBe(
    `/// A point.\npub struct Spot {\n    pub left: i32,\n}\n${uses.replaceAll("Point", "Spot").replace("{ x, y: 0", "{ left: x").replace(".x", ".left")}`,
  );
  expect(text("shop/Basket.java")).toContain("public class Basket {\n  public Basket() {}");
  expect(text("shop/main.kt")).toContain("val cart: Basket = Basket()");
});

const cautionsOf = ({ warnings }: { warnings: readonly { file?: string; message: string }[] }) =>
  warnings.filter(({ file }) => !file).map(({ message }) => message);

test("a Rust rename reaches shorthands, bindings, arguments and format strings, and leaves a library's names", async () => {
  const lib = (x: string, taken: string, make: string, size: string, unit: string) => `
pub const ${size}: usize = 2;
pub trait Shape { type ${unit}; }
pub struct P<const N: usize> { x: u8, make: fn() }
fn f(p: P<${size}>, x: u8, _: impl Shape<${unit} = u8>) {
    let P { ${taken}, .. } = P {
        ${make}, // Called later.
        ${x},
    };
    println!("{:${size}$}", 1);
}
impl Drop for P<1> { fn drop(&mut self) {} }
impl Shape for u8 { type ${unit} = u8; }
macro_rules! far { () => { Far }; }
mod away { pub struct Far; }
`;
  const { edit, text } = await editor({
    "src/lib.rs": `${lib("x", "ref x", "make", "SIZE", "Unit")}fn make() { unseen().make() }`,
  });
  const rename = (symbol: string, name: string) => ({ op: "rename", symbol: `src/lib.rs#${symbol}`, name }) as const;
  expect((await edit(rename("P.drop", "end"))).reason).toContain("takes its name from a library");
  expect((await edit(rename("u8", "Byte"))).reason).toContain("impl on a library's type");
  expect((await edit(rename("Far", "Near"))).reason).toContain("src/lib.rs:14");
  const result = await edit(
    rename("P.x", "y"),
    rename("make", "build"),
    rename("SIZE", "LEN"),
    rename("Shape.Unit", "U"),
  );
  expect(cautionsOf(result)).toEqual([]);
  expect(text("src/lib.rs")).toBe(
    `${lib("y: x", "y: ref x", "make: build", "LEN", "U").replace("{ x: u8", "{ y: u8")}fn build() { unseen().make() }`,
  );
});

test("overriding attributes, stubs and aliases are renamed together, and what may be missed is told", async () => {
  const python = (state: string, count: string) => `class Base:
    def __init__(self): self.${state} = 0
class Sub(Base):
    ${state} = 1
${count} = 0
def bump(one):
    global ${count}
    match one:
        case Base(${state}=0): ${count} += 1
`;
  const { edit, text } = await editor({
    "a.py": python("state", "count"),
    "a.pyi": "count: int\n",
    "a.rs": "struct S { id: u8 }\nimpl S { fn id(&self) -> u8 { self.id + self.id() } }\n",
    "a_test.go": "package a\nfunc ExampleFault_Error() { Fault{}.Error() }\n",
    "b.py": `import threading, typing, pytest
from a import count as count
class Job(threading.Thread):
    def run(self): ...
class Source(typing.Protocol):
    def fetch(self): ...
class File:
    def fetch(self): ...
@pytest.fixture
def db(module): return module.count
`,
    "a.go": `package a
type Wide interface { Send(); Stop() }
type Narrow interface { Send() }
type Fault struct{}
func (Fault) Error() string { return "" }
func init() {}
`,
    "a.kt":
      'interface Sized { val size: Int }\nclass Box(override val size: Int) : Sized {\n  override fun toString() = ""\n}\n',
  });
  const rename = (symbol: string, name: string) => ({ op: "rename", symbol, name }) as const;
  const result = await edit(
    rename("Base.state", "phase"),
    rename("a.py#count", "tally"),
    rename("Job.run", "go"),
    rename("File.fetch", "get"),
    rename("db", "store"),
    rename("Wide.Send", "Post"),
    rename("Fault.Error", "Text"),
    rename("Sized.size", "length"),
    rename("S.id", "key"),
  );
  expect(cautionsOf(result)).toEqual(
    [
      "not known: b.py:10",
      "threading.Thread",
      "b.py#Source.fetch kept",
      "a.go#Narrow.Send kept",
      "ExampleFault_Error",
      "standard",
    ].map((words) => expect.stringContaining(words)),
  );
  expect([text("a.py"), text("a.pyi")]).toEqual([python("phase", "tally"), "tally: int\n"]);
  expect(text("b.py")).toContain("import tally as tally");
  expect(text("a.rs")).toContain("fn key(&self) -> u8 { self.id + self.key() }");
  expect((await edit(rename("S.key", "id"))).status).toBe("written");
  expect(text("a.kt")).toContain("override val length");
  for (const symbol of ["Box.toString", "a.go#init"])
    expect((await edit(rename(symbol, "other"))).reason).toContain("cannot be renamed");
});

test("edits keep to groups, commas and comments", async () => {
  const { edit, text } = await editor({
    "a.go": "package a\n\nconst (\n\tA = 1\n\tB = 2\n)\n\nfunc gone() {}\n\nfunc use() { gone() }\n",
    "a.rs": "enum E {\n    A, // First.\n    B\n}\n",
    "a.py": "A = 1  # One.\nB = 2  # Two.\n\n\ndef f():\n    return 1  # Old.\n",
  });
  const result = await edit(
    { op: "replace", symbol: "a.go#A", code: "const A = 3" },
    { op: "insert_after", symbol: "a.go#A", code: "func added() {}" },
    { op: "delete", symbol: "gone" },
    { op: "replace_text", file: "a.go", old: "{ gone() }", new: "{}" },
    { op: "insert_after", symbol: "E.B", code: "C" },
    { op: "delete", symbol: "a.py#A" },
    { op: "insert_after", symbol: "a.py#B", code: "C = 3" },
    { op: "replace", symbol: "a.py#f", code: "def f():\n    return 2" },
  );
  expect(cautionsOf(result)).toEqual([]);
  expect(["a.go", "a.rs", "a.py"].map(text)).toEqual([
    "package a\n\nconst (\n\tA = 3\n\tB = 2\n)\n\nfunc added() {}\n\nfunc use() {}\n",
    "enum E {\n    A, // First.\n    B,\n    C\n}\n",
    "B = 2  # Two.\nC = 3\n\n\ndef f():\n    return 2\n",
  ]);
});

test("a rename in Java or Kotlin takes labels and twins along, and refuses where another name is tied to it", async () => {
  const common = "src/commonMain/kotlin/Shop.kt";
  const shop = `package shop
class Till(val cash: Int) : Desk(size = 1) {
  inner class Drawer { val till = this@Till }
  operator fun unaryPlus() = each { return@each }
  fun each(block: () -> Unit) = Ledger().last
}
open class Desk(val size: Int)
class Safe(size: Int) : Desk(size)
val safe = Safe(size = 2)
expect fun clock(): Int
`;
  const { edit, text } = await editor({
    [common]: shop,
    "src/jvmMain/kotlin/Clock.kt": "package shop\nactual fun clock() = 1\n",
    "Ledger.java": `package shop;
public class Ledger {
  public int getLast() { return new Till(1).getCash(); }
  record Row(int sum) { public int sum() { return sum; } }
}
`,
  });
  const renames = {
    Till: "Counter",
    each: "all",
    "Desk.size": "width",
    [`${common}#clock`]: "time",
    "Row.sum@1": "total",
  };
  const edits = Object.entries(renames).map(([symbol, name]) => ({ op: "rename", symbol, name }) as const);
  for (const [symbol, cause] of [
    ["Till.cash", "Java may use Till.cash by another name, at Ledger.java:3"],
    ["Ledger.getLast", "Kotlin may use Ledger.getLast by another name, at src/commonMain/kotlin/Shop.kt:5"],
    ["Till.unaryPlus", "must keep it"],
  ] as const)
    expect((await edit({ op: "rename", symbol, name: "other" })).reason).toContain(cause);

  expect(await edit(...edits)).toMatchObject({ status: "written" });
  expect(text(common)).toBe(
    shop
      .replaceAll("Till", "Counter")
      .replaceAll("each", "all")
      .replace(/(?<=Desk\((?:val )?)size(?!\))/g, "width")
      .replace("clock", "time"),
  );
  expect(text("src/jvmMain/kotlin/Clock.kt")).toContain("actual fun time()");
  expect(text("Ledger.java")).toContain("Row(int total) { public int total() { return total; } }");

  await edit({ op: "insert_after", symbol: "Drawer.till", code: "fun open() {}" });
  expect(text(common)).toContain("{ val till = this@Counter; fun open() {} }");
});
