import { expect, test } from "vitest";
import { project } from "../../../../../fixtures/project.ts";

// In each sample, an edit puts an `await` in the place of `ONE`. `NAME` stands for a name of the sample's own.
const f = "export function NAME() { return ONE; }\n";
const method = "export class A { NAME() { return ONE; } }\n";

const unsafe: Record<string, string> = {
  negated: `${f}if (!NAME()) throw 1;`,
  interpolated: `${f}export const text = \`\${NAME()}\`;`,
  discarded: `${f}export function g() { NAME(); return 2; }`,
  returnedFromTry: `${f}export async function g() { try { return NAME(); } catch { return 0; } }`,
  passed: `${f}[1].filter(NAME);`,
  stored: `${f}export const all = { NAME };`,
  aliased: `${f}export { NAME as other };`,
  recursive: "export function NAME(n: number): unknown { if (n) NAME(n - 1); return ONE; }",
  filter: "[1].filter(() => ONE);",
  mapped: "[1].map(() => ONE).join();",
  voidCallback: "declare function locked(work: () => void): void;\nlocked(() => { ONE; });",
  executor: "new Promise(() => { ONE; });",
  objectMethod: "declare function use(hooks: object): void;\nuse({ NAME() { ONE; } });",
  override: "class B { NAME(): void {} }\nexport class A extends B { NAME() { ONE; } }",
  implemented: "interface I { NAME(): void }\nexport class A implements I { NAME() { ONE; } }",
  structural: `${method}export const a: { NAME(): void } = new A();`,
  untyped: `${method}export const g = (a: any) => !a.NAME();`,
  serialized: "export class A { toJSON() { return ONE; } }",
  thrower: "function NAME() { if (ONE) throw 1; return Promise.resolve(); }\ntry { NAME(); } catch {}",
  promisedCallback: "[1].filter(() => Promise.resolve(ONE));",
  promisedAnew: "function NAME() { return ONE; }\nif (!NAME()) throw 1;",
  satisfying: "const NAME = (() => ONE) satisfies () => number | Promise<number>;\nif (!NAME()) throw 1;",
  satisfyingMethod: "const a = { NAME() { return ONE; } } satisfies { NAME(): number | Promise<number> };\n!a.NAME();",
  ownRunner: "function it(check: () => unknown) { if (!check()) throw 1; }\nit(() => ONE);",
  page: "export default function NAME() { return ONE; }",
  offered: f,
  passedWhole: f,
  usedElsewhere: f,
};

const safe: Record<string, string> = {
  uncalled: f,
  awaited: `${f}export async function g() { if (!(await NAME())) return NAME(); await Promise.all([NAME()]); }`,
  awaitedElsewhere: f,
  awaitedMethod: `${method}await new A().NAME();\nclass B { NAME() {} }\nnew B().NAME();`,
  promised: "export function NAME() { return Promise.resolve(ONE); }\nexport const all = [NAME];",
  promisedArrow: "const NAME = () => Promise.resolve(ONE);\nexport const all = [NAME];",
  expected: "declare function retry(work: () => number | Promise<number>): void;\nretry(() => ONE);",
  chained: "Promise.resolve().then(() => ONE);",
  combined: "await Promise.all([1].map(() => ONE));",
  tested: 'declare const test: any;\ntest("a", () => { ONE; });',
  main: "function NAME() { ONE; }\nNAME();",
};

test("async is added only where no caller can tell", async () => {
  const samples = Object.entries({ ...unsafe, ...safe });
  const repository = await project({
    ...Object.fromEntries(
      samples.map(([name, code]) => [
        `${name}.ts`,
        `export {};\n${code.replaceAll("NAME", name).replace("ONE", "(+1)")}`,
      ]),
    ),
    "package.json": { name: "a", exports: "./index.ts" },
    "index.ts": 'export * from "./offered";',
    "user.ts": `import * as all from "./passedWhole";
      import { usedElsewhere } from "./usedElsewhere";
      import { awaitedElsewhere } from "./awaitedElsewhere";
      Object.values(all); if (!usedElsewhere()) await awaitedElsewhere();`,
  });
  const statuses: Record<string, string> = {};
  for (const [name] of samples) {
    const code = name === "promisedAnew" ? "Promise.resolve(await 1)" : "await 1";
    const edits = [{ op: "replace_text", file: `${name}.ts`, old: "(+1)", new: code } as const];
    statuses[name] = (await repository.call("edit", { edits, dry_run: true })).status;
  }
  expect(statuses).toEqual(Object.fromEntries(samples.map(([name]) => [name, name in safe ? "valid" : "blocked"])));
});
