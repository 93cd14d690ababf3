import { isExportDeclaration, isImportDeclaration } from "typescript/ast";
import { API } from "typescript/async";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, tsconfig } from "../../../fixtures/repository.ts";
import { checkerEvidence, type ErasureOptions, judgeImport } from "./index.ts";

const library = `export class Service {}
  export interface Shape {}
  export const enum Inlined { A }
  export enum Plain { A }
  export const value = 1;`;

/** For each import and re-export: whether it is kept, and its kept names, each with the line that keeps it. */
async function verdicts(source: string, options: ErasureOptions = {}): Promise<string[]> {
  const root = createRepository({
    "tsconfig.json": tsconfig(options),
    "lib.ts": library,
    "barrel.ts": `export { Inlined } from "./lib";`,
    "a.ts": source,
  });
  const api = new API({ cwd: root });
  onTestFinished(() => api.close());
  const snapshot = await api.createSnapshot({ openProjects: [`${root}/tsconfig.json`] });
  const project = snapshot.getConfiguredProject(`${root}/tsconfig.json`);
  const file = await project?.program.getSourceFile(`${root}/a.ts`);
  if (!project || !file) throw new Error("The compiler did not load a.ts.");
  const evidence = checkerEvidence(project.checker, file);
  const lines: string[] = [];
  for (const statement of file.statements) {
    if (!isImportDeclaration(statement) && !(isExportDeclaration(statement) && statement.moduleSpecifier)) continue;
    const { kept, names } = await judgeImport(statement, evidence, options);
    const lineOf = (end: number): number => source.slice(0, end).split("\n").length;
    const survivors = names
      .filter((name) => name.kept)
      .map(({ imported, use }) => (use ? `${imported}:${lineOf(use.end)}` : imported));
    lines.push([kept ? "kept" : "erased", ...survivors].join(" "));
  }
  return lines;
}

test("a name is kept by its first use as a value", async () => {
  const source = `import { Service, Shape, value, Plain } from "./lib";
    let a: Service & Shape & typeof Plain;
    const shadowed = (value: number) => value + ({ Plain: 1 }).Plain;
    void { value };
    export { Service, Shape };`;
  expect(await verdicts(source)).toEqual(["kept Service:5 value:4"]);
});

test("an imported value is exported although a local type has its name", async () => {
  const source = `import { value } from "./lib";
    type value = 1;
    export { value };`;
  expect(await verdicts(source)).toEqual(["kept value:3"]);
});

const constants = `import { Inlined, Plain } from "./lib";
  import * as direct from "./lib";
  import * as barrel from "./barrel";
  export { Inlined as Again, Shape } from "./lib";
  import { type Service } from "./lib";
  enum Folded { A = Plain.A, B = Inlined.A + direct.Inlined.A + barrel.Inlined.A }`;

test.each<[ErasureOptions, string[]]>([
  [{}, ["erased", "erased", "kept *:6", "erased", "erased"]],
  [{ preserveConstEnums: true }, ["erased", "erased", "kept *:6", "kept Inlined", "erased"]],
  [{ isolatedModules: true }, ["kept Inlined:6 Plain:6", "kept *:6", "kept *:6", "kept Inlined", "erased"]],
  [{ verbatimModuleSyntax: true }, ["kept Inlined:6 Plain:6", "kept *:6", "kept *:6", "kept Inlined Shape", "kept"]],
  [{ importsNotUsedAsValues: "preserve" }, ["kept", "kept", "kept *:6", "kept", "kept"]],
])("constants under %j", async (options, expected) => {
  expect(await verdicts(constants, options)).toEqual(expected);
});

test("decorator metadata keeps a class, and no interface", async () => {
  const source = `import { Service, Shape } from "./lib";
    @Object class A { constructor(a: Service, b: Shape) {} }`;
  expect(await verdicts(source, { experimentalDecorators: true, emitDecoratorMetadata: true })).toEqual([
    "kept Service:2",
  ]);
  expect(await verdicts(source, { experimentalDecorators: true })).toEqual(["erased"]);
});
