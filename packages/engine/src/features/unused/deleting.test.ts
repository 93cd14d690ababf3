import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

test("deleting all that is listed passes, and healing takes away what that leaves behind", async () => {
  const repository = await project(
    {
      "package.json": { name: "p", private: true, main: "src/main.ts" },
      "src/main.ts": `import { Shop, live } from "./barrel";
import "./plain.js";
export { offered } from "./parts";
new Shop(1).open(live());`,
      "src/barrel.ts": `export { dead, live } from "./parts";
export { default as Named, Shop } from "./shop";
export * from "./emptied";
`,
      "src/parts.ts": `import { helper } from "./emptied";
import { noisy, registry } from "./noisy";
import * as shop from "./shop";
const cache = new Map<string, number>();
const started = start();
let written = 0;
function start() { return 1; }
function inner(): unknown { return [helper(), cache, started, shop.default, inner]; }
export function dead() { return [inner(), noisy]; }
export function lastReader() { return written; }
export function live() { written = 1; return 1; }
export const offered = 1;
export const plugin = registry.add("plugin");
export const [first, second] = [1, 2];
function listed() {}
listed.displayName = "listed";
export { listed };
`,
      "src/emptied.ts": "export function helper() {}\n",
      "src/noisy.ts": "export const registry = new Set<string>();\nexport const noisy = 1;\n",
      "src/shop.ts": `import { tax } from "./tax";
export class Shop {
  private rate = 2;
  constructor(private readonly size: number) {}
  open(_: number) {}
  price() { return this.rounded() * tax; }
  area() { return this.size; }
  private rounded() { return this.rate; }
}
function named() {}
export default named;
`,
      "src/tax.ts": "export const tax = 1;\nObject.assign(globalThis, { taxed: true });\n",
      "src/plain.js": `const { kept, dropped } = require("./common.js");
const whole = require("./whole.js");
kept();
exports.spare = () => [dropped(), whole.part];
`,
      "src/common.js": "function kept() {}\nfunction dropped() {}\nmodule.exports = { kept, dropped };\n",
      "src/whole.js": "exports.part = 1;\n",
      "src/old.ts": `import { dead } from "./barrel";\ndead();\n`,
      "tool/__main__.py": "from tool.work import run\n\nif __name__ == '__main__':\n    run()\n",
      "tool/work.py": `from tool.kit import (
    Box,
    idle,
)
from .more import extra


def run():
    box = Box()
    box.fill()


def lost():
    return idle(), extra()
`,
      "tool/kit.py": `import functools
from dataclasses import dataclass

from celery import shared_task


class Box:
    def __len__(self): ...
    def fill(self): ...
    def drain(self): ...


def idle(): ...


@shared_task
def task(): ...


@functools.cache
def cached(): ...


@dataclass
class Row: ...
`,
      "tool/more.py": "print('loaded')\n\n\ndef extra(): ...\n",
    },
    { noUnusedLocals: true, allowJs: true },
  );
  const { files = [], symbols = [], members = [] } = await repository.call("find_unused");
  const listed = [...symbols, ...members].map(({ symbol }) => symbol);
  expect([...files, ...listed]).toMatchInlineSnapshot(`
    [
      "src/old.ts",
      "src/common.js#dropped",
      "src/emptied.ts#helper",
      "src/noisy.ts#noisy",
      "src/parts.ts#dead",
      "src/parts.ts#listed",
      "src/plain.js#spare",
      "src/shop.ts#named",
      "src/tax.ts#tax",
      "src/whole.js#part",
      "tool/kit.py#idle",
      "tool/kit.py#cached",
      "tool/kit.py#Row",
      "tool/more.py#extra",
      "tool/work.py#lost",
      "src/shop.ts#Shop.rate",
      "src/shop.ts#Shop.price",
      "src/shop.ts#Shop.rounded",
      "tool/kit.py#Box.drain",
    ]
  `);
  const edits = [
    ...files.map((file) => ({ op: "delete_file", file }) as const),
    ...listed.map((symbol) => ({ op: "delete", symbol }) as const),
  ];
  const offered = await repository.call("edit", { edits: [{ op: "delete", symbol: "offered" }] });
  expect(offered.status).toBe("blocked");
  expect(await repository.call("edit", { edits })).toMatchObject({ status: "written", errors: [] });
  const texts = ["barrel.ts", "parts.ts", "emptied.ts", "shop.ts", "plain.js", "common.js", "../tool/work.py"].map(
    (file) => `// ${file}\n${fs.readFileSync(path.join(repository.root, "src", file), "utf8")}`,
  );
  expect(texts.join("")).toMatchInlineSnapshot(`
    "// barrel.ts
    export { live } from "./parts";
    export { Shop } from "./shop";
    export * from "./emptied";
    // parts.ts
    import { registry } from "./noisy";
    import "./shop";
    start();
    let written = 0;
    function start() { return 1; }
    export function lastReader() { return written; }
    export function live() { written = 1; return 1; }
    export const offered = 1;
    export const plugin = registry.add("plugin");
    export const [first, second] = [1, 2];
    // emptied.ts
    export {};
    // shop.ts
    import "./tax";
    export class Shop {
      constructor(private readonly size: number) {}
      open(_: number) {}
      area() { return this.size; }
    }
    // plain.js
    const { kept } = require("./common.js");
    kept();
    // common.js
    function kept() {}
    module.exports = { kept };
    // ../tool/work.py
    from tool.kit import (
        Box,
    )
    from . import more


    def run():
        box = Box()
        box.fill()

    "
  `);
});
