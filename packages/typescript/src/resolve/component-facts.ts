import type { ImportFact } from "@rie/model";
import { hasAutoImports } from "../components/auto-imports.ts";
import type { Mapping } from "../components/mapping.ts";
import { pathsIn } from "../components/scripts-tree.ts";
import type { FileSyntax, Use } from "../syntax/file-syntax.ts";
import type { FileResolver } from "./file-resolver.ts";
import type { Resolvers } from "./resolvers.ts";

/** The files that a component's tags and styles load. `others` are its imports, which may include some of them. */
export async function pathFacts(
  { modules }: Resolvers,
  file: string,
  mapping: Mapping,
  others: readonly ImportFact[],
): Promise<ImportFact[]> {
  const facts = pathsIn(mapping).map(async ({ start, text: specifier }): Promise<ImportFact[]> => {
    const line = mapping.lines.lineAt(start);
    // In a style, a path needs no `./`.
    const { target } = await modules.resolveImplied(file, specifier.replace(/^(?=\w)/, "./"));
    const isKnown = others.some((other) => other.line === line && other.target.kind === target.kind);
    if (isKnown || (target.kind !== "asset" && target.kind !== "source")) return [];
    const load = target.kind === "source" && file.endsWith(".astro") ? "lazy" : "runtime";
    const statement = mapping.lines.excerpt(line);
    return [
      {
        from: file,
        specifier,
        form: "import",
        target,
        load,
        line,
        statement,
        names: [],
        runtime_names: [],
        exposure: "bodies",
      },
    ];
  });
  return (await Promise.all(facts)).flat();
}

/** The imports that a build adds for the names that a file uses without declaring them. */
export async function autoImportFacts(
  { view }: Resolvers,
  file: string,
  { uses, lines }: FileSyntax,
  resolver: FileResolver,
): Promise<ImportFact[]> {
  if (!hasAutoImports(view)) return [];
  const free = uses.filter(({ referent, isFree }) => isFree || referent.kind === "global");
  const answers = await resolver.findAll(free.map(({ referent }) => referent));
  const byHome = new Map<string, Use[]>();
  for (const [at, use] of free.entries()) {
    const answer = answers[at];
    // Types come as aliases, and are found like any export.
    const isImported = typeof answer === "object" && (answer.isAutoImport || use.referent.kind === "global");
    const home = isImported
      ? answer.addresses.find((one) => view.state.files.get(one.file)?.reach === "module")?.file
      : undefined;
    if (home !== undefined && home !== file && !/\.d\.ts$/.test(home))
      byHome.set(home, [...(byHome.get(home) ?? []), use]);
  }
  return [...byHome].map(([home, own]) => {
    const values = own.filter(({ kind }) => kind !== "type");
    const { line, column } = (values[0] ?? own[0]) as Use;
    const isLazy = values.every(({ name, kind }) => kind === "jsx" && /^lazy/i.test(name));
    const loaded = isLazy ? "lazy" : "runtime";
    // The generated name need not be the exported one.
    const names = ["*"];
    return {
      from: file,
      specifier: "",
      form: "use",
      target: { kind: "source", file: home },
      load: values.length > 0 ? loaded : "erased",
      line,
      statement: lines.excerpt(line, column),
      names,
      runtime_names: values.length > 0 ? names : [],
      exposure: own.every(({ sealed, isPrivate }) => sealed || isPrivate) ? "bodies" : "types",
    };
  });
}
