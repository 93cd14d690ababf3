import { expect, test } from "vitest";
import { apiLines, branchOf } from "./review.fixture.ts";

const many = Array.from({ length: 30 }, (_, at) => `option_${at}=None`).join(", ");

const python = {
  "py/pyproject.toml": '[project]\nname = "shop"\n',
  "py/shop/__init__.py": "from ._core import load, ⟦save¦peek⟧, Cart\nfrom .units import *\n",
  "py/shop/_core.py": `def load(path⟦¦, retries⟧): ...
def save(): ...
def peek(): ...
def inner(⟦¦a⟧): ...
class _Base:
    def clear(self⟦¦, hard=False⟧): ...
⟦¦    def total(self): ...⟧
class Cart(_Base):
⟦    def total(self): ...¦⟧
    def _own(self⟦¦, a⟧): ...
`,
  "py/shop/units.py": "⟦def grams(a): ...¦from .weights import grams⟧\n",
  "py/shop/weights.py": "⟦¦def grams(a): ...⟧",
  "py/shop/calls.py": `from dataclasses import dataclass
def renamed(⟦a¦b⟧): ...
def positional(⟦a¦b⟧, /): ...
def keyword_only(a, ⟦¦*, ⟧b=1): ...
def swapped(*, ⟦a=1, b=2¦b=2, a=1⟧): ...
def wider(a: ⟦int¦int | None⟧): ...
def respelt(a: ⟦Optional[List[int]]¦list[int] | None⟧): ...
⟦¦Name = int | str⟧
def aliased(a: ⟦int | str¦Name⟧ = 1): ...
def narrower(a: ⟦int | str¦int⟧): ...
⟦¦async ⟧def waits(): ...
def long(${many}⟦, last=1¦⟧): ...
def remarked(
    a,  # ⟦one, (¦two⟧
): ...
@dataclass
class Order:
    id: int
⟦¦    owner: str⟧
LIMIT = ⟦1¦2⟧
class Mixed(dict⟦¦[str, int], Extra⟧): ...
class Based⟦(dict)¦⟧: ...
`,
  "py/examples/demo/pyproject.toml": '[project]\nname = "demo"\n',
  "py/examples/demo/demo/__init__.py": "def ⟦a¦b⟧(): ...\n",
  "py/shop/streams/__init__.py": "from .._streams import wrap\n",
  "py/shop/_streams.py": `import typing as t
⟦¦@t.overload
def wrap(a: int) -> int: ...
@t.overload
def wrap(a: str) -> str: ...⟧
def wrap(a: int⟦) -> int¦ | str) -> int | str⟧: ...
`,
};

const go = {
  "go/go.mod": "module example.com/kit\n",
  "go/a.go": `package kit
⟦func Moved() {}¦⟧
func Named(⟦a, b¦x int, y⟧ int) {}
func Respelt(a ⟦interface{}¦any⟧) (⟦int, int, error¦n, m int, err error⟧) { panic(1) }
func Typed(a, b ⟦int¦int64⟧) {}
func Variadic(a int⟦¦, more ...string⟧) {}
func Result() ⟦int¦(int, error)⟧ { panic(1) }
func ⟦Gone¦gone⟧() {}
type Store interface { Get() int⟦¦; Put(a int)⟧ }
type Config struct { A int⟦¦; B int⟧ }
type Client struct{}
type Server struct{}
type Loose struct{}
type Strict struct{}
`,
  "go/b.go": `package kit
⟦¦func Moved() {}⟧
func (⟦c¦client⟧ *Client) Send(a string) {}
func (⟦*¦l ⟧Loose) Run() {}
func (s ⟦¦*⟧Strict) Run() {}
func (s *Server) Run(a ⟦¦[]⟧string) {}
`,
  "next/go.mod": "module example.com/next⟦¦/v2⟧\n",
  "next/a.go": "package next\nfunc Same() {}\n",
  "go/internal/x/x.go": "package x\nfunc ⟦A¦B⟧() {}\n",
};

const rust = {
  "rs/Cargo.toml": '[package]\nname = "my-crate"\nedition = "2021"\n',
  "rs/src/lib.rs": "mod inner;\npub mod open;\npub use inner::{shown⟦, dropped¦⟧};\n",
  "rs/src/inner.rs": "pub fn shown<'a>(⟦a¦b⟧: &'a ⟦¦mut ⟧str) {}\npub fn dropped() {}\npub fn hidden(⟦¦a: u8⟧) {}\n",
  "rs/src/open.rs": `pub enum Closed { A⟦¦, B⟧ }
#[non_exhaustive]
pub enum Open { A⟦¦, B⟧ }
pub struct Plain { pub a: u8⟦¦, pub b: u8⟧ }
pub struct Guarded { a: u8⟦¦, pub b: u8⟧ }
#[derive(Debug⟦, Clone¦⟧)]
pub struct Derived;
pub trait Needs { ⟦¦fn a(&self);⟧ }
pub trait Gives { ⟦¦fn a(&self) {}⟧ }
pub struct Wrapper<F: Fn(u8)>(pub F, ⟦u8¦pub(crate) u16, u8⟧);
pub struct Pair(pub ⟦u8¦u16⟧, u8);
#[doc(hidden)]
pub mod __private { pub fn helper(⟦¦a: u8⟧) {} }
pub struct Taker;
impl Taker { pub fn a(&⟦¦mut ⟧self) {} fn own(⟦¦a: u8⟧) {} }
pub struct Shown;
⟦impl Default for Shown { fn default() -> Self { Shown } }¦⟧
pub⟦¦(crate)⟧ fn restricted() {}
pub fn named<F: Fn(u8) -> u8>(⟦a¦b⟧: F) {}
`,
};

const jvm = {
  "jvm/pom.xml": "<project><artifactId>lib</artifactId></project>",
  "jvm/src/main/java/p/Overloads.java":
    "package p; public class Overloads { public void a(int ⟦a¦b⟧) {} ⟦¦public void a(String a) {}⟧ void own(⟦¦int a⟧) {} }",
  "jvm/src/main/java/p/Thrower.java": "package p; public class Thrower { public void a() ⟦¦throws Exception ⟧{} }",
  "jvm/src/main/java/p/Sealed.java": "package p; public ⟦¦final ⟧class Sealed {}",
  "jvm/src/main/java/p/Built.java": "package p; public class Built { ⟦¦public Built(int a) {}⟧ }",
  "jvm/src/main/java/p/Needs.java": "package p; public interface Needs { ⟦¦void a();⟧ }",
  "jvm/src/main/java/p/Gives.java": "package p; public interface Gives { ⟦¦default void a() {}⟧ }",
  "jvm/src/main/java/p/Outer.java": "package p; public class Outer { public static class In { public ⟦int¦long⟧ a; } }",
  "jvm/src/main/kotlin/p/Tools.kt": `package p
fun optional(a: Int⟦¦, b: Int = 1⟧) {}
fun renamed(⟦a¦b⟧: Int) {}
⟦¦internal ⟧fun hidden() {}
data class Point(val x: Int⟦¦, val y: Int⟧)
class Holder {
    ⟦var¦val⟧ a: Int = 1
}
`,
  "jvm/src/test/java/p/Help.java": "package p; public class Help { public void ⟦a¦b⟧() {} }",
};

test("other languages' declarations are compared", async () => {
  const { repository } = await branchOf({ ...python, ...go, ...rust, ...jvm });
  const lines = apiLines((await repository.call("review", {})).api);
  const within = (entry: string): string[] =>
    lines.flatMap((line) => (line.startsWith(`${entry} `) ? line.slice(entry.length + 1) : []));
  const entries = [...new Set(lines.map((line) => line.replace(/ .*/, "")))];
  expect(Object.fromEntries(entries.map((entry) => [entry, within(entry).join(", ")]))).toEqual({
    shop: "Cart changed, load changed!, peek added, save removed!",
    "shop.streams": "wrap changed",
    "shop.weights": "grams added",
    "shop.calls":
      "Based changed!, Mixed changed, Name added, Order changed!, keyword_only changed!, long changed!, narrower changed!, renamed changed!, waits changed!, wider changed",
    "example.com/kit":
      "Config changed, Gone removed!, Loose changed, Result changed!, Server changed!, Store changed!, Strict changed!, Typed changed!, Variadic changed",
    "example.com/next/v2": "example.com/next/v2 changed!",
    my_crate: "dropped removed!, shown changed!",
    "my_crate::open":
      "Closed changed!, Derived changed!, Gives changed, Guarded changed, Needs changed!, Open changed, Pair changed!, Plain changed!, Shown changed!, Taker changed!, restricted removed!",
    p: "Built changed!, Gives changed, Holder changed!, Needs changed!, Outer.In changed!, Overloads changed, Point changed!, Sealed changed!, Thrower changed!, hidden removed!, optional changed, renamed changed!",
  });
});

test("only a cycle that is new and can do harm is reported, and a macro's item is no error", async () => {
  const { repository } = await branchOf({
    "rie.config.json": { boundaries: [{ from: ["a.py"], to: ["b.py"] }] },
    "a.py": "from b import ⟦one¦two⟧\n",
    "b.py": "import a\none = two = ⟦1¦2⟧\n",
    "c.py": "import d\n",
    "d.py": "⟦x = 1¦import c⟧\n",
    "go.mod": "module m\n",
    "p/a.go": 'package p\nimport "m/q"\nfunc A() { B(); q.C() }\n',
    "p/b.go": "package p\nfunc B() { ⟦¦A()⟧ }\n",
    "q/c.go": 'package q\n⟦¦import "m/r"⟧\nfunc C() { ⟦¦r.D()⟧ }\n',
    "r/d.go": 'package r\nimport "m/q"\nfunc D() { q.C() }\n',
    "Cargo.toml": '[package]\nname = "c"\nedition = "2021"\n',
    "src/lib.rs": "mod made;\nmod user;\npub use made::get;\n",
    "src/made.rs": "make!(get);\n",
    "src/user.rs": "⟦fn get() {}¦use crate::get;⟧\n",
  });
  const { errors, warnings = [], report = "" } = await repository.call("review", { format: "sarif" });
  expect(report).toMatch(/toolExecutionNotifications.*but not its types.*"results"/s);
  expect(report).not.toContain('"ruleId": "unchecked"');
  expect(errors).toEqual([]);
  expect(warnings.flatMap(({ kind, file }) => (/cycle|boundary/.test(kind) ? `${kind} ${file}` : []))).toEqual([
    "new_cycle d.py",
    "new_cycle q/c.go",
  ]);
});
