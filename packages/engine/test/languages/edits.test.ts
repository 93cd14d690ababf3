import fs from "node:fs";
import { expect, test } from "vitest";
import { createRepository, type Files } from "../../../../fixtures/repository.ts";
import type { Edit } from "../editing/edited.ts";
import { open } from "../open.ts";

async function editor(files: Files) {
  const root = createRepository(files);
  const repository = await open(root);
  return {
    repository,
    edit: (...edits: Edit[]) => repository.call("edit", { edits }),
    text: (file: string) => fs.readFileSync(`${root}/${file}`, "utf8"),
  };
}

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

  const code = 'def fetch(self, key):\n    """Gets\n    it."""\n    return query(\n        """a\n b""",\n    )';
  const replaced = await edit(
    { op: "replace", symbol: "store.py#Store.fetch", code },
    { op: "insert_after", symbol: "build", code: "def other():\n    pass" },
    { op: "delete", symbol: "Store.size" },
  );
  expect(replaced.warnings).toEqual([
    { kind: "unchecked", file: "store.py", message: expect.stringContaining("not its types") },
  ]);
  expect(text("store.py").slice(store.indexOf("    # About") + 1)).toBe(
    '    # About load.\n    def fetch(self, key):\n        """Gets\n        it."""\n        return query(\n            """a\n b""",\n        )\n\n\n' +
      "def build() -> Store:\n    return Store()\n\n\ndef other():\n    pass\n",
  );

  const before = text("cache.py");
  const broken = await edit({ op: "replace", symbol: "Cache.fetch", code: "def fetch(self:\n    pass" });
  expect(broken).toMatchObject({ status: "blocked", errors: [{ file: "cache.py" }] });
  expect((await edit({ op: "delete", symbol: "Cache.fetch" })).status).toBe("blocked");
  expect((await edit({ op: "move_file", file: "store.py", to: "lib/store.py" })).reason).toContain(
    "used by app.py, cache.py",
  );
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
    { op: "rename", symbol: "shop/Cart.java#Cart", name: "Basket" },
  );

  expect(result).toMatchObject({ status: "written" });
  expect(text("src/lib.rs")).toBe(
    `/// A point.\npub struct Spot {\n    pub left: i32,\n}\n${uses.replaceAll("Point", "Spot").replace("{ x,", "{ left: x,").replace(".x", ".left")}`,
  );
  expect(text("shop/Basket.java")).toContain("public class Basket {\n  public Basket() {}");
  expect(text("shop/main.kt")).toContain("val cart: Basket = Basket()");
});
