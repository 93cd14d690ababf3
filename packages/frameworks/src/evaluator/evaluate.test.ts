import { expect, test } from "vitest";
import { evaluateConfig } from "./evaluate.ts";
import { configsIn, isUnknown, itemsOf, stringsAt, type Value, valuesAt } from "./value.ts";

function configs(text: string, others: Record<string, string> = {}): Value[] {
  const files: Record<string, string> = { "app/tool.config.ts": text, ...others };
  return configsIn(evaluateConfig("app/tool.config.ts", (file) => files[file]) ?? []);
}

function read(text: string, others?: Record<string, string>): string[] {
  const show = (value: Value): string => (value.kind === "string" ? value.value.replace("/<root>", "") : value.kind);
  return itemsOf(valuesAt(configs(text, others), "a")).map((value) => (isUnknown(value) ? "?" : show(value)));
}

test.each([
  ['const path = require("path"); module.exports = { a: path.resolve(__dirname, "src") };', ["/app/src"]],
  ['import { resolve } from "node:path"; export default { a: resolve("../x") } satisfies C;', ["/x"]],
  ['import { fileURLToPath as f } from "url"; export default { a: f(new URL("./s", import.meta.url)) };', ["/app/s"]],
  ['export default { a: new URL("./s/", import.meta.url).pathname };', ["/app/s/"]],
  ['import { defineConfig as d } from "vite"; export default d(({ m }) => ({ a: m ? "x" : "y" }));', ["x", "y"]],
  ['function at(d) { return __dirname + "/" + d } exports.a = ["p", "q"].map(at);', ["/app/p", "/app/q"]],
  ['const c = { a: ["x"] }; if (process.env.CI) c.a.push("y"); module.exports = withPlugin(c);', ["x", "y"]],
  ['export default { a: [...require("fs").readdirSync("."), "x", process.env.A + "/b"] };', ["?", "x", "?"]],
  ['export default { ...require("preset") };', ["?"]],
  ["const f = () => f() + f(); export default { a: f() };", ["?"]],
  ["export default { a: ", []],
])("%s", (text, expected) => expect(read(text)).toEqual(expected));

test("follows relative imports, and merges configs", () => {
  const text = `import { mergeConfig } from "vite"; import base from "../base"; export default mergeConfig(base, { a: ["y"] });`;
  const others = { "base.js": 'module.exports = require("./b.json");', "b.json": '{ /* x */ "a": ["x"] }' };
  expect(read(text, others)).toEqual(["x", "y"]);
});

test("a string keeps the ranges of its literals", () => {
  const text = `import path from "path"; const dir = "src"; export default { a: path.join(__dirname, dir, 'main.ts') };`;
  const pieces = stringsAt(configs(text), "a")[0]?.literals.map(({ start, end }) => text.slice(start, end));
  expect(pieces).toEqual(["src", "main.ts"]);
});
