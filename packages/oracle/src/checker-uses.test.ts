import { expect, test } from "vitest";
import { cases, layOutCase } from "../../../fixtures/cases.ts";
import { createRepository, type Files, tsconfig } from "../../../fixtures/repository.ts";
import { checkerUses, OracleError } from "./index.ts";

/** The uses in `main.*`, one a line: `line name role → file:line name kind`. */
function usesInMain(files: Files): string[] {
  const config = tsconfig({ lib: ["es5"], jsx: "preserve", allowJs: true, experimentalDecorators: true });
  return checkerUses(createRepository({ "tsconfig.json": config, ...files }))
    .filter(({ file }) => file.startsWith("main."))
    .map(({ line, name, role, contextual, declarations }) => {
      const targets = declarations.map((to) => `${to.file}:${to.line} ${to.name} ${to.kind}`);
      return `${line} ${name} ${contextual ? "contextual" : role} → ${targets.join(", ")}`;
    });
}

test.each(cases.filter((one) => one.expect.references))("references in $name", (one) => {
  const uses = checkerUses(layOutCase(one)).filter(({ role }) => role !== "import" && role !== "export");
  for (const { symbol, file, lines } of one.expect.references ?? []) {
    const name = symbol.split(".").at(-1);
    // Without owners, same-named symbols of a file are told apart by where they are declared.
    const byLine = new Map<number, Set<string>>();
    for (const use of uses.filter(({ contextual }) => !contextual)) {
      for (const { line } of use.declarations.filter((to) => to.file === file && to.name === name)) {
        byLine.set(line, (byLine.get(line) ?? new Set()).add(`${use.file}:${use.line}`));
      }
    }
    const found = [...byLine.values()].map((sites) => [...sites].sort());
    expect(found.length === 0 ? [[]] : found).toContainEqual(lines.toSorted());
  }
});

test("aliases are followed to the end, and a specifier is one use", () => {
  expect(
    usesInMain({
      "lib.ts": "export function run() {}\nexport default class {}",
      "relay.ts": 'export { run as go } from "./lib";',
      "main.ts": `import { go as start } from "./relay";
        import Box from "./lib";
        import * as lib from "./lib";
        export { start as begin };
        export default Box;
        lib.run();`,
    }),
  ).toEqual([
    "1 go import → lib.ts:1 run FunctionDeclaration",
    "2 Box import → lib.ts:2 default ClassDeclaration",
    "4 start export → lib.ts:1 run FunctionDeclaration",
    "5 Box export → lib.ts:2 default ClassDeclaration",
    "6 lib other → lib.ts:1 lib.ts SourceFile",
    "6 run call → lib.ts:1 run FunctionDeclaration",
  ]);
});

test("roles are seen through parentheses and assertions of presence", () => {
  expect(
    usesInMain({
      "lib.ts": "declare function f(...args: any[]): any;",
      "main.tsx": `(f!)(f);
        f\`text\`;
        @f class A { #p() { this.#p(); } m() {} }
        new (A)()
          ["m"]();
        function Tag<T>(value: T) { out: for (;;) break out; }
        <Tag></Tag>;`,
    }),
  ).toEqual([
    "1 f call → lib.ts:1 f FunctionDeclaration",
    "1 f other → lib.ts:1 f FunctionDeclaration",
    "2 f call → lib.ts:1 f FunctionDeclaration",
    "3 f call → lib.ts:1 f FunctionDeclaration",
    "3 #p call → main.tsx:3 #p MethodDeclaration",
    "4 A new → main.tsx:3 A ClassDeclaration",
    "5 m call → main.tsx:3 m MethodDeclaration",
    "7 Tag jsx → main.tsx:6 Tag FunctionDeclaration",
  ]);
});

test("destructuring uses the source's property, and a key the expected type's", () => {
  const uses = usesInMain({
    "lib.ts": `interface A { kind: "a"; size: number }
      interface B { kind: "b"; size: string }
      declare const a: A;
      declare function take(value?: A | B): void;
      declare function same<T>(value: T): T;
      declare function View(props: A): any;`,
    "main.tsx": `let { size, kind: k, ...rest } = a;
      take({ kind: "a", size });
      ({ size } = a);
      same({ size: 1 });
      <View kind="a" size={1} />;`,
  });
  expect(uses.filter((use) => !/FunctionDeclaration|VariableDeclaration/.test(use))).toEqual([
    "1 size other → lib.ts:1 size PropertySignature",
    "1 kind other → lib.ts:1 kind PropertySignature",
    "2 kind contextual → lib.ts:1 kind PropertySignature",
    "2 size other → main.tsx:1 size BindingElement",
    "2 size contextual → lib.ts:1 size PropertySignature",
    "3 size other → main.tsx:1 size BindingElement",
    "3 size other → lib.ts:1 size PropertySignature",
    "5 kind contextual → lib.ts:1 kind PropertySignature",
    "5 size contextual → lib.ts:1 size PropertySignature",
  ]);
});

test("JSDoc, declaring assignments and packages give no use", () => {
  expect(
    usesInMain({
      "node_modules/pack/index.d.ts": "export function outside(): void;",
      "main.js": `import { outside } from "pack";
        class A { constructor() { this.size = outside(); } }
        /** @type {A} */
        export const size = new A().size;`,
    }),
  ).toEqual(["4 A new → main.js:2 A ClassDeclaration", "4 size other → main.js:2 size BinaryExpression"]);
});

test("a directory without sources is refused", () => {
  const root = createRepository({ "README.md": "" });
  expect(() => checkerUses(root)).toThrow(OracleError);
});

test("a key of an indexed access type is a use, and a cast does not hide a call", () => {
  const uses = usesInMain({
    "lib.ts": "export interface A { x: 1 }\nexport function run() {}",
    "main.ts": `import { type A, run } from "./lib";\ntype X = A["x"];\n(run as any)();\n(<any>run)();\n(run satisfies unknown)();`,
  });
  expect(uses.slice(3)).toEqual([
    "2 x other → lib.ts:1 x PropertySignature",
    ...[3, 4, 5].map((line) => `${line} run call → lib.ts:2 run FunctionDeclaration`),
  ]);
});

test("a use says when a library declares the name too", () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "main.ts": "export const f = (a: { trim(): void } | string, b: { trim(): void }) => [a.trim(),\nb.trim()];",
  });
  const calls = checkerUses(root).filter(({ role }) => role === "call");
  expect(calls.map(({ alsoExternal }) => alsoExternal)).toEqual([true, undefined]);
});
