import { expect, test } from "vitest";
import { editor } from "../editor.fixture.ts";

const move = (file: string, to: string) => ({ op: "move_file", file, to }) as const;

test("a Python module takes every form of import along, in the style that it had", async () => {
  const { edit, write, text, texts } = await editor({
    "shop/__init__.py": '__all__ = ["helpers"]\n',
    "shop/helpers.py": "from . import cart\nfrom .cart import total\ndef double(n): return total + cart.total\n",
    "shop/helpers.pyi": "def double(n): ...\n",
    "shop/cart.py": "total = 1\n",
    "shop/view.py": "from . import (\r\n    cart,  # Kept.\r\n    helpers,\r\n)\r\nhelpers.double(cart.total)\r\n",
    "store.py": "def load(): ...\n",
    "main.py": `import json, shop.helpers, store
import shop.helpers as tools
from shop.helpers import *
from shop import helpers
def run(maths):
    import shop as root
    patch("shop.helpers.double")
    return shop.helpers.double(helpers.double(shop.cart.total)), root.helpers.double, store.load()
`,
  });
  expect((await edit(move("store.py", "json.py"))).reason).toContain('standard module "json"');
  expect((await edit(move("store.py", "my-lib/store.py"))).reason).toContain("identifiers");
  await write(move("shop/helpers.py", "shop/maths.py"));
  expect(text("shop/__init__.py")).toBe('__all__ = ["maths"]\n');
  await write(
    { op: "write_file", file: "shop/__init__.py", code: "" },
    move("shop/maths.py", "shop/util/maths.py"),
    move("store.py", "lib/store.py"),
  );
  expect(texts()).toEqual({
    "shop/__init__.py": "",
    "shop/util/__init__.py": "",
    "shop/util/maths.py": "from .. import cart\nfrom ..cart import total\ndef double(n): return total + cart.total\n",
    "shop/util/maths.pyi": "def double(n): ...\n",
    "shop/cart.py": "total = 1\n",
    "shop/view.py":
      "from . import (\r\n    cart,  # Kept.\r\n)\r\nfrom .util import maths\r\nmaths.double(cart.total)\r\n",
    "lib/store.py": "def load(): ...\n",
    "main.py": `import json, shop.util.maths, lib.store
import shop.util.maths as tools
from shop.util.maths import *
from shop.util import maths as helpers
def run(maths):
    import shop as root
    patch("shop.util.maths.double")
    return shop.util.maths.double(helpers.double(shop.cart.total)), root.util.maths.double, lib.store.load()
`,
  });
});

test("what asks for a moved Python module's logger, or patches a built-in there, follows its name", async () => {
  const uses = (name: string): string =>
    `getLogger("${name}"), getLogger("shop"), getLogger("shop.fixed"), caplog.at_level(1, logger='${name}')\npatch("${name}.open")\n`;
  const { write, text } = await editor({
    "shop/__init__.py": "",
    "shop/cart.py": "import logging\nlog = logging.getLogger(__name__)\n",
    "shop/fixed.py": "",
    "test_log.py": `from logs import *\n${uses("shop.cart")}`,
  });
  await write(move("shop/cart.py", "shop/core/basket.py"), move("shop/fixed.py", "shop/other.py"));
  await write(move("shop/core", "shop/inner"));
  expect(text("test_log.py")).toBe(`from logs import *\n${uses("shop.inner.basket")}`);
});

test("a Python package moves as a folder, also out of its parent and into a source root", async () => {
  const { write, text } = await editor({
    "pyproject.toml": '[project.scripts]\npay = "shop.pay.card:main"\n',
    "shop/__init__.py": "from .pay import card\n",
    "shop/cart.py": "from .pay.card import main\n",
    "shop/pay/__init__.py": "from .card import main\n",
    "shop/pay/card.py":
      "from ..cart import *\nfrom .._version import number\nfrom ._speedups import fast\ndef main(): ...\n",
    "tests/test_pay.py": "import shop.pay.card\nfrom shop import pay\nshop.pay.card.main(pay.main, shop.cart)\n",
  });
  await write(move("shop/pay", "billing"));
  await write(move("shop", "src/shop"));
  const files = [
    "src/shop/__init__.py",
    "src/shop/cart.py",
    "billing/__init__.py",
    "billing/card.py",
    "tests/test_pay.py",
  ];
  expect(files.map(text)).toEqual([
    "from billing import card\n",
    "from billing.card import main\n",
    "from .card import main\n",
    "from shop.cart import *\nfrom shop._version import number\nfrom ._speedups import fast\ndef main(): ...\n",
    "import billing.card\nimport shop.cart\nimport billing\nbilling.card.main(billing.main, shop.cart)\n",
  ]);
  expect(text("pyproject.toml")).toContain('"billing.card:main"');

  await write(move("billing/__init__.py", "billing/api.py"));
  expect(["billing/__init__.py", "billing/api.py"].map(text)).toEqual(["", "from .card import main\n"]);
});

test("a Go package takes its path and its name along, and a file its qualifiers", async () => {
  const main = (imports: string, body: string) =>
    `package main\n\nimport (\n\t"fmt"\n\n${imports})\n\nfunc main() { ${body} }\n`;
  const { edit, write, text } = await editor({
    "go.mod": "module example.com/d\n",
    "main.go": main(
      '\t"example.com/d/cart"\n\t"example.com/d/money" // Cents.\n',
      "tax := 1; fmt.Println(tax, cart.Total(), money.Rate, money.Round())",
    ),
    "money/money.go":
      "// Package money counts.\npackage money\n\nfunc Round() Sum { return Sum(half()) }\n\ntype Sum int\n",
    "money/half.go": "package money\n\nfunc half() int { return 1 }\n",
    "money/sum.go": "package money\n\nfunc (Sum) Text() {}\n",
    "money/rate.go": "package money\n\nvar Rate = map[Sum]int{Round(): 1}\n",
    "money/money_test.go": 'package money_test\n\nimport "example.com/d/money"\n\nvar _ = money.Rate\n',
    "cart/cart.go":
      'package cart\n\nimport "example.com/d/money"\n\nfunc Total() int { return len(money.Rate) + Fee }\n',
    "cart/fee.go": "package cart\n\nconst Fee = 1\n",
    "cart/report.go": "package cart\n\nfunc Report() int { return Total() }\n",
  });
  for (const [file, to, cause] of [
    ["money/half.go", "maths/half.go", "half at money/money.go:4"],
    ["money/sum.go", "maths/sum.go", "methods of Sum"],
    ["cart/cart.go", "order/cart.go", "would import each other"],
    ["money", "cart/internal/money", "internal to cart"],
  ] as const)
    expect((await edit(move(file, to))).reason).toContain(cause);

  await write(move("money", "base/amount"));
  expect(text("base/amount/money.go")).toContain("// Package amount counts.\npackage amount\n");
  expect(text("main.go")).toBe(
    main(
      '\t"example.com/d/base/amount" // Cents.\n\t"example.com/d/cart"\n',
      "tax := 1; fmt.Println(tax, cart.Total(), amount.Rate, amount.Round())",
    ),
  );
  await write(move("base/amount/rate.go", "tax/rate.go"), move("cart/fee.go", "tax/fee.go"));
  expect(["tax/rate.go", "base/amount/money_test.go", "cart/cart.go", "main.go"].map(text)).toEqual([
    'package tax\n\nimport "example.com/d/base/amount"\n\nvar Rate = map[amount.Sum]int{amount.Round(): 1}\n',
    'package amount_test\n\nimport "example.com/d/tax"\n\nvar _ = tax.Rate\n',
    'package cart\n\nimport "example.com/d/tax"\n\nfunc Total() int { return len(tax.Rate) + tax.Fee }\n',
    main(
      '\t"example.com/d/base/amount" // Cents.\n\t"example.com/d/cart"\n\ttaxpkg "example.com/d/tax"\n',
      "tax := 1; fmt.Println(tax, cart.Total(), taxpkg.Rate, amount.Round())",
    ),
  ]);
  await write(move("tax/rate.go", "base/amount/rate.go"));
  expect(text("base/amount/rate.go")).toBe("package amount\n\nvar Rate = map[Sum]int{Round(): 1}\n");
});

test("a Java or Kotlin file gets its folder's package, and its users their imports", async () => {
  const [java, kotlin] = ["src/main/java", "src/main/kotlin"];
  const { edit, write, text } = await editor({
    [`${java}/module-info.java`]: "module app {\n  exports app.shop;\n}\n",
    [`${java}/app/shop/Cart.java`]:
      "package app.shop;\n\nimport app.pay.Card;\n\npublic class Cart {\n  public static final int MOST = 9;\n  Item item; Card card;\n}\n",
    [`${java}/app/shop/Item.java`]:
      "package app.shop;\n\npublic class Item { Cart cart; int size = new Shelf().size + TextKt.width(); }\n",
    [`${java}/app/shop/Shelf.java`]: "package app.shop;\n\npublic class Shelf<R> { int size; R first; }\n",
    [`${java}/app/pay/Card.java`]: "package app.pay;\n\nimport app.shop.Cart;\n\npublic class Card { Cart cart; }\n",
    [`${java}/app/Main.java`]:
      "package app;\n\nimport static app.shop.Cart.MOST;\n\nimport app.shop.*;\n\n/** {@link app.shop.Cart} */\nclass Main { Cart a; app.shop.Cart b; Item c; int d = MOST; }\n",
    [`${kotlin}/app/shop/Text.kt`]: "package app.shop\n\nfun width() = FromJar().size\nfun Item.label() = this\n",
    [`${kotlin}/app/shop/Till.kt`]: "package app.shop\n\nfun ring(item: Item) = item.label()\n",
    "src/main/resources/beans.xml": '<bean class="app.shop.Item"/>\n',
  });
  expect((await edit(move(`${java}/app/shop/Shelf.java`, `${java}/app/Shelf.java`))).reason).toContain("Shelf.size at");
  await write(
    move(`${java}/app/shop/Cart.java`, `${java}/app/pay/Basket.java`),
    move(`${kotlin}/app/shop/Text.kt`, `${kotlin}/app/text/Labels.kt`),
  );
  expect(
    ["app/pay/Basket", "app/pay/Card", "app/shop/Item", "app/Main", "module-info"].map((name) =>
      text(`${java}/${name}.java`),
    ),
  ).toEqual([
    "package app.pay;\n\nimport app.shop.Item;\n\npublic class Basket {\n  public static final int MOST = 9;\n  Item item; Card card;\n}\n",
    "package app.pay;\n\npublic class Card { Basket cart; }\n",
    "package app.shop;\n\nimport app.pay.Basket;\nimport app.text.LabelsKt;\n\npublic class Item { Basket cart; int size = new Shelf().size + LabelsKt.width(); }\n",
    "package app;\n\nimport static app.pay.Basket.MOST;\n\nimport app.pay.Basket;\nimport app.shop.*;\n\n/** {@link app.pay.Basket} */\nclass Main { Basket a; app.pay.Basket b; Item c; int d = MOST; }\n",
    "module app {\n  exports app.pay;\n  exports app.shop;\n  exports app.text;\n}\n",
  ]);
  expect(text(`${kotlin}/app/text/Labels.kt`)).toContain(
    "package app.text\n\nimport app.shop.*\nimport app.shop.Item\n\nfun",
  );
  expect(text(`${kotlin}/app/shop/Till.kt`)).toContain("import app.text.label\n");

  await write(move(`${java}/app/shop`, `${java}/app/store`), move(`${kotlin}/app/shop`, `${kotlin}/app/store`));
  expect(text(`${java}/app/Main.java`)).toContain("import app.store.*;");
  expect(text(`${java}/app/store/Shelf.java`)).not.toContain("import");
  expect(text("src/main/resources/beans.xml")).toContain("app.store.Item");
});

test("a Rust module takes its declaration, its children and every path along, and stays visible", async () => {
  const { edit, write, text, texts } = await editor({
    "Cargo.toml": '[package]\nname = "demo"\nedition = "2021"\n',
    "src/lib.rs":
      "//! ```\n//! use demo::net::wire;\n//! wire::send();\n//! ```\npub mod net;\n#[cfg(test)]\nmod mocks;\n",
    "src/mocks.rs": "",
    "src/net.rs": "/// Bytes.\npub mod wire;\nmod peer;\n\nconst PORT: u8 = 1;\nfn open() { wire::close() }\n",
    "src/net/peer.rs":
      "use super::{wire::{self, frame::Frame}, PORT};\nmacro_rules! go { () => { $crate::net::wire::send() }; }\nfn run(_: Frame) { wire::send() }\n",
    "src/net/wire.rs": "pub mod frame;\nuse super::PORT;\npub fn send() {}\npub(super) fn close() {}\n",
    "src/net/wire/frame.rs": "pub struct Frame;\nfn run() { super::send(); super::super::open() }\n",
    "tests/all.rs": "use demo::net;\nfn run() { net::wire::send() }\n",
  });
  expect((await edit(move("src/net/wire.rs", "src/mocks/wire.rs"))).reason).toContain("#[cfg(test)]");
  expect((await edit(move("src/net/wire.rs", "tests/wire.rs"))).reason).toContain("cannot be a module");
  await write(move("src/net/wire.rs", "src/net/link.rs"));
  expect(text("src/net/peer.rs")).toContain("use super::{link::{self, frame::Frame}, PORT};");
  await write(move("src/net/link.rs", "src/io/link.rs"));
  expect(texts()).toEqual({
    "Cargo.toml": '[package]\nname = "demo"\nedition = "2021"\n',
    "src/lib.rs":
      "//! ```\n//! use demo::io::link;\n//! link::send();\n//! ```\npub mod net;\npub mod io;\n#[cfg(test)]\nmod mocks;\n",
    "src/mocks.rs": "",
    "src/io.rs": "/// Bytes.\npub mod link;\n",
    "src/net.rs": "mod peer;\n\npub(crate) const PORT: u8 = 1;\npub(crate) fn open() { crate::io::link::close() }\n",
    "src/net/peer.rs":
      "use super::{PORT};\nuse crate::io::link::{self, frame::Frame};\nmacro_rules! go { () => { $crate::io::link::send() }; }\nfn run(_: Frame) { link::send() }\n",
    "src/io/link.rs": "pub mod frame;\nuse crate::net::PORT;\npub fn send() {}\npub(crate) fn close() {}\n",
    "src/io/link/frame.rs": "pub struct Frame;\nfn run() { super::send(); crate::net::open() }\n",
    "tests/all.rs": "use demo::net;\nfn run() { demo::io::link::send() }\n",
  });
});
