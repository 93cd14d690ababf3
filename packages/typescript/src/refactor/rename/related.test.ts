import { expect, test } from "vitest";
import { edited } from "../../../../../fixtures/edited.ts";

/** Each has a type `B` whose `n` is tied to that of `A`, or only looks so. */
const tied: Record<string, string> = {
  assigned: "let x = a; x = b;",
  reversed: "const x: B = a;",
  argument: "take(b);",
  spreadArguments: "const all: [B] = [b]; take(...all);",
  returned: "async function f(): Promise<A> { return b; }",
  yielded: "function* f(): Generator<A> { yield b; }",
  spread: "take({ ...b });",
  merged: "const x = { ...a, ...b };",
  copiedOver: "Object.assign(a, b);",
  nested: "const x = { in: { list: [b] } }; const y: { in: { list: readonly A[] } } = x;",
  generic: "declare const x: Promise<Set<B>>; const y: PromiseLike<Iterable<A>> = x;",
  record: "const x = { b }; const y: Record<string, A> = x;",
  callback: "const f = (x: B) => {}; [a].forEach(f);",
  bound: "declare function f<T extends A>(x: T): void; f(b);",
  boundOfType: "class Box<T extends A> {} let x: Box<B>;",
  variable: "const f = <T extends B>(x: T) => take(x);",
  partial: "declare const x: Required<B>; const y: Partial<Required<A>> = x;",
  arm: "declare const x: B | string; const y: A | string | undefined = x;",
  chosen: "const x = b.k ? a : b;",
  listed: "const x = [a, b];",
  cast: "b as unknown as A;",
  overridden: "interface I { m(x: A): void } class C implements I { m(x: B) {} }",
  props: "const View = (props: A) => null; <View {...b} />;",
  prop: "const View = (props: { a: A }) => null; <View a={b} />;",
  genericProps: "const View = <T extends A>(props: { a: T }) => null; <View a={b} />;",
  child: "const View = (props: { children: A }) => null; <View>{b}</View>;",
  inLiteral: "const x: { list: [{ a: A }] } | { other: 1 } = { list: [{ a: b }] };",
  read: "declare const x: (A & { t: 1 }) | (B & { t: 2 }); x.«n|m»;",
  destructured: "const f = ({ «n|m»: x }: A | B) => x;",
  indexed: 'type X = (A | B)["«n|m»"];',
  picked: 'type X = Pick<A | B, "«n|m»">;',
  omitted: 'declare const x: Omit<A | B, "k">; x.«n|m»;',
  eitherArm: "const x: A | B = { k: 1, «n|m»: 1 };",
  tested: 'declare const x: (A & { t: 1 }) | (B & { t: 2 }); "«n|m»" in x;',
  chained: "take(b); interface C { «n|m»?: number; k: number } const c: C = b;",
  literal: "take(b); const x = { «n|m»: 1, k: 1 }; take(x);",
  provided: "class T { get() { return a; } } [{ provide: T, useValue: { get: () => b } }];",
  providedClass: "declare const T: new () => A, F: new () => B; [{ provide: T, useClass: F }];",
  replaced: "declare const T: new () => A, bed: any; bed.overrideProvider(T).useFactory({ factory: async () => b });",
  injected: 'declare const Inject: any; class U { @Inject("A") a?: A } [{ provide: "A", useValue: b as any }];',
  looped: 'for (const key of ["k", "«n|m»"]) (a as any)[key] = b[key as keyof B];',
  loopedByName: 'const keys = ["«n|m»"]; keys.forEach((key) => [a[key as "k"], b[key as "k"]]);',
  castKey: 'take(b); ["«n|m»"] as (keyof (A & ({ t: 1 } | { t: 2 })))[];',
  guard: 'take(b); const is = (x: object): x is A => "«n|m»" in x;',
};
const apart: Record<string, string> = {
  unrelated: "take(a); b.n;",
  beside: "declare function f(a: A, b: B): void; f(a, b);",
  otherArm: "declare const x: (A & { t: 1 }) | (B & { t: 2 }); const y: (A & { t: 1 | 3 }) | (B & { t: 2 | 4 }) = x;",
  common: "const f = (x: { k: number }) => {}; f(a); f(b);",
  otherKeys: 'for (const key of ["n"]) [(b as any)[key], a];',
  otherToken: "take(a); declare const T: new () => B; [{ provide: T, useValue: b }];",
  copied: "take({ k: b.k, «n|m»: b.n });",
};

const home =
  "export interface A { «n|m»?: number; k: number }\nexport declare const a: A;\nexport function take(a: A) {}";
const side = (text: string, which: string) => text.replace(/«(.*?)\|(.*?)»/g, which);

test("an optional member takes along the members that a value flows between, and no others", async () => {
  const sample = (member: string, code: string) =>
    `import { type A, a, take } from "./a";\ninterface B { ${member}?: number; k: number }\ndeclare const b: B;\n${code}`;
  const files = Object.entries({
    "a.ts": home,
    "jsx.d.ts": "declare namespace JSX { interface ElementChildrenAttribute { children: {} } }",
    "far.ts": "export const far = { «n|m»: 1, k: 1 };",
    "barrel.ts": 'export { take as give } from "./a";\nexport * as all from "./a";',
    "relay.ts": `import { give } from "./barrel";
      const inner = { give };
      export default function relay() { return inner; }`,
    "star.ts": 'export * from "./barrel";\nexport type Taker = typeof import("./a").take;',
    "relayed.ts": 'import relay from "./relay";\nconst x = { «n|m»: 1, k: 1 };\nrelay().give(x);',
    "starred.ts": 'import { all } from "./star";\nconst x = { «n|m»: 1, k: 1 };\nall.take(x);',
    "typed.ts": 'import type { Taker } from "./star";\nconst x = { «n|m»: 1, k: 1 };\n(null as any as Taker)(x);',
    "nameless.ts": 'import { take } from "./a";\nimport { far } from "./far";\ntake(far);',
    ...Object.fromEntries(Object.entries(tied).map(([name, code]) => [`${name}.tsx`, sample("«n|m»", code)])),
    ...Object.fromEntries(Object.entries(apart).map(([name, code]) => [`${name}.tsx`, sample("n", code)])),
  });
  const { result, text, errors } = await edited(
    Object.fromEntries(files.map(([file, code]) => [file, side(code, "$1")])),
    ["A.n", "argument.tsx#B.n"].map((symbol) => ({ op: "rename", symbol, name: "m" })),
    {},
    { jsx: "preserve" },
  );
  expect([result.status, result.reason, errors]).toEqual(["written", undefined, []]);
  expect(files.filter(([file, code]) => text(file) !== side(code, "$2")).map(([file]) => file)).toEqual([]);
});

test("a twin that cannot follow refuses the rename, and a name that is used unchecked blocks it", async () => {
  const { repository } = await edited(
    {
      "a.ts": `interface A { cause?: unknown; key?: 1; old?: 1; k: 1 }
        declare const a: A;
        new Error("", a);
        const keyed: Partial<Record<"key", 1>> = a;
        const own: Partial<Record<keyof A, unknown>> = a;
        const other: { fresh?: 1; k: 1 } = a;`,
      "named.ts": `class Failure extends Error { name = this.constructor.name; }
        export class Missing extends Failure {}
        export class Plain { shown?: 1 }
        export const show = (one: Plain) => ["shown"].map((key) => \`\${key}: \${one[key as "shown"]}\`);
        export function run() {}
        export class Shop { buy() {} sell() {} pay() {} keep() {} }
        export interface Book { id: 1; title: 1 }
        export interface Loan { due: 1; title: 1 }`,
      "shop.test.ts": `declare const vi: any, jasmine: any, use: any;
        use({ buy: vi.fn() }, jasmine.createSpyObj("Shop", ["sell"]), { keep: 1 });
        use(vi.fn().mockReturnValue({ pay: use }));
        use.get("/books/1").expect(200, { id: 1, title: 1 });
        export {};`,
      "reads.ts": `import { Plain, run } from "./named";
        declare const describe: any, error: Error;
        describe("Plain", () => error.name === "Missing" && run.name === "run");`,
    },
    [{ op: "write_file", file: "b.ts", code: "" }],
  );
  const renamed = async (symbol: string, name: string) => {
    const { status, reason } = await repository.call("edit", {
      edits: [{ op: "rename", symbol, name }],
      dry_run: true,
    });
    return reason ?? status;
  };
  expect(await renamed("A.cause", "x")).toContain("lib.es2022.error.d.ts");
  expect(await renamed("A.key", "x")).toMatch(/^At a.ts:4, .* mapped type/);
  expect(await renamed("A.old", "fresh")).toMatch(/^At a.ts:6, .* already has "fresh"/);
  expect(await renamed("A.old", "x")).toBe("valid");
  expect(await renamed("Plain.shown", "x")).toContain("writes it into a text");
  for (const name of ["buy", "sell", "pay"]) expect(await renamed(`Shop.${name}`, "x")).toBe("blocked");
  expect(await renamed("Shop.keep", "x")).toBe("valid");
  expect([await renamed("Book.title", "x"), await renamed("Loan.title", "x")]).toEqual(["blocked", "valid"]);
  expect([await renamed("Missing", "X"), await renamed("run", "x"), await renamed("Plain", "X")]).toEqual([
    "blocked",
    "blocked",
    "valid",
  ]);
});
