import { isExportDeclaration, type SourceFile } from "typescript/ast";
import { type Project, TypeFlags } from "typescript/async";
import type { CompilerState } from "../compiler/state.ts";
import type { Checker } from "./checker.ts";

export interface Exports {
  readonly names: ReadonlySet<string>;
  /** Whether it may have others, which the compiler does not see. */
  readonly isOpen: boolean;
}

const computedExports = /\bObject\.(?:assign|definePropert\w+)\(\s*(?:module\.)?exports\b|\bexports\[/;

/** The names that can be imported from some sources. */
export async function exportsOf(
  checker: Checker,
  state: CompilerState,
  files: readonly string[],
): Promise<Map<string, Exports>> {
  const found = await checker.inFiles(state, files, async ({ project }, tree, file) => [
    [file, await exportsIn(project, tree)] as const,
  ]);
  return new Map(found);
}

async function exportsIn(project: Project, tree: SourceFile): Promise<Exports> {
  const { checker } = project;
  const module = await checker.getSymbolOfSourceFile(tree.fileName);
  const listed = module ? await checker.getExportsOfModule(module) : [];
  const whole = [...((await module?.getExports()) ?? [])].find(([name]) => name === "export=")?.[1];
  const type = whole && (await checker.getTypeOfSymbol(whole));
  const properties = type ? await checker.getPropertiesOfType(type) : [];
  const stars = tree.statements.flatMap((one) =>
    isExportDeclaration(one) && !one.exportClause ? (one.moduleSpecifier ?? []) : [],
  );
  const hasUnseenStar = stars.length > 0 && (await checker.getSymbolAtLocation(stars)).includes(undefined);
  const names = new Set([...listed, ...properties].map(({ name }) => name));
  // The compiler drops `exports.a = …` from a module that also assigns `module.exports`.
  const home = (await (await type?.getSymbol())?.valueDeclaration?.resolve(project))?.getSourceFile();
  for (const text of whole ? [tree.text, home?.text ?? ""] : [])
    for (const [, name = ""] of text.matchAll(/^\s*(?:module\.)?exports\.([\w$]+)\s*=/gm)) names.add(name);
  // A CommonJS module is its own default export.
  if (whole || (module && !tree.externalModuleIndicator) || /\bmodule\.exports\b/.test(tree.text)) names.add("default");
  return {
    names,
    isOpen: hasUnseenStar || ((type?.flags ?? 0) & TypeFlags.Any) !== 0 || computedExports.test(tree.text),
  };
}
