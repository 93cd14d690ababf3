import { type ImportStatement, jsxRuntimeImport, judgeImport } from "@rie/erasure";
import type { ImportFact, ImportTarget, Load } from "@rie/model";
import { type ImportDeclaration, type Node, NodeFlags, SyntaxKind } from "typescript/ast";
import { mappingOf, writtenStart } from "../components/mapping.ts";
import type { FileSyntax, ImportSyntax } from "../syntax/file-syntax.ts";
import type { FileResolver } from "./file-resolver.ts";
import type { Resolvers } from "./resolvers.ts";

export async function importFact(
  { view }: Resolvers,
  file: string,
  { lines }: FileSyntax,
  evidence: FileResolver,
  { node, specifier, form, line, statement, names, inFunction, exposure, escapes, exported }: ImportSyntax,
  target: ImportTarget,
): Promise<ImportFact> {
  const fact = (load: Load, kept: readonly string[], use?: Node): ImportFact => {
    const useStart = use && writtenStart(use);
    const useLine = useStart === undefined ? undefined : lines.lineAt(useStart);
    return {
      from: file,
      specifier: specifier?.text ?? "",
      form,
      target:
        load === "erased" && target.kind === "source" && target.types ? { kind: "source", file: target.types } : target,
      load,
      line,
      statement,
      names,
      runtime_names: kept,
      ...(use && useLine
        ? {
            value_use: {
              line: useLine,
              text: lines.excerpt(useLine, (useStart ?? 0) + use.end - use.getStart() - lines.startOf(useLine)),
            },
          }
        : {}),
      exposure,
      ...(escapes ? { escapes } : {}),
      ...(exported.length > 0 ? { exported } : {}),
    };
  };
  if (form === "import-type" || node.flags & NodeFlags.Ambient) return fact("erased", []);
  if (form === "dynamic" || form === "require")
    return fact(form === "dynamic" || inFunction ? "lazy" : "runtime", names);
  // A template that was not read may use any value.
  const isUnread = mappingOf(node.getSourceFile())?.map.unread !== undefined;
  const options = isUnread ? { ...view.erasureOptions, preserveValueImports: true } : view.erasureOptions;
  const verdict = await judgeImport(node as ImportStatement, evidence, options);
  const kept = verdict.names.filter((name) => name.kept);
  const uses = kept.flatMap(({ use }) => use ?? []).sort((a, b) => a.pos - b.pos);
  const isDeferred = (node as ImportDeclaration).importClause?.phaseModifier === SyntaxKind.DeferKeyword;
  const load = isDeferred ? "lazy" : "runtime";
  return fact(
    verdict.kept ? load : "erased",
    kept.map(({ imported }) => imported),
    uses[0],
  );
}

/** The import of the JSX runtime, which the compiler adds. Its evidence is the file's first JSX. */
export async function jsxImportFact(
  { view, modules }: Resolvers,
  file: string,
  { jsx, lines }: FileSyntax,
): Promise<ImportFact[]> {
  const first = [jsx.element, jsx.fragment].filter((node) => node !== undefined).sort((a, b) => a.pos - b.pos)[0];
  const specifier = first && jsxRuntimeImport(first.getSourceFile(), view.erasureOptions);
  if (!first || !specifier) return [];
  const line = lines.lineAt(first.getStart());
  const { target } = await modules.resolveImplied(file, specifier);
  const statement = `/* import "${specifier}", added for JSX */ ${lines.excerpt(line)}`;
  return [
    {
      from: file,
      specifier,
      form: "jsx-runtime",
      target,
      load: "runtime",
      line,
      statement,
      names: ["*"],
      runtime_names: ["*"],
      exposure: "types",
    },
  ];
}
