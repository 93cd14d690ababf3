import { expect, test } from "vitest";
import { editor } from "./editor.fixture.ts";

const rename = (symbol: string, name: string) => ({ op: "rename", symbol, name }) as const;

test("the declarations that a build chooses among are renamed together", async () => {
  const files = (home: string, open: string, tick: string, page: string) => ({
    "go.mod": "module example.com/d\n",
    "main.go": `package main\n\nfunc main() { println(${home}()); file{}.${open}() }\n`,
    "home_unix.go": `//go:build !windows\n\npackage main\n\ntype file struct{}\nfunc (file) ${open}() {}\nfunc ${home}() int { return 1 }\n`,
    "home_windows.go": `package main\n\ntype file struct{}\nfunc (file) ${open}() {}\nfunc ${home}() int { return 2 }\n`,
    "other/home.go": "package other\n\nfunc homeDir() {}\n",
    "src/lib.rs": `#[cfg(unix)]\nfn ${tick}() {}\n#[cfg(not(unix))]\nfn ${tick}() {}
#[cfg_attr(unix, path = "unix.rs")]\n#[cfg_attr(windows, path = "windows.rs")]\nmod os;
use os::${page};\nmod apart { pub fn tick() {} }\nfn run() { ${tick}(); ${page}(); apart::tick() }\n`,
    "src/unix.rs": `pub fn ${page}() {}\n`,
    "src/windows.rs": `pub fn ${page}() {}\n`,
  });
  const { write, texts } = await editor(files("homeDir", "open", "tick", "page"));
  await write(
    rename("home_unix.go#homeDir", "userDir"),
    rename("home_windows.go#file.open", "start"),
    rename("src/lib.rs#tick@1", "beat"),
    rename("src/unix.rs#page", "block"),
  );
  expect(texts()).toEqual(files("userDir", "start", "beat", "block"));
});

test("a pytest fixture is renamed wherever it is asked for or overridden", async () => {
  const fixture = (name: string, asks = "") =>
    `import pytest\n@pytest.fixture\ndef ${name}(${asks}):\n    return [${asks}]\n`;
  const files = (name: string) => ({
    "pytest.ini": `[pytest]\nusefixtures = ${name}\n`,
    "tests/conftest.py": fixture(name),
    "tests/deep/conftest.py": fixture(name, name),
    "tests/test_size.py": `import pytest
def helper(basket): return basket
def test_size(${name}: list, other):
    ${name} = helper(basket=${name})
    assert [one for one in ${name}] == other.basket
def test_default(basket=1): return basket
@pytest.mark.usefixtures("clock", "${name}")
class TestAll:
    @pytest.mark.parametrize("size, ${name}", [(1, 2)], indirect=["${name}"])
    def test_one(self, size, ${name}, request):
        assert request.getfixturevalue("${name}") == (lambda: ${name})()
`,
    "apart/test_other.py": `${fixture("basket")}def test_it(basket): ...\n${fixture("client", "client")}`,
  });
  const { edit, write, texts } = await editor(files("basket"));
  expect((await edit(rename("tests/conftest.py#basket", "helper"))).reason).toContain("tests/test_size.py:4");
  expect((await edit(rename("client", "caller"))).reason).toContain("overrides a fixture");
  await write(rename("tests/conftest.py#basket", "cart"));
  expect(texts()).toEqual(files("cart"));
});

test("Python's strings and keywords follow the symbol that they name", async () => {
  const files = (charge: string, close: string, size: string, left: string, slot: string) => ({
    "billing/__init__.py": "",
    "billing/bank.py": `import dataclasses, functools, typing
def ${charge}(): ...
class Account:
    __slots__ = ("${slot}",)
    def __init__(self): self.${slot} = getattr(self, "${slot}", 0)
    def ${close}(self): ...
    def audit(self): ...
@dataclasses.dataclass
class Box(Account):
    ${size}: int
    def grown(self): return type(self)(${size}=1), dataclasses.replace(self, ${size}=2), self.__class__(${size}=3)
class Crate(Box):
    def __init__(self, size): super().__init__(${size}=size)
class Pair(typing.NamedTuple):
    ${left}: int
class Row(typing.TypedDict):
    title: str
made = functools.partial(Box, ${size}=1), Crate(size=1), Pair(${left}=1)._replace(${left}=2), Row()["title"]
`,
    "test_pay.py": `from unittest.mock import patch
from billing import bank
@patch("billing.bank.${charge}")
@patch("billing.bank.Account.${close}")
@patch.object(bank.Account, "${close}")
@patch("socket.socket.close")
def test_pay(monkeypatch, thing):
    monkeypatch.setattr(bank, "${charge}", None)
    monkeypatch.setattr(thing, "audit", None)
`,
  });
  const { edit, write, texts } = await editor(files("charge", "close", "size", "left", "total"));
  expect((await edit(rename("Account.audit", "check"))).reason).toContain("test_pay.py:9");
  expect((await edit(rename("Row.title", "head"))).reason).toContain("billing/bank.py:18");
  const names = {
    charge: "debit",
    "Account.close": "end",
    "Box.size": "width",
    "Pair.left": "first",
    "Account.total": "sum",
  };
  await write(...Object.entries(names).map(([symbol, name]) => rename(symbol, name)));
  expect(texts()).toEqual(files("debit", "end", "width", "first", "sum"));
});

test("the members that Lombok generates follow their field and their class", async () => {
  const files = (owner: string, Owner: string, open: string, Open: string, Order: string) => ({
    "demo/Account.java": `package demo;
import lombok.*;
@Data @Builder @ToString(exclude = "${owner}")
public class Account implements Named {
  private String ${owner};
  private boolean ${open};
  private String name;
  private int size;
  String label() { return get${Owner}(); }
}
interface Named { String getName(); }
`,
    [`demo/${Order}.java`]: `package demo;\n@lombok.Builder\npublic class ${Order} { @lombok.Getter private Account account; }\n`,
    "demo/Main.java": `package demo;
class Main {
  static class Other { String getOwner() { return ""; } }
  void run(${Order} order, ${Order}.${Order}Builder next, Other other) {
    Account made = Account.builder().size(1).${owner}("a").${open}(true).build();
    made.set${Owner}(order.getAccount().get${Owner}() + other.getOwner());
    next.build().getAccount().set${Open}(made.is${Open}());
    java.util.function.Function<Account, String> read = Account::get${Owner};
    unseen().getSize();
  }
}
`,
  });
  const { edit, write, texts } = await editor(files("owner", "Owner", "open", "Open", "Order"));
  expect((await edit(rename("Account.name", "title"))).reason).toContain("Named.getName");
  expect((await edit(rename("Account.size", "count"))).reason).toContain("demo/Main.java:9");
  await write(rename("Account.owner", "holder"), rename("Account.open", "live"), rename("Order", "Sale"));
  expect(texts()).toEqual(files("holder", "Holder", "live", "Live", "Sale"));
});

test("what serde's attributes name is renamed in them", async () => {
  const files = (port: string, empty: string, hex: string, raw: string) => ({
    "src/lib.rs": `#[derive(serde::Deserialize)]
#[serde(from = "${raw}")]
pub struct Conf {
    #[serde(rename = "usual_port", default = "${port}")]
    pub port: u16,
    #[cfg_attr(feature = "serde", serde(
        skip_serializing_if = "crate::${raw}::${empty}",
        with = "${hex}"
    ))]
    pub key: ${raw},
}
pub struct ${raw};
impl ${raw} { fn ${empty}(&self) -> bool { true } }
fn ${port}() -> u16 { 80 }
mod ${hex} { pub fn serialize() {} }
`,
  });
  const { edit, write, texts } = await editor(files("usual_port", "is_empty", "hex", "Raw"));
  expect((await edit(rename("serialize", "write"))).reason).toContain("src/lib.rs:8");
  const names = { usual_port: "default_port", "Raw.is_empty": "is_blank", hex: "base16", Raw: "Bytes" };
  await write(...Object.entries(names).map(([symbol, name]) => rename(symbol, name)));
  expect(texts()).toEqual(files("default_port", "is_blank", "base16", "Bytes"));
});
