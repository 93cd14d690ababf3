import { expect, test } from "vitest";
import type { Edit } from "../../../../../fixtures/edited.ts";
import { expectChanged, unmarked } from "../../../../../fixtures/marked.ts";
import { brief, project } from "../../../../../fixtures/project.ts";

const at = (symbol: string, old: string, name: string): Edit => ({ op: "rename", symbol, old, name });

const names = {
  "a.ts": `export const id = 0;
/** @param «id¦key» Which. */
export function wrap<«T¦Item»>(«id¦key»: «T¦Item», { «size¦size: length» }: { size: number }): «id¦key» is «T¦Item» {
  «all¦outer»: for (const «one¦each» of [{ «id¦id: key» }]) if («one¦each».id) break «all¦outer»;
  return «size¦length» > 0;
}
export { id as «code¦number» };
export default function make() {}`,
  "b.ts": `import «make¦build», { «code¦number», wrap as «pack¦bundle» } from "./a";
import * as «all¦whole» from "./a";
import { «chunk¦chunk as split» } from "lib";
«make¦build»(); «pack¦bundle»(«code¦number», { size: «all¦whole».id }); «chunk¦split»();`,
};

const prototypes = {
  "queue.js": `function Queue() {
  this.«items¦entries» = [];
}
Queue.prototype.«enqueue¦add» = function (item) {
  const self = this;
  self.«items¦entries».push(item);
};
Object.assign(Queue.prototype, { fill() { this.«enqueue¦add»(1); } });
module.exports = Queue;`,
  "app.js": `const Queue = require("./queue");
const jobs = new Queue();
jobs.«enqueue¦add»(1);
function Urgent() { this.inner = new Queue(); }
Urgent.prototype = Object.create(Queue.prototype);
Urgent.prototype.«enqueue¦add» = function (item) { this.inner.«enqueue¦add»(item); Queue.prototype.«enqueue¦add».call(this, item); };
/** @param {Queue} queue */
function drain(queue, other) { other.enqueue(); return queue.«items¦entries»; }
function Stack() {}
Stack.prototype.enqueue = function () {};
new Stack().enqueue();`,
};

test("any name can be renamed by its line", async () => {
  const repository = await project(
    {
      ...unmarked({ ...names, ...prototypes }),
      "node_modules/lib/index.d.ts": "export declare function chunk(): void;",
      "c.ts":
        "export const f = (n: number) => [(n: string) => n, n];\nexport function g(a = 1) { const b = 2; return a + b; }",
    },
    { allowJs: true },
  );
  await expectChanged(repository, names, [
    at("a.ts:3", "id", "key"),
    at("a.ts#wrap", "T", "Item"),
    at("a.ts:5", "size", "length"),
    at("a.ts:4", "all", "outer"),
    at("a.ts:4", "one", "each"),
    at("b.ts:4", "code", "number"),
    at("b.ts:1", "make", "build"),
    at("b.ts:4", "pack", "bundle"),
    at("b.ts:2", "all", "whole"),
    at("b.ts:4", "chunk", "split"),
  ]);
  await expectChanged(repository, prototypes, [
    { op: "rename", symbol: "queue.js#Queue.enqueue", name: "add" },
    at("queue.js:2", "items", "entries"),
  ]);
  const run = (edit: Edit) => repository.call("edit", { edits: [edit], dry_run: true });
  expect((await run(at("c.ts:1", "n", "m"))).candidates).toEqual(["c.ts:1:19", "c.ts:1:35"]);
  expect((await run(at("c.ts:1:35", "n", "m"))).diff).toContain(
    "+export const f = (n: number) => [(m: string) => m, n];",
  );
  expect((await run(at("c.ts:2", "b", "a"))).status).toBe("refused");
  expect((await run(at("c.ts:2", "n", "m"))).reason).toContain("is not written at c.ts:2");
});

test("a call through an object that gathers a function is a call of it", async () => {
  const repository = await project({
    "http.ts": "export function request(url: string) { return url; }",
    "kit.ts": `import { request } from "./http";
export const kit = { request, net: { get: request } };
export function local() { const own = { request }; return own.request(""); }`,
    "orders.ts": `import { kit } from "./kit";
export const load = () => kit.request("/orders");
export const nested = () => kit.net.get("/orders");`,
  });
  expect(brief((await repository.call("trace_callers", { symbol: "http.ts#request" })).callers)).toEqual([
    "kit.ts#local 1 resolved @3",
    "orders.ts#load 1 resolved via kit.ts#kit.request @2",
    "orders.ts#nested 1 resolved via kit.ts#net.get @3",
  ]);
});
