import { expect, test } from "vitest";
import { brief, project } from "../../../../../fixtures/project.ts";
import { renderResult } from "../../index.ts";

test("every form of call is an edge", async () => {
  const repository = await project(
    {
      "lib.tsx": `export function fn(..._: any[]): any {}
export class Base { constructor() {} get size() { return 1; } set size(_) {} run() {} }
export const View = () => null;`,
      "index.ts": `export { fn as renamed } from "./lib"; export * from "./lib";`,
      "use.tsx": `import { renamed, Base, View } from "./index";
import * as all from "./index";
export class Sub extends Base {
  constructor() { super(); }
  @renamed() decorated() {}
  run() { super.run(); }
}
export const tagged = () => renamed\`text\`;
export const optional = () => all.fn?.();
export function getter(base: Base) { return base.size; }
export function setter(base: Base) { base.size = 2; }
export function render() { return <View />; }
export function build() { return [1].map(() => new Base()); }
export async function lazy() { const { fn } = await import("./lib"); fn(); }
export const Wrapped = all.renamed(() => new Base());
renamed();`,
    },
    { jsx: "preserve", experimentalDecorators: true },
  );
  const callers = async (symbol: string) => brief((await repository.call("trace_callers", { symbol })).callers);
  expect(await callers("lib.tsx#fn")).toEqual([
    "use.tsx 1 resolved @15,16",
    "use.tsx#Sub.decorated 1 resolved @5",
    "use.tsx#lazy 1 resolved @14",
    "use.tsx#optional 1 resolved @9",
    "use.tsx#tagged 1 resolved @8",
  ]);
  const builders = [
    "use.tsx#Sub.constructor 1 resolved @4",
    "use.tsx#Wrapped 1 resolved @15",
    "use.tsx#build 1 resolved @13",
  ];
  expect(await callers("Base")).toEqual(builders);
  expect(await callers("Base.constructor")).toEqual(builders);
  expect(await callers("Base.size")).toEqual(["use.tsx#getter 1 resolved @10", "use.tsx#setter 1 resolved @11"]);
  expect(await callers("View")).toEqual(["use.tsx#render 1 resolved @12"]);
  expect(await callers("Base.run")).toEqual(["use.tsx#Sub.run 1 resolved @6"]);
  expect(await callers("Sub.run")).toEqual([]);
});

const channels = {
  "types.ts": `export interface Channel { send(): void }
export interface Secure extends Channel {}
export type Alias = Secure;`,
  "impl.ts": `import type { Alias, Channel } from "./types";
export class Sms implements Alias { send() { encode(); } }
export class Flash extends Sms { send() {} }
export class Plain { send() {} }
export class Heir extends Plain implements Channel {}
export const memory: Channel = { send() {} };
export class Parcel { send() {} }
const Mixin = <T>(base: T) => base;
export class Mixed extends Mixin(Sms) {}
function encode() {}`,
  "use.ts": `import type { Channel } from "./types";
import { Parcel, Sms } from "./impl";
export function notify(channel: Channel) { channel.send(); }
export function direct() { new Sms().send(); }
export function either(one: Sms | Parcel) { one.send(); }
export function blind(thing: any) { thing.send(); }
export function handOn(sms: Sms) { return [sms.send]; }
export function main() { notify(new Sms()); [1].push(2); (globalThis as any)[1](); }`,
};

test("dispatch is ambiguous, and names the member that it goes through", async () => {
  const repository = await project(channels);
  const sms = await repository.call("trace_callers", { symbol: "Sms.send" });
  expect(brief(sms.callers)).toEqual([
    "use.ts#direct 1 resolved @4",
    "use.ts#either 1 ambiguous via impl.ts#Parcel.send,impl.ts#Sms.send @5",
    "use.ts#notify 1 ambiguous via types.ts#Channel.send @3",
    "use.ts#blind 1 unresolved @6",
  ]);
  expect(sms.totals).toEqual({ resolved: 1, ambiguous: 2, unresolved: 1, external: 0, passed_as_value: 1 });
  expect(sms.passed_as_value).toMatchObject([{ symbol: "use.ts#handOn", line: 7 }]);
  for (const symbol of ["Plain.send", "memory.send", "Flash.send"]) {
    const { callers } = await repository.call("trace_callers", { symbol });
    expect(brief(callers), symbol).toContain("use.ts#notify 1 ambiguous via types.ts#Channel.send @3");
  }
  const parcel = await repository.call("trace_callers", { symbol: "Parcel.send" });
  expect(parcel.callers?.map(({ symbol }) => symbol)).toEqual(["use.ts#either", "use.ts#blind"]);
  const deep = await repository.call("trace_callers", { symbol: "encode", depth: 0 });
  expect(brief(deep.callers)).toContain("use.ts#main 3 ambiguous @8");
});

test("callees tell resolved, dispatched, unresolved and library calls apart", async () => {
  const repository = await project({ ...channels, "stack.ts": "export class Stack { push() {} }" });
  const { callees } = await repository.call("trace_callees", { symbol: "main", depth: 2 });
  expect(brief(callees)).toEqual([
    "impl.ts#Sms 1 resolved @8",
    "use.ts#notify 1 resolved @8",
    "types.ts#Channel.send 2 resolved @3",
    ...["Flash", "Plain", "Sms", "memory"].map(
      (owner) => `impl.ts#${owner}.send 2 ambiguous via types.ts#Channel.send @3`,
    ),
    "(globalThis as any)[1] 1 unresolved @8",
    "push 1 external @8",
  ]);
  expect((await repository.call("trace_callers", { symbol: "Stack.push" })).callers).toEqual([]);
});

test("a chain is the shortest one, and a no is proved", async () => {
  const repository = await project(channels);
  const yes = await repository.call("trace_callees", { symbol: "main", to: "encode" });
  expect(yes.hops?.map(({ to, line, resolution }) => `${to} ${line} ${resolution}`)).toEqual([
    "use.ts#notify 8 resolved",
    "impl.ts#Sms.send 3 ambiguous",
    "impl.ts#encode 2 resolved",
  ]);
  const no = await repository.call("trace_callees", { symbol: "main", to: "Parcel.send" });
  expect(no).toMatchObject({ found: false, hops: [], files_searched: 3 });
  expect(no.notes[0]).toMatch(/exhaustive.*1 unresolved call/);
  expect(await repository.call("trace_callees", { symbol: "main", to: "nowhere" })).toMatchObject({
    symbol_indexed: false,
  });
});

test("recursion ends, and each symbol is listed once at its least depth", async () => {
  const repository = await project({
    "a.ts": "export function a() { b(); a(); }\nfunction b() { c(); }\nfunction c() { a(); b(); }",
  });
  expect(brief((await repository.call("trace_callers", { symbol: "a", depth: 0 })).callers)).toEqual([
    "a.ts#a 1 resolved @1",
    "a.ts#c 1 resolved @3",
    "a.ts#b 2 resolved @2",
  ]);
  expect((await repository.call("trace_callees", { symbol: "a", depth: 0 })).total).toBe(3);
});

test("implementations are found through aliases, subclasses, inherited members, literals and mixins", async () => {
  const repository = await project(channels);
  const names = async (symbol: string) =>
    (await repository.call("find_implementations", { symbol })).implementations
      ?.map(({ symbol, resolution }) => `${symbol} ${resolution}`)
      .sort();
  expect(await names("Channel")).toEqual([
    "impl.ts#Flash resolved",
    "impl.ts#Heir resolved",
    "impl.ts#Mixed ambiguous",
    "impl.ts#Sms resolved",
    "impl.ts#memory resolved",
  ]);
  expect(await names("Channel.send")).toEqual(
    ["Flash", "Plain", "Sms", "memory"].map((owner) => `impl.ts#${owner}.send resolved`),
  );
  expect(await names("Sms.send")).toEqual(["impl.ts#Flash.send resolved"]);
  expect((await repository.call("find_implementations", { symbol: "Parcel" })).notes[0]).toContain("exhaustive");
});

test("a hub with thousands of callers is summed up within the limit, with the way to page", async () => {
  const callers = (folder: number) =>
    Array.from({ length: 500 }, (_, n) => `export function f${n}() { hub(${folder}); }`).join("\n");
  const files = Object.fromEntries(
    [0, 1, 2, 3, 4, 5].map((n) => [`part${n}/calls.ts`, `import { hub } from "../hub";\n${callers(n)}`]),
  );
  const repository = await project({ "hub.ts": "export function hub(_: number) {}", ...files });
  const result = await repository.call("trace_callers", { symbol: "hub" });
  const text = renderResult("trace_callers", { symbol: "hub" }, result);
  expect(text.length).toBeLessThan(8000);
  expect(text).toMatch(/3,000 callers.*\nMost are in part0 \(500\)[\s\S]*more: offset: \d+/);
  expect((await repository.call("trace_callers", { symbol: "hub", offset: 2990 })).callers).toHaveLength(10);
});

test("a class without a constructor runs its base's initialisers and constructor", async () => {
  const repository = await project({
    "a.ts": `function seed() {}
class Root { constructor() {} }
class Base extends Root { field = seed(); }
class Leaf extends Base {}
export function make() { new Leaf(); }`,
  });
  for (const to of ["seed", "Root.constructor"])
    expect((await repository.call("trace_callees", { symbol: "make", to })).found, to).toBe(true);
  const { callers } = await repository.call("trace_callers", { symbol: "seed", depth: 0 });
  expect(brief(callers)).toEqual(["a.ts#Base 1 resolved @3", "a.ts#make 2 resolved @5"]);
});

test("a property of an interface may run a getter, and a static call that names its class is not dispatched", async () => {
  const repository = await project({
    "a.ts": `interface Sized { size: number }
class A implements Sized { get size() { return 1; } static of() {} static make() { this.of(); } }
class B extends A { static of() {} }
export function use(it: Sized) { A.of(); return it.size; }`,
  });
  expect(brief((await repository.call("trace_callees", { symbol: "use" })).callees)).toEqual([
    "a.ts#A.of 1 resolved @4",
    "a.ts#A.size 1 ambiguous via a.ts#Sized.size @4",
  ]);
  expect(brief((await repository.call("trace_callers", { symbol: "B.of" })).callers)).toEqual([
    "a.ts#A.make 1 ambiguous via a.ts#A.of @2",
  ]);
});

test("a class without a name implements an interface under the name of its holder", async () => {
  const repository = await project({
    "a.ts":
      "interface Job { run(): void }\nexport function makeJob() { return new (class implements Job { run() {} })(); }",
  });
  const { implementations } = await repository.call("find_implementations", { symbol: "Job" });
  expect(implementations?.map(({ symbol }) => symbol)).toEqual(["a.ts#makeJob"]);
});
