import { test } from "vitest";
import { expectPlaces, remove, swap, write } from "../../../../fixtures/verdicts.ts";

test("Python", () => {
  const total = (parameters: string) => [swap("shop/price.py", "items, rounded=False", parameters)];
  const body = (code: string) => [swap("shop/price.py", "return sum(items)", code)];
  return expectPlaces(
    {
      ".gitignore": "_version.py\n",
      "shop/_version.py": "",
      "shop/__init__.py": "",
      "shop/price.py": `from abc import ABC, abstractmethod
def total(items, rounded=False):
    return sum(items)
class Rule(ABC):
    def __init__(self, name): pass
    @abstractmethod
    def apply(self, price): pass
def legacy(a): return injected
`,
      "shop/cart.py": `from .price import Rule, legacy, total as add
class Half(Rule):
    def apply(self, price): pass
class Named(Half):
    def __init__(self): super().__init__("n")
add([], rounded=True)
add(*[])
Half("h").apply(1)
Half.apply(Named(), 1)
legacy()
`,
    },
    [
      [total("items, tax, rounded=False"), "shop/cart.py:6"],
      [total("items, exact=False"), "shop/cart.py:6"],
      [total("items, rounded=False, /"), "shop/cart.py:6"],
      [total("*, items, rounded=False"), "shop/cart.py:6"],
      [total("rounded, items=()"), "shop/cart.py:6"],
      [total("items, rounded=False, tax=0"), ""],
      [total("*items, **rest"), ""],
      [total("items, rounded=False, *, tax=0, unit"), "shop/cart.py:6"],
      [total("items, rounded=False, tax"), "shop/price.py:2(syntax)"],
      [total("items, **rest, tax=0"), "shop/price.py:2(syntax)"],
      [[...total("items"), swap("shop/price.py", "def total", "@ABC.register\ndef total")], ""],
      [[swap("shop/price.py", "self, name", "self, name, rank")], "shop/cart.py:5 shop/cart.py:8"],
      [[swap("shop/cart.py", "self, price", "self")], "shop/cart.py:8 shop/cart.py:9"],
      [[{ op: "rename", symbol: "legacy", name: "older" }], ""],
      [body("return add_up(items)"), "shop/price.py:3(undefined-name)"],
      [body("return max(items)"), ""],
      [body("return injected"), ""],
      [body("return total()"), "shop/price.py:3"],
      [body("try: return total(), nothing\n    except (TypeError, NameError): pass"), ""],
      [[write("a.py", "from shop.price import *\nfrom shop import _version\nimport requests\ntotal([])\n")], ""],
      [
        [write("a.py", "from shop.price import nope\nimport shop.gone\n")],
        "a.py:1(undefined-name) a.py:2(undefined-name)",
      ],
      [[write("a.py", "from lib import *\nanything()\n")], ""],
      [
        [swap("shop/price.py", "    def __init__", "    @abstractmethod\n    def undo(self): pass\n    def __init__")],
        "shop/cart.py:4(missing-member) shop/cart.py:8(missing-member) shop/cart.py:9(missing-member)",
      ],
      [[write("a.py", "from shop.price import Rule\nclass Base(Rule): pass\n")], ""],
    ],
  );
});

test("Python: a member that super() or a part of a union has lost", () =>
  expectPlaces(
    {
      "a.py": `class A:
    x = 1
    def go(self): pass
class B(A):
    def go(self): super().go()
class C:
    x = 1
    def go(self): pass
def run(one: B | C): one.go()
`,
    },
    [
      [[remove("a.py#A.go")], "a.py:4"],
      [[remove("a.py#C.go")], "?a.py:8"],
    ],
  ));

test("Python: code that is sound although its declarations say otherwise", () =>
  expectPlaces(
    {
      "p/__init__.py": "",
      "p/base.py": `from abc import ABC, abstractmethod
class Base:
    def __init__(self): pass
    def send(self, a): pass
    def any(*args): pass
class Named(ABC):
    @property
    @abstractmethod
    def name(self): pass
`,
    },
    [
      ["b = Base()\nb.send = print\nb.send()", ""],
      ["b, c = Base(), Base()\nb.send = print\nc.send()", "a.py:4"],
      ["import p.base\np.base.extra = 1\nprint(p.base.extra, Base.any())", ""],
      ["Base.send = print\nBase().send()", ""],
      ['from m import patch\nwith patch("p.base.Base.send"):\n\n    Base().send()\nBase().send()', "a.py:6"],
      ['from m import patch\n@patch.object(Base, "send")\ndef a(_): Base().send()\ndef b(): Base().send()', "a.py:5"],
      ["import sys\nif sys.version_info[0] == 2: Base().send()\nelse: Base().send()", "a.py:4"],
      ["import sys\nif sys.version_info >= (3,): pass\nelse: Base().send()", ""],
      ["import sys\nif sys.version_info < (3, 12): Base().send()", "a.py:3"],
      ["tags.add(1)  # noqa: F821\nother.add(1)", "a.py:3(undefined-name)"],
      ["from contextlib import suppress\nwith suppress(ImportError): from p import fast", ""],
      ["def f(a): pass\nfrom _speedups import *\nf()", ""],
      ["Base().send()  # type: ignore[call-arg]\nBase().send()  # type: ignore[arg-type]", "a.py:3"],
      ["def test(self): self.assertRaises(TypeError, lambda: Base().send())", ""],
      ["import builtins, p.base\nbuiltins.tr = str\nif hasattr(p.base, 'new'): tr(p.base.new)", ""],
      ["class A:\n  def copy(self, **rest): pass\nA.copy(A())", ""],
      ["class A:\n  part: Part\n  class Part: pass\n  def f(self): Part()", "a.py:5(undefined-name)"],
      ["class A(Named): __slots__ = ('name',)\nA()", ""],
      ["class A(Base):\n  def __init__(self): super().__init__(x=1)", "a.py:3"],
      ["class A(Base):\n  def __init__(self): super().__init__(x=1)\nclass C(A, dict): pass", ""],
    ].map(([code, places = ""]) => [[write("a.py", `from p.base import Base, Named\n${code}\n`)], places]),
  ));

test("Go", () =>
  expectPlaces(
    {
      ".gitignore": "*.pb.go\n",
      "go.mod": "module m\n",
      "api.pb.go": "package m\nfunc Generated() {}\n",
      "a.go": `package m
type Shape interface{ Area() int }
type Box struct{}
func (Box) Area() int { return 1 }
func Add(a, b int) int { return a + b }
func Draw(s Shape) {}
`,
      "b.go": `package m
var _ Shape = (*Box)(nil)
func pair() (int, int) { return Add(1, 2), Box.Area(Box{}) }
func New() Shape { return &Box{} }
func use() { Draw(Box{}); Add(pair()) }
`,
    },
    [
      [[swap("a.go", "a, b int", "a, b, c int")], "b.go:3"],
      [[swap("a.go", "a, b int", "a, b int, more ...int")], ""],
      [[swap("a.go", "a, b int", "a ...int, b int")], "a.go:5(syntax)"],
      [[swap("a.go", "a + b", "a + c")], "a.go:5(undefined-name)"],
      [[swap("a.go", "a + b", "(*Box).Area(nil) + Shape.Area(nil)")], ""],
      [[swap("a.go", "a + b", "Box.Area()")], "a.go:5"],
      [[swap("a.go", "a + b", "Box{}.Size()")], "a.go:5(undefined-name)"],
      [[swap("a.go", "return a + b", "Generated(); return max(a, b)")], ""],
      [
        [swap("a.go", "Area() int }", "Area() int; Name() string }")],
        "b.go:2(missing-member) b.go:4(missing-member) b.go:5(missing-member)",
      ],
    ],
  ));

test("Rust", () =>
  expectPlaces(
    {
      "Cargo.toml": '[package]\nname = "m"\nedition = "2021"\n',
      "src/lib.rs": `mod b;
pub trait Shape { fn area(&self) -> u8; }
pub struct Id(pub u8);
impl Id { pub fn get(&self) -> u8 { add(1, 2) } }
pub fn add(a: u8, b: u8) -> u8 { a + b }
`,
      "src/b.rs": `use crate::{Id, Shape};
impl Shape for Id { fn area(&self) -> u8 { self.get() } }
fn f() -> u8 { Id::get(&Id(1)) }
fn g() { lib::dsl!(crate::add(1, 2)); }
`,
    },
    [
      [[swap("src/lib.rs", "b: u8)", "b: u8, c: u8)")], "src/lib.rs:4"],
      [[swap("src/lib.rs", "pub fn add(", "#[lib::inject] pub fn add(c: u8, ")], ""],
      [[swap("src/lib.rs", "get(&self)", "get(&self, n: u8)")], "src/b.rs:2 src/b.rs:3"],
      [[swap("src/lib.rs", "(pub u8)", "(pub u8, pub u8)")], "src/b.rs:3"],
      [[swap("src/lib.rs", "a + b", "a + c")], "src/lib.rs:5(undefined-name)"],
      [[swap("src/lib.rs", "a + b", "add(a, #[cfg(unix)] b, #[cfg(not(unix))] 0)")], ""],
      [[swap("src/lib.rs", "-> u8; }", "-> u8; } trait T { fn t(self) where Self: Sized; } impl T for str {}")], ""],
      [[swap("src/lib.rs", "a + b", "{ use std::cmp::*; max(a, b) }")], ""],
      [[swap("src/lib.rs", "-> u8; }", "-> u8; fn name(&self); }")], "src/b.rs:2(missing-member)"],
      [[swap("src/lib.rs", "-> u8; }", "-> u8; fn name(&self) {} }")], ""],
      [[swap("src/b.rs", "fn f()", "impl std::fmt::Debug for Id {}\nfn f()")], "src/b.rs:3(missing-member)"],
      [[swap("src/b.rs", "self.get() }", "self.get() } fn more() {}")], "src/b.rs:2(undefined-name)"],
    ],
  ));

test("Java and Kotlin", () =>
  expectPlaces(
    {
      "a/Job.java": "package a;\ninterface Job {\n  void go();\n}\n",
      "a/Base.java":
        "package a;\nabstract class Base implements Job {\n  Base(int n) {}\n  int size() { return 1; }\n}\n",
      "a/Work.java": `package a;
class Work extends Base implements Runnable {
  Work() { super(1); }
  public void go() { size(); }
  public void run() {}
}
class Far extends lib.Task implements Job {}
`,
      "k/A.kt": "package k\ninterface Door {\n  fun open()\n}\nfun help(a: Int) = a\n",
      "k/B.kt":
        "package k\nclass Gate : Door {\n  override fun open() {}\n}\nclass Near(d: Door) : Door by d\nval n = help(a = 1)\n",
    },
    [
      [[swap("a/Base.java", "int n", "int n, int m")], "a/Work.java:3"],
      [[swap("a/Base.java", "return 1", "return size(2)")], "a/Base.java:4"],
      [[swap("a/Base.java", "return 1", "return count")], "a/Base.java:4(undefined-name)"],
      [[swap("a/Base.java", "return 1", "return okio.Sizes.of(new StackOverflowError(), hashCode())")], ""],
      [[swap("a/Base.java", "return 1", "return List.of().size()")], "a/Base.java:4(undefined-name)"],
      [[swap("a/Job.java", "void go();", "void go(); void stop();")], "a/Work.java:2(missing-member)"],
      [
        [write("a/T.java", "package a;\n@interface T {}\nclass U { Object f(T t) { return t.annotationType(); } }")],
        "",
      ],
      [[swap("a/Job.java", "void go();", "void go(); default void stop() {}")], ""],
      [[remove("Work.go")], "a/Work.java:2(missing-member)"],
      [[swap("k/A.kt", "a: Int) = a", "b: Int) = b")], "k/B.kt:6"],
      [[swap("k/A.kt", "a: Int", "a: Int, b: Int = 0")], ""],
      [[swap("k/A.kt", "fun open()", "fun open()\n  fun shut()")], "k/B.kt:2(missing-member)"],
    ],
  ));

test("Rust: a file that no crate compiles blocks nothing", () =>
  expectPlaces(
    {
      "Cargo.toml": '[package]\nname = "m"\nedition = "2021"\n',
      "src/lib.rs": "// mod old;\npub fn a() {}\npub fn b() {}\nmod inner;\n",
      "src/inner.rs": 'include!("part.rs");\n',
      "src/old.rs": "fn f() { crate::a() }\n",
      "src/part.rs": "fn f() { crate::b() }\n",
    },
    [
      [[remove("src/lib.rs#a")], "?src/old.rs:1"],
      [[swap("src/lib.rs", "a()", "a(n: u8)")], ""],
      [[swap("src/lib.rs", "b()", "b(n: u8)")], "src/part.rs:1"],
    ],
  ));

test("Python: the modules that a package loads, and the folders that code puts on the path", () =>
  expectPlaces(
    {
      "p/__init__.py": "from .loader import *\nloader.load()\n",
      "p/loader.py": "def load(): pass\n",
      "tools/lib/dates.py": "def today(): pass\n",
      "other/clock.py": "def now(): pass\n",
      "tests/conftest.py": 'import sys\nLIB = ROOT / "tools" / "lib"\nsys.path.insert(\n  0, str(LIB))\n',
      "tests/test_a.py": "import clock, dates\ndates.today()\nclock.now()\n",
    },
    [
      [[remove("load")], "p/__init__.py:2"],
      [[remove("today")], "tests/test_a.py:2"],
      [[remove("now")], ""],
    ],
  ));
