/** `⟦old¦new⟧` marks what changes. A user's code sees the library as `lib`, and compiles with the old version. */
export type Case = readonly [library: string, user: string];

const takes = "export function take(options: Options): void {}";
const gives = "export declare function give(): Result;";

/** The user's code stops compiling. */
export const breaking: Record<string, Case> = {
  "removed-export": ["⟦export ¦⟧function f() {} export {};", "lib.f();"],
  "required-parameter": ["export function f(a: string⟦¦, b: number⟧) {}", "lib.f('');"],
  "removed-parameter": ["export function f(a: string⟦, b?: number¦⟧) {}", "lib.f('', 1);"],
  "no-longer-optional": ["export function f(a⟦?¦⟧: any) {}", "lib.f();"],
  "narrower-parameter": ["export function f(a: string⟦ | number¦⟧) {}", "lib.f(1);"],
  "any-parameter": ["export function f(a: ⟦any¦string⟧) {}", "lib.f(1);"],
  "wider-result": ["export declare function f(): string⟦¦ | undefined⟧;", "lib.f().length;"],
  "inferred-result": ["const g = () => ⟦'a'¦1⟧; export function f() { return g(); }", "lib.f().length;"],
  "now-async": ["export ⟦¦async ⟧function f() { return 1; }", "lib.f().toFixed();"],
  "lost-guard": [
    "export declare function f(a: unknown): ⟦a is string¦boolean⟧;",
    "(a: unknown) => lib.f(a) && a.length;",
  ],
  "lost-overload": [
    "export declare function f(a: string): 1; ⟦export declare function f(a: number): 2;¦⟧",
    "lib.f(1);",
  ],
  "rest-to-fixed": ["export function f(⟦...a: number[]¦a?: number⟧) {}", "lib.f(1, 2);"],
  "input-required": [`export interface Options { a: string⟦¦; b: number⟧ } ${takes}`, "lib.take({ a: '' });"],
  "input-lost-optional": [
    `export interface Options { a: string⟦; b?: number¦⟧ } ${takes}`,
    "lib.take({ a: '', b: 1 });",
  ],
  "input-nested": [`export interface Options { a: { b?: 1⟦; c?: 1¦⟧ }[] } ${takes}`, "lib.take({ a: [{ c: 1 }] });"],
  "input-union": [`export type Options = 'a' | 'b'⟦ | 'c'¦⟧; ${takes}`, "lib.take('c');"],
  "input-unexported": [`interface Options { a⟦?¦⟧: string } ${takes}`, "lib.take({});"],
  "input-inherited": [
    `interface Base { a?: 1⟦¦; b: 1⟧ } export interface Options extends Base {} ${takes}`,
    "lib.take({});",
  ],
  "input-picked": [
    `type All = { a?: 1; b: 1 }; export type Options = Pick<All, 'a'⟦¦ | 'b'⟧>; ${takes}`,
    "lib.take({});",
  ],
  "output-optional": [`export interface Result { a⟦¦?⟧: string } ${gives}`, "lib.give().a.length;"],
  "output-lost-optional": [`export interface Result { a: 1⟦; b?: 1¦⟧ } ${gives}`, "lib.give().b;"],
  "output-union": [`export type Result = 'a' | 'b'⟦¦ | 'c'⟧; ${gives}`, "const a: 'a' | 'b' = lib.give();"],
  "output-promised": ["export declare function f(): Promise<{ a: 1⟦; b?: 1¦⟧ }>;", "lib.f().then(({ b }) => b);"],
  "output-readonly": [`export interface Result { ⟦¦readonly ⟧a: number } ${gives}`, "lib.give().a = 1;"],
  "output-readonly-array": ["export declare function f(): ⟦¦readonly ⟧string[];", "lib.f().push('');"],
  "both-ways": [
    "export interface State { a: 1⟦¦; b: 1⟧ } export declare function step(state: State): State;",
    "lib.step({ a: 1 });",
  ],
  "callback-argument": [
    "export interface Event { a: string⟦¦ | null⟧ } export function on(listener: (event: Event) => void) {}",
    "lib.on((event) => event.a.length);",
  ],
  "callback-result": [
    "export interface Reply { a: 1⟦¦; b: 1⟧ } type Maker<T> = () => T; export function on(make: Maker<Reply>) {}",
    "lib.on(() => ({ a: 1 }));",
  ],
  "unused-interface": ["export interface Plugin { a(): void⟦¦; b(): void⟧ }", "const a: lib.Plugin = { a() {} };"],
  "method-parameter": ["export class C { private x = 1; m(a: string⟦ | number¦⟧) {} }", "new lib.C().m(1);"],
  "now-private": ["export class C { ⟦¦private ⟧m() {} }", "new lib.C().m();"],
  "now-protected": ["export class C { ⟦¦protected ⟧m() {} }", "new lib.C().m();"],
  "lost-protected": ["export class C { ⟦protected m() {}¦⟧ }", "class D extends lib.C { n() { this.m(); } }"],
  "constructor-parameter": ["export class C { ⟦¦constructor(a: number) {}⟧ }", "new lib.C();"],
  "private-constructor": ["export class C { ⟦¦private ⟧constructor() {} }", "new lib.C();"],
  "now-abstract": ["export ⟦¦abstract ⟧class C {}", "new lib.C();"],
  "abstract-member": ["export abstract class C { ⟦¦abstract m(): void⟧ }", "class D extends lib.C {}"],
  "lost-static": ["export class C { ⟦static ¦⟧m() {} }", "lib.C.m();"],
  "lost-setter": ["export class C { get a() { return 1; } ⟦set a(a: number) {}¦⟧ }", "new lib.C().a = 1;"],
  "narrower-field": ["export class C { a: string⟦ | null¦⟧ = '' }", "new lib.C().a = null;"],
  "lost-base": ["class B { m() {} } export class C ⟦extends B ¦⟧{}", "new lib.C().m();"],
  "generic-bound": ["export declare function f<T⟦¦ extends string⟧>(a: T): T;", "lib.f(1);"],
  "generic-result": [
    "export class Box<T> { map<U>(f: (a: T) => U): U⟦¦[]⟧ { throw 1; } }",
    "new lib.Box().map(Number).toFixed();",
  ],
  "generic-argument": ["export interface Box<T⟦¦, U⟧> { a: T }", "type A = lib.Box<1>;"],
  "generic-default": ["export interface Box<T = ⟦any¦unknown⟧> { a: T }", "(box: lib.Box) => box.a.b;"],
  "enum-member": ["export enum E { A⟦, B¦⟧ }", "lib.E.B;"],
  "enum-output": [
    "export enum Result { A, B⟦¦, C⟧ } export declare function give(): Result;",
    "({ 0: 1, 1: 1 })[lib.give()];",
  ],
  "namespace-member": ["export namespace N { export const a = 1; ⟦export ¦⟧const b = 1; }", "lib.N.b;"],
  "namespace-function": ["export namespace N { export function f(⟦¦a: 1⟧) {} }", "lib.N.f();"],
  "default-export": ["export default function (⟦¦a: 1⟧) {}", "lib.default();"],
  "type-only": ["class C {} export ⟦¦type ⟧{ C };", "new lib.C();"],
  "object-constant": ["export const limits = { a: 1⟦, b: 2¦⟧ };", "lib.limits.b;"],
  "index-signature": [`export interface Result { a: 1⟦; [key: string]: 1¦⟧ } ${gives}`, "lib.give().b;"],
  "union-variant": [
    `export type Options = { kind: 'a'⟦; x?: 1¦⟧ } | { kind: 'b'⟦¦; y?: 1⟧ }; ${takes}`,
    "lib.take({ kind: 'a', x: 1 });",
  ],
  "map-key-narrower-out": ["export declare function f(): Map<string⟦ | number¦⟧, 1>;", "lib.f().get(1);"],
  "generator-next": ["export declare function f(): Generator<number, void, string⟦ | number¦⟧>;", "lib.f().next(1);"],
  "required-in": ["interface O { a?: 1⟦¦; b?: 1⟧ } export function f(a: Required<O>) {}", "lib.f({a:1});"],
  "this-parameter": ["export function f(⟦¦this: { a: 1 }⟧) {}", "const { f } = lib; f();"],
  "callback-void-to-union": ["export function f(g: () => void⟦¦ | Promise<void>⟧) {}", "lib.f(() => [1].push(1));"],
  "overload-order": [
    "⟦export declare function f(a: string): 1; export declare function f(a: unknown): 2;¦export declare function f(a: unknown): 2; export declare function f(a: string): 1;⟧",
    "const a: 1 = lib.f('');",
  ],
  "overload-shadow": [
    "⟦¦export declare function f(a: unknown): 2;⟧ export declare function f(a: string): 1;",
    "const a: 1 = lib.f('');",
  ],
  "setter-narrower": [
    "export class C { get a(): string { return ''; } set a(a: string⟦ | number¦⟧) {} }",
    "new lib.C().a = 1;",
  ],
  "fluent-this": [
    "export class C { m(): ⟦this¦C⟧ { return this; } }",
    "class D extends lib.C { n() {} } new D().m().n();",
  ],
  "const-type-parameter": ["export declare function f<⟦¦const ⟧T>(a: T): T;", "lib.f([1]).push(2);"],
  "weak-type": ["export function f(o: ⟦object¦{ a?: 1 }⟧) {}", "lib.f({ b: 1 });"],
  "partial-and-plain": [
    "export interface O { a: 1⟦¦; b: 1⟧ } export function f(o: Partial<O>) {} export function g(o: O) {}",
    "lib.g({a:1});",
  ],
  "partial-nested": [
    "export interface I { a: 1⟦¦; b: 1⟧ } export interface O { i: I } export function f(o: Partial<O>) {}",
    "lib.f({i:{a:1}});",
  ],
  "emit-payload": [
    "export interface E { a: { x: 1⟦¦; y: 1⟧ } } export function emit<K extends keyof E>(k: K, e: E[K]) {}",
    "lib.emit('a', {x:1});",
  ],
  "keyof-out": [
    "export interface E { a: 1⟦¦; b?: 2⟧ } export declare function f(): keyof E;",
    "const a: 'a' = lib.f();",
  ],
  "const-object-out": [
    "export const K = { A: 'a'⟦¦, B: 'b'⟧ } as const; export type K = (typeof K)[keyof typeof K]; export declare function f(): K;",
    "const a: 'a' = lib.f();",
  ],
  "const-list-shrinks": [
    "const ks = ['a'⟦, 'b'¦⟧] as const; export function f(k: (typeof ks)[number]) {}",
    "lib.f('b');",
  ],
  "mapped-in": [
    "export interface O { a: 1⟦¦; b: 1⟧ } export declare function f(h: { [K in keyof O]: (v: O[K]) => void }): void;",
    "lib.f({ a() {} });",
  ],
  "picked-required": [
    "export interface O { a⟦?¦⟧: 1; b: 1 } export declare function f(h: Pick<O, 'a'>): void;",
    "lib.f({});",
  ],
  "omit-other-key": [
    "export interface O { id: 1; a: 1⟦¦; at: 1⟧ } export function f(o: Omit<O, 'id'⟦¦ | 'at'⟧>) {} export function g(o: Omit<O, 'id'>) {}",
    "lib.g({ a: 1 });",
  ],
};

/** The API changes, and the user's code still compiles. */
export const compatible: Record<string, Case> = {
  "added-export": ["export function f() {} ⟦¦export function g() {}⟧", "lib.f();"],
  "optional-parameter": ["export function f(a: string⟦¦, b = 1⟧) {}", "lib.f('');"],
  "wider-parameter": ["export function f(a: string⟦¦ | number⟧) {}", "lib.f('');"],
  "readonly-parameter": ["export function f(a: ⟦¦readonly ⟧string[]) {}", "lib.f(['']);"],
  "narrower-result": ["export declare function f(): string⟦ | undefined¦⟧;", "lib.f()?.length;"],
  "first-result": ["export function f() { ⟦¦return 1;⟧ }", "lib.f();"],
  "added-overload": [
    "export declare function f(a: string): 1; ⟦¦export declare function f(a: number): 2;⟧",
    "const a: 1 = lib.f('');",
  ],
  "joined-overloads": [
    "⟦export declare function f(a: string): 1; export declare function f(a: number): 1;¦export declare function f(a: string | number): 1;⟧",
    "lib.f(''); lib.f(1);",
  ],
  "input-optional": [`export interface Options { a: string⟦¦; b?: number⟧ } ${takes}`, "lib.take({ a: '' });"],
  "input-relaxed": [`export interface Options { a⟦¦?⟧: string } ${takes}`, "lib.take({ a: '' });"],
  "input-wider": [`export type Options = 'a' | 'b'⟦¦ | 'c'⟧; ${takes}`, "lib.take('a');"],
  "input-enum": [`export enum Options { A⟦¦, B⟧ } ${takes}`, "lib.take(lib.Options.A);"],
  "output-member": [`export interface Result { a: 1⟦¦; b: 1⟧ } ${gives}`, "lib.give().a;"],
  "output-required": [`export interface Result { a⟦?¦⟧: string } ${gives}`, "lib.give().a?.length;"],
  "output-narrower": [`export type Result = 'a' | 'b'⟦ | 'c'¦⟧; ${gives}`, "const a: 'a' | 'b' | 'c' = lib.give();"],
  "callback-member": [
    "export interface Event { a: 1⟦¦; b: 1⟧ } type Listener<T> = (event: T) => void; export function on(f: Listener<Event>) {}",
    "lib.on((event) => event.a);",
  ],
  "callback-parameter": [
    "export function each(f: (a: string⟦¦, at: number⟧) => void) {}",
    "lib.each((a) => a.length);",
  ],
  "class-method": [
    "export class C { #x = 1; private y = 1; m(): this { return this; } ⟦¦n() {}⟧ } export function use(c: C) {}",
    "lib.use(new lib.C().m());",
  ],
  "class-as-interface": [
    "export interface C { a: 1⟦¦; m(): void⟧ } export declare const C: new () => C; export function use(c: C) {}",
    "lib.use(new lib.C());",
  ],
  "generic-method": [
    "type If<T> = T extends string ? 1 : 2; export declare class Box<T> { private x; m<U>(a: U⟦¦, b?: T⟧): Box<If<U>> }",
    "new lib.Box<1>().m('');",
  ],
  "generic-optional": ["export interface Box<T⟦¦, U = 1⟧> { a: T }", "const a: lib.Box<1> = { a: 1 };"],
  "generic-wider": ["export declare function f<T extends string⟦¦ | number⟧>(a: T): T;", "const a: 'a' = lib.f('a');"],
  constant: ["export const version = '⟦1¦2⟧.0';", "lib.version.length;"],
  "partial-base": [
    "export interface B { a: 1⟦¦; b: 1⟧ } export interface O extends B { c: 1 } export function f(o?: Partial<O>) {} export declare const defaults: O;",
    "lib.f({a:1});",
  ],
  "partial-omit-alias": [
    "export interface O { id: 1; a: 1⟦¦; b: 1⟧ } export type Patch = Partial<Omit<O, 'id'>>; export declare function f(o: Patch): O;",
    "lib.f({a:1}).id;",
  ],
  "partial-pick-mix": [
    "export interface O { id: 1; a: 1⟦¦; b: 1⟧ } export function f(o: Partial<O> & Pick<O, 'id'>) {}",
    "lib.f({id:1});",
  ],
  "deep-partial": [
    "export type Deep<T> = { [K in keyof T]?: Deep<T[K]> }; export interface O { a: 1⟦¦; b: 1⟧ } export declare function f(o: Deep<O>): O;",
    "lib.f({a:1});",
  ],
  "resolved-options": [
    "export interface O { a?: 1⟦¦; b?: 1⟧ } export declare function f(o: O): Required<O>;",
    "lib.f({}).a;",
  ],
  "emit-added": [
    "export interface E { a: 1⟦¦; b: 2⟧ } export function emit<K extends keyof E>(k: K, e: E[K]) {}",
    "lib.emit('a', 1);",
  ],
  "const-object-grows": [
    "export const Kind = { A: 'a'⟦¦, B: 'b'⟧ } as const; export type Kind = (typeof Kind)[keyof typeof Kind]; export function f(k: Kind) {}",
    "lib.f(lib.Kind.A);",
  ],
  "const-list-in": ["const ks = ['a'⟦¦, 'b'⟧] as const; export function f(k: (typeof ks)[number]) {}", "lib.f('a');"],
  "specific-overload": [
    "⟦¦export declare function f(a: 'x'): 'y';⟧\nexport declare function f(a: string): string;",
    "const a: string = lib.f('x');",
  ],
  "this-in-callback": ["export function f(g: (⟦¦this: { a: 1 }⟧) => void) {}", "lib.f(function () {});"],
  "setter-wider": [
    "export class C { get a(): string { return ''; } set a(a: string⟦¦ | number⟧) {} }",
    "new lib.C().a = '';",
  ],
  "mapped-out": [
    "export interface O { a: 1⟦¦; b: 1⟧ } export declare function f(): { [K in keyof O]: () => O[K] };",
    "lib.f().a();",
  ],
  "omit-new-key": [
    "export interface O { id: 1; a: 1⟦¦; at: 1⟧ } export type Draft = Omit<O, 'id'⟦¦ | 'at'⟧>; export declare function f(o: Draft): O;",
    "lib.f({ a: 1 });",
  ],
};

/** The source changes, and the API does not. */
export const same: Record<string, Case> = {
  body: ["export function f() { return ⟦1¦2⟧; }", "lib.f();"],
  "parameter-name": ["export function f(⟦a¦b⟧: string) {}", "lib.f('');"],
  "type-parameter-name": ["export declare function f⟦<T>(a: T): T[]¦<U>(a: U): Array<U>⟧;", "lib.f(1);"],
  "private-member": ["export class C { ⟦private a = 1¦#b = ''⟧; m(): Promise<this> { throw 1; } }", "new lib.C().m();"],
  "to-arrow": ["export ⟦function f(a: 1) {}¦const f = (a: 1) => {};⟧", "lib.f(1);"],
  "to-alias": [`export ⟦interface Options¦type Options =⟧ { a: 1 }; ${takes}`, "lib.take({ a: 1 });"],
  "renamed-inside": ["interface ⟦A¦B⟧ { a: 1 } export function f(a: ⟦A¦B⟧) {}", "lib.f({ a: 1 });"],
  "renamed-behind": [
    "class ⟦A¦B⟧ { private a = 1 } export { ⟦A¦B⟧ as C }; export function f(a: ⟦A¦B⟧) {}",
    "lib.f(new lib.C());",
  ],
  "to-base": ["⟦export class C { m() {} }¦class B { m() {} } export class C extends B {}⟧", "new lib.C().m();"],
  "union-order": ["export type T = ⟦'a' | 'b'¦'b' | 'a'⟧;", "const a: lib.T = 'a';"],
  comment: ["/** ⟦One¦Two⟧ */ export interface I { /** ⟦a¦b⟧ */ a: 1 }", "const a: lib.I = { a: 1 };"],
};
