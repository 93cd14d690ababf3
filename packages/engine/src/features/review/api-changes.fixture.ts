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
  "generic-method": [
    "type If<T> = T extends string ? 1 : 2; export declare class Box<T> { private x; m<U>(a: U⟦¦, b?: T⟧): Box<If<U>> }",
    "new lib.Box<1>().m('');",
  ],
  "generic-optional": ["export interface Box<T⟦¦, U = 1⟧> { a: T }", "const a: lib.Box<1> = { a: 1 };"],
  "generic-wider": ["export declare function f<T extends string⟦¦ | number⟧>(a: T): T;", "const a: 'a' = lib.f('a');"],
  constant: ["export const version = '⟦1¦2⟧.0';", "lib.version.length;"],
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
