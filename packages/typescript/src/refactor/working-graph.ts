import type { ErasureOptions } from "@rie/erasure";
import { type ImportFact, ImportGraph, isComponentFile, isJsFile, type Load, memoizeWeak } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import type { CompilerState } from "../compiler/state.ts";
import type { LanguageService } from "../language-service.ts";
import type { FileSyntax, ImportSyntax } from "../syntax/file-syntax.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";
import { locate } from "./move/locate.ts";
import { isValueUse } from "./move-symbol/module.ts";
import { textIn } from "./sources-matching.ts";
import { keepsImports, optionsOf } from "./specifiers/aliases.ts";

const factsByTree = memoizeWeak((_: LanguageService) => new WeakMap<SourceFile, readonly ImportFact[]>());

/**
 * The imports of a state that is not on disk, with no program loaded. Syntax tells which imports of its changed files
 * run, so one that only passes on a type may count although it is erased.
 */
export async function workingGraph(service: LanguageService, state: CompilerState): Promise<ImportGraph> {
  const known = factsByTree(service);
  const isSound = (facts: readonly ImportFact[] | undefined): facts is readonly ImportFact[] =>
    facts?.every(({ target }) => target.kind !== "source" || state.files.has(target.file)) === true;
  const imports = new Map<string, readonly ImportFact[]>();
  const unread: { file: string; tree: SourceFile; syntax: FileSyntax }[] = [];
  for (const file of state.files.keys()) {
    const stored = state.unsaved?.has(file) ? undefined : service.importsOf(file);
    const tree = isSound(stored) ? undefined : await service.parse(file, textIn(state, file));
    const facts = tree ? known.get(tree) : stored;
    if (isSound(facts)) imports.set(file, facts);
    else if (tree) unread.push({ file, tree, syntax: readTypeScript(tree, file) });
  }
  const questions = unread.map(
    ({ file, syntax }) => [file, syntax.imports.flatMap((one) => one.specifier?.text ?? [])] as const,
  );
  const isAt = await locate(service, state, new Map(questions));
  for (const { file, tree, syntax } of unread) {
    const facts = syntax.imports.flatMap((one): ImportFact[] => {
      const { form, line, statement, names, exposure, exported } = one;
      const specifier = one.specifier?.text;
      if (specifier === undefined) return [];
      const { imported, required } = isAt(file, specifier);
      const found = (form === "require" ? required : imported) ?? imported ?? required ?? "";
      const target = state.files.has(found)
        ? ({ kind: "source", file: found } as const)
        : ({ kind: "package", name: specifier, installed: found !== "" } as const);
      const load = loadOf(one, syntax, file, optionsOf(state, file));
      const runtime_names = load === "erased" ? [] : names;
      return [{ from: file, load, line, statement, names, runtime_names, specifier, form, target, exposure, exported }];
    });
    known.set(tree, facts);
    imports.set(file, facts);
  }
  return new ImportGraph(imports);
}

function loadOf(one: ImportSyntax, { bindings }: FileSyntax, file: string, options: Record<string, unknown>): Load {
  if (one.form === "dynamic" || one.form === "require")
    return one.form === "dynamic" || one.inFunction ? "lazy" : "runtime";
  if (one.form === "import-type" || /^(?:(?:im|ex)port type[ {*](?!from )|@import)/.test(one.statement))
    return "erased";
  const own = [...bindings.values()].filter(({ from }) => from === one);
  if (own.length === 0 || isJsFile(file) || keepsImports(options)) return "runtime";
  const runs = own.some(
    ({ typeOnly, uses }) =>
      !typeOnly &&
      (one.form === "export" ||
        isComponentFile(file) ||
        uses.some((use) => isValueUse(use, options as ErasureOptions))),
  );
  return runs ? "runtime" : "erased";
}
