import { expect, onTestFinished, test, vi } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, writeFiles } from "../../../../../fixtures/repository.ts";

const site = "lib/python3.11/site-packages";
const inSite = (environment: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([file, text]) => [`${environment}/${site}/${file}`, text]));

const packages: Files = {
  "Py_Shop-2.3.dist-info/RECORD": "shop/__init__.py,,\nshop/db/__init__.py,,\n_shop.py,,\n../../../bin/shop.py,,",
  "shop/__init__.py": `import os
from ._cart import *
from .fetching import fetch as get
from . import db
__all__ = ["Cart", "get"]
__all__ += ["lazy"]
raise SystemExit("ran")`,
  "shop/_cart.py": `\uFEFFimport sys\r
from .db.base import Model\r
class Cart(Model):\r
\t"""A cart.\r
\r
\tIt holds items.\r
\t"""\r
\tdef __init__(\r
\t\tself,\r
\t\towner: Annotated[str, Doc("Whose it is")],  # required\r
\t):\r
\t\t#: How many.\r
\t\tself.size = 0\r
\tif sys.version_info >= (3, 12):\r
\t\tdef total(self, new): ...\r
\telse:\r
\t\tdef total(self, old): ...\r
\tdef _hidden(self): ...`,
  "shop/fetching.py": `@overload
def fetch(key: int) -> int: ...
@overload
def fetch(key: str) -> str: ...
def fetch(key):
    """Fetches one."""`,
  "shop/admin/__init__.py": "from shop.db import Model",
  "shop/db/__init__.py": "from .base import Model",
  "shop/db/base.py": 'class Model:\n    def save(self):\n        """Stores it."""',
  "kinds.py": `import unittest
from shop.db import Model
class Plain(Model, unittest.TestCase):
    def save(self, force): ...
class Rich(Plain):
    def save(self, twice): ...`,
  "mail-1.0.dist-info/RECORD": "mail.py,,",
  "mail.py": 'def send(to):\n    """Sends it."""',
  "types_mail-0.9.dist-info/RECORD": "mail-stubs/__init__.pyi,,",
  "mail-stubs/__init__.pyi": "def send(to: str) -> None: ...",
  "fast.cpython-311-x86_64-linux-gnu.so": "",
  "loop.py": "from loop import a\nclass B(B): ...",
  "near-0.1.dist-info/RECORD": "_near.pth,,",
  "_near.pth": "import os; os.abort()\n../../../../../near/src",
  "far_tool-0.2.dist-info/RECORD": "__editable___far_finder.py,,",
};

test("a package of a Python environment tells its names, with signature, documentation and version", async () => {
  const root = createRepository({
    "app.py":
      "import shop\nshop.get(1)\n@overload\ndef f(a: int): ...\n@overload\ndef f(a: str): ...\ndef f(a):\n    'Does it.'\n",
    "requirements.txt": "Mail==1.0",
    ".venv/pyvenv.cfg": "",
    ...inSite(".venv", packages),
    "../near/src/nearby/__init__.py": "def here(): ...",
    "../far/code/__init__.py": "def there(): ...",
  });
  writeFiles(
    root,
    inSite(".venv", { "__editable___far_finder.py": `MAPPING: dict[str, str] = {'far': '${root}/../far/code'}` }),
  );
  const repository = await open(root);
  const find = (library: string, name?: string) => repository.answer("find_module", { package: library, name });
  const first = async (library: string, name: string) => (await find(library, name)).result.symbols?.[0];

  expect((await find("py-shop")).text).toBe(`shop 2.3
Modules: shop.admin, shop.db, shop.fetching
3 exports:
  class Cart(Model)  · A cart.
  get = def fetch(key: int) -> int  · Fetches one.
  lazy (made as the module runs)`);
  expect(await first("shop", "Cart")).toMatchObject({
    file: `.venv/${site}/shop/_cart.py`,
    line: 3,
    version: "2.3",
    doc: "A cart.\n\nIt holds items.",
    signatures: [{ signature: "class Cart(Model)" }, { signature: "def __init__(self, owner: str)" }],
    members: ["size = 0", "def total(self, old)", "def save(self)"],
  });
  expect(await first("shop", "Cart.size")).toMatchObject({ doc: "How many." });
  for (const name of ["save", "Model.save", "shop.db.Model.save"])
    expect((await find("shop", name)).result.symbols, name).toMatchObject([
      { module: "shop.db", owner: "Model", doc: "Stores it." },
    ]);
  expect((await find("mail", "send")).text).toMatch(
    /^mail 1.0, with types from types-mail 0.9\n.*\n {2}def send\(to: str\) -> None\n {4}Sends it.$/,
  );
  expect(await first("kinds", "Rich.save")).toMatchObject({ signature: "def save(self, twice)", doc: "Stores it." });
  expect((await find("kinds", "Rich.assertEqual")).text).toContain("may be inherited from unittest.TestCase,");
  expect(await first("near", "here")).toMatchObject({ module: "nearby", version: "0.1" });
  expect(await first("far", "there")).toMatchObject({ version: "0.2" });
  expect(await first("loop", "a")).toMatchObject({ signature: "from loop import a" });
  expect((await find("loop", "B.c")).result).toMatchObject({ symbol_indexed: false });
  expect((await find("fast", "run")).text).toContain("fast is compiled");
  for (const name of ["app", "..", "shop/db", "../../../../app", "shop..db"])
    await expect(find(name), name).rejects.toThrow("is installed in .venv");

  expect((await repository.call("find_module", { name: "send" })).packages).toEqual(["mail"]);
  expect((await repository.answer("find_module", { name: "Cart" })).text).toContain(
    'ask find_module with package: "shop"',
  );
  expect((await repository.answer("type_of", { target: "app.py:2", name: "get" })).text).toContain(
    "get has 2 overloads:\n  def fetch(key: int) -> int\n    Fetches one.\n  def fetch(key: str) -> str\nDefined at .venv/",
  );
  expect((await repository.call("type_of", { target: "f" })).overloads).toEqual([
    { signature: "def f(a: int)", doc: "Does it." },
    { signature: "def f(a: str)" },
  ]);
});

test("without an environment of its own, a project uses the active one", async () => {
  const root = createRepository({ "app.py": "", ...inSite("../env", { "mail.py": "def send(): ..." }) });
  vi.stubEnv("VIRTUAL_ENV", `${root}/../env`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { symbols } = await (await open(root)).call("find_module", { package: "mail", name: "send" });
  expect(symbols).toMatchObject([{ signature: "def send()" }]);
});
