import { expect, test } from "vitest";
import { project } from "../../../../../../fixtures/project.ts";

/** Each member whose name starts with `dead` is to be listed, and no other. */
const files = {
  "package.json": { name: "p", private: true, main: "src/main.ts", dependencies: { kit: "1", "@nestjs/common": "11" } },
  "src/main.ts": `import "./plain"; import "./handed"; import "./types"; import "./enums"; import "./nest";
export { Offered, make } from "./public";`,
  "src/plain.ts": `class Cart {
  deadField = 1;
  timer = Number("1");
  static deadStatic() {}
  static create() { return new Cart(0); }
  constructor(readonly given: number) {}
  total() { return this.sum(); }
  private sum() { return 1; }
  // deadMethod is old.
  deadMethod(): void { this.deadHelper(); this.deadMethod(); }
  private deadHelper() {}
  get deadPair() { return 1; }
  set deadPair(_: number) {}
  viaAny() {}
  viaString() {}
  viaPage() {}
  toJSON() {}
}
const carts: Cart[] = [];
carts.push(Cart.create());
function show(cart: Cart) { return cart.total(); }
carts.map((cart) => show(cart));
(globalThis as any).cart.viaAny();
export const action = "viaString";
String(action);
class Other { deadNamesake() {} total() {} }
new Other().total();
class Third { used() {} deadNamesake() {} }
new Third().used();`,
  "page.html": `<button onclick="cart.viaPage()"></button>`,
  "src/handed.ts": `import { Base, register, use } from "kit";
class Plugin { apply() {} private state = 1; private deadPrivate() {} }
const plugins = [new Plugin()];
use({ plugins });
class Listener { start() { use(this); } handle() {} }
new Listener().start();
class Derived extends Base { hook() {} private hidden() {} }
new Derived();
class Dispatcher { run(name: string) { (this as any)[name](); } private first() {} }
new Dispatcher().run("");
class Inner { late() {} }
function pass(inner: Inner) { if (!use(inner)) throw new Error(); }
pass(new Inner());
class Given { called() {} }
use(Given);
@register export class Registered { found() {} }
class Routes { @register route() {} }
new Routes();`,
  "src/types.ts": `interface Shape { area(): number }
class Square implements Shape { area() { return 1; } deadCorner() {} }
class Circle { area() { return 2; } }
new Square(); new Circle();
abstract class Job { abstract work(): void; step() {} }
class Mail extends Job { work() {} step() {} }
new Mail();
class Real { save() {} }
class Fake { save() {} }
const store: Real = new Fake();
store.save();
class Keys { one = 1; }
const key: keyof Keys | undefined = undefined;
String(key);`,
  "src/enums.ts": `enum Level { Low, Counted, High, deadLast }
enum Color { Red = "red", deadGreen = "green", Blue = "blue" }
enum All { A, B }
enum Stored { On, Off }
const names: Partial<Record<Color, string>> = { blue: "" };
String([Level.Low, Level.High, Color.Red, names, Object.values(All), Number("1") as Stored]);`,
  "src/nest.ts": `import { Injectable, Module } from "@nestjs/common";
@Injectable() export class Books { onModuleInit() {} deadShelve() {} }
@Injectable() export class StandIn { answer() {} }
@Module({ providers: [Books, { provide: "x", useClass: StandIn }] }) export class App {}`,
  "src/public.ts": `export class Offered { api() {} protected hook() {} private deadSecret() {} }
class Made { api2() {} }
export function make() { return new Made(); }`,
};

test("a member is listed only where nothing could use it", async () => {
  const repository = await project(files, { experimentalDecorators: true });
  const { members, symbols } = await repository.call("find_unused");
  const declared = Object.values(files).flatMap((text) => [...new Set(String(text).match(/\bdead[A-Z]\w*/g))]);
  expect(members?.map(({ symbol }) => symbol.replace(/.*\./, "")).sort()).toEqual([...declared, "deadNamesake"].sort());
  expect(symbols).toEqual([]);
});
