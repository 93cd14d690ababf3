import { anyOf, applyEdit, insertion, isTsOrJsFile, type QuickFix, type SymbolFact } from "@rie/model";
import { componentOf } from "../../components/scripts-tree.ts";
import { type ImportLayout, importLayout } from "../../syntax/fixes/import-layout.ts";
import { isLocalNearby, nameAt } from "../../syntax/fixes/name-sites.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { sourcesMatching } from "../sources-matching.ts";
import { optionsOf } from "../specifiers/aliases.ts";
import { specifiersFor } from "../specifiers/new-specifiers.ts";
import { addImport } from "./add-import.ts";
import { breaksLoading } from "./load-cycle.ts";
import { markedImports } from "./questions.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";
import { wasRemoved } from "./removed-name.ts";
import { styleOf } from "./style.ts";

const unknownNameCodes = [2304, 2503, 2552, 2686, 2833, 18004];
/** Narrower than `isTestCode`, which takes in folders that a product imports too, such as `mocks`. */
const testFolder = /(?:^|\/)(?:__(?:tests|mocks|fixtures)__|tests?|e2e)\//;
const testFile = /\.(?:test|spec)\.\w+$/;

/** One way to import a symbol. */
interface Route {
  /** The file that has to declare it. An `export { a as b }` may pass on that of any. */
  readonly home: string | undefined;
  /** The file that offers it. */
  readonly through: string;
  readonly specifier: string;
  readonly exported: string;
}

/** Imports an unknown name, if just one symbol that the file can import has it. */
export async function missingImport(
  { file, code, start }: Fixable,
  context: FixContext,
): Promise<QuickFix | undefined> {
  if (!unknownNameCodes.includes(code)) return undefined;
  const { service, copy, after, errors } = context;
  const tree = await service.parse(file, copy.text(file));
  const layout = importLayout(tree);
  const mapping = componentOf(tree)?.mapping;
  // An import needs a script to stand in.
  if (mapping && !mapping.scriptAt(layout.after?.offset ?? layout.top)) return undefined;
  const wordAt = (at: number): string | undefined =>
    mapping && !mapping.scriptAt(at) ? /^[\w$]+/.exec(mapping.text.slice(at, at + 200))?.[0] : nameAt(tree, at)?.name;
  const name = wordAt(start);
  // In CommonJS, an `import` passes the type check and fails when it runs.
  const isCommonJs = file.endsWith(".cjs") || (/\.jsx?$/.test(file) && !layout.isModule);
  // An import would make a module of a script, whose declarations would then be no globals.
  const isScript =
    !mapping && !layout.isModule && copy.originOf(file) !== undefined && readTypeScript(tree, file).symbols.length > 0;
  if (name === undefined || isCommonJs || isScript) return undefined;
  const uses = errors.filter(
    (error) =>
      error.file === file && unknownNameCodes.some((one) => one === error.code) && wordAt(error.start) === name,
  );
  // The first use answers for all of them.
  if (uses[0]?.start !== start) return undefined;
  // That is a variable out of scope, and an import would hide the mistake.
  if (uses.some((use) => isLocalNearby(tree, use.start, name))) return undefined;
  // What the repository also takes from a package, such as `join`, is a second candidate.
  const isForeign = service
    .allImports()
    .some(({ target, names }) => target.kind !== "source" && target.kind !== "unresolved" && names.includes(name));
  if (isForeign || (await wasRemoved(name, "top", file, context))) return undefined;

  const routes = await routesTo(name, file, layout, context);
  const [route] = routes;
  if (!route || routes.some(({ declarers }) => declarers !== route.declarers)) return undefined;

  const options = optionsOf(after, file);
  const keepsImports = Boolean(
    options.verbatimModuleSyntax ||
      options.preserveValueImports ||
      /^(?:preserve|error)$/i.test(String(options.importsNotUsedAsValues)),
  );
  // Decorator metadata makes a value use of a class in a type position.
  const isTypeOnly = route.isValue
    ? keepsImports && !options.emitDecoratorMetadata && uses.every((use) => nameAt(tree, use.start)?.inType)
    : keepsImports ||
      Boolean(options.isolatedModules && options.emitDecoratorMetadata) ||
      layout.statements.some((statement) => statement.isTypeOnly);
  const wanted = { name, specifier: route.specifier, isDefault: route.exported === "default", isTypeOnly };
  const edit = addImport(tree.text, layout, wanted, await styleOf(service, copy, file));
  if (await breaksLoading({ file, text: applyEdit(tree.text, edit) }, name, route.through, context)) return undefined;
  return { kind: "import", file, description: `Imported ${name} from "${route.specifier}".`, edits: [edit] };
}

/** The imports by which the compiler does reach a symbol of that name, best first. It tries them all in one text. */
async function routesTo(
  name: string,
  file: string,
  { statements, after: last, top }: ImportLayout,
  context: FixContext,
): Promise<(Route & { isValue: boolean; declarers: string })[]> {
  const { service, copy, after, checked } = context;
  // Importing a test would run it, and what serves tests is often not shipped.
  const isTest = testFile.test(file) || testFolder.test(file);
  const mayImport = (home: string): boolean => !testFile.test(home) && (isTest || !testFolder.test(home));
  const offers = [
    ...(await exportedSymbols(name, context)).map(({ file: home, exportedAs }) => ({
      home,
      names: exportedAs.includes("default") ? [name, "default"] : [name],
      isAlias: false,
    })),
    ...sourcesMatching(after, exportAs(name)).map((home) => ({ home, names: [name], isAlias: true })),
  ].filter(({ home }) => home !== file && mayImport(home));
  const written = statements.map(({ specifier }) => specifier);
  const routes = offers.flatMap(({ home, names, isAlias }): Route[] => {
    return specifiersFor(service.allImports(), after, file, home, written).flatMap((specifier) =>
      names.map((exported) => ({ home: isAlias ? undefined : home, through: home, specifier, exported })),
    );
  });
  if (routes.length === 0) return [];
  const probes = routes.map(
    ({ specifier, exported }, index) =>
      `\nimport { ${exported} as rie$probe${index} } from ${JSON.stringify(specifier)};`,
  );
  const probing = applyEdit(copy.text(file) ?? "", insertion(last?.offset ?? top, `${probes.join("")}\n`));
  const state = await service.stateWith(new Map([...copy.unsaved(), [file, probing]]));
  const found = await markedImports(service.checker, checked(state), file, "rie$probe");
  return routes.flatMap((route, index) => {
    const { files = [], isValue = false } = found[index] ?? {};
    const reaches = route.home === undefined ? files.length > 0 : files.includes(route.home);
    return reaches ? [{ ...route, isValue, declarers: files.join() }] : [];
  });
}

/** No symbol has such a name, so the index cannot find it. */
function exportAs(name: string): RegExp {
  return new RegExp(String.raw`\bexport\s*(?:type\s*)?(?:\*|\{[^}]*\s)\s*as\s+${anyOf([name])}(?![\w$])`);
}

/** The index knows the disk, so the batch's own files are read anew. */
async function exportedSymbols(name: string, { service, copy }: FixContext): Promise<SymbolFact[]> {
  const unsaved = copy.unsaved();
  const symbols = service.symbolsNamed(name).filter(({ file }) => !unsaved.has(file));
  for (const [file, text] of unsaved) {
    if (isTsOrJsFile(file) && text?.includes(name))
      symbols.push(...readTypeScript(await service.parse(file, copy.text(file)), file).symbols);
  }
  return symbols.filter(
    (symbol) =>
      symbol.name === name &&
      symbol.parent === undefined &&
      symbol.exportedAs.some((as) => as === name || as === "default"),
  );
}
