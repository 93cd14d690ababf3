import { anyOf, applyEdit, insertion, isTsOrJsFile, type QuickFix, type SymbolFact } from "@rie/model";
import { componentOf } from "../../components/scripts-tree.ts";
import { type ImportLayout, importLayout } from "../../syntax/fixes/import-layout.ts";
import { isLocalNearby, nameAt } from "../../syntax/fixes/name-sites.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import { sourcesMatching } from "../sources-matching.ts";
import { keepsImports, optionsOf } from "../specifiers/aliases.ts";
import { specifiersFor } from "../specifiers/new-specifiers.ts";
import { addImport } from "./add-import.ts";
import { breaksLoading, loadsCycle } from "./load-cycle.ts";
import { foreignImports, packageImports } from "./package-routes.ts";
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
  readonly home?: string | undefined;
  /** The file that offers it, unless a package does. */
  readonly through?: string;
  readonly specifier: string;
  readonly exported: string;
}

/** Imports an unknown name, if just one symbol that the file can import has it: of the repository, or else of a dependency. */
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
  if (await wasRemoved(name, "top", file, context)) return undefined;

  const own = await confirmed(await routesTo(name, file, layout, context), file, layout, context);
  // What the repository also takes from a package, such as `join`, is a second candidate.
  const foreign = foreignImports(service.allImports(), name);
  if (own.length > 0 && foreign.length > 0) return undefined;
  const external = own.length > 0 ? [] : packageImports(service.allImports(), after, file, name, isTest);
  const routes = [...own, ...(await confirmed(external, file, layout, context))];
  if (own.length === 0 && foreign.some((one) => !routes.some(({ specifier }) => specifier === one.specifier)))
    return undefined;
  const [route] = routes;
  if (!route || routes.some(({ declarers }) => declarers !== route.declarers)) return undefined;

  const options = optionsOf(after, file);
  // Decorator metadata makes a value use of a class in a type position.
  const isTypeOnly = route.isValue
    ? keepsImports(options) && !options.emitDecoratorMetadata && uses.every((use) => nameAt(tree, use.start)?.inType)
    : keepsImports(options) ||
      Boolean(options.isolatedModules && options.emitDecoratorMetadata) ||
      layout.statements.some((statement) => statement.isTypeOnly);
  const wanted = { imported: route.exported, local: name, specifier: route.specifier, typeOnly: isTypeOnly };
  // Where a cycle is entered decides whether it loads, so such an import goes last.
  const isFree = isTypeOnly || route.through === undefined || !loadsCycle(file, route.through, context);
  const edit = addImport(
    tree.text,
    isFree ? layout : { ...layout, movable: [] },
    wanted,
    await styleOf(service, copy, file),
  );
  if (
    route.through !== undefined &&
    (await breaksLoading({ file, text: applyEdit(tree.text, edit) }, name, route.through, context))
  )
    return undefined;
  return { kind: "import", file, description: `Imported ${name} from "${route.specifier}".`, edits: [edit] };
}

/** The imports that might reach a symbol of the repository with that name, best first. */
async function routesTo(
  name: string,
  file: string,
  { statements }: ImportLayout,
  context: FixContext,
): Promise<Route[]> {
  const { service, after } = context;
  // Importing a test would run it, and what serves tests is often not shipped.
  const mayImport = (home: string): boolean => !testFile.test(home) && (isTest(file) || !testFolder.test(home));
  const offers = [
    ...(await exportedSymbols(name, context)).map(({ file: home, exportedAs }) => ({
      home,
      names: exportedAs.includes("default") ? [name, "default"] : [name],
      isAlias: false,
    })),
    ...sourcesMatching(after, exportAs(name)).map((home) => ({ home, names: [name], isAlias: true })),
  ].filter(({ home }) => home !== file && mayImport(home));
  const written = statements.map(({ specifier }) => specifier);
  return offers.flatMap(({ home, names, isAlias }): Route[] => {
    return specifiersFor(service.allImports(), after, file, home, written).flatMap((specifier) =>
      names.map((exported) => ({ home: isAlias ? undefined : home, through: home, specifier, exported })),
    );
  });
}

function isTest(file: string): boolean {
  return testFile.test(file) || testFolder.test(file);
}

/** The routes by which the compiler does reach a symbol. It tries them all in one text. */
async function confirmed(
  routes: readonly Route[],
  file: string,
  { after: last, top }: ImportLayout,
  { service, copy, checked }: FixContext,
): Promise<(Route & { isValue: boolean; declarers: string })[]> {
  if (routes.length === 0) return [];
  const probes = routes.map(({ specifier, exported }, index) => {
    const clause = `${exported} as rie$probe${index}`;
    return `\nimport ${exported === "*" ? clause : `{ ${clause} }`} from ${JSON.stringify(specifier)};`;
  });
  const probing = applyEdit(copy.text(file) ?? "", insertion(last?.offset ?? top, `${probes.join("")}\n`));
  const state = await service.stateWith(new Map([...copy.unsaved(), [file, probing]]));
  const found = await markedImports(service.checker, checked(state), file, "rie$probe");
  return routes.flatMap((route, index) => {
    const { files = [], isValue = false, declarers = "" } = found[index] ?? {};
    const reaches = route.home === undefined ? declarers !== "" : files.includes(route.home);
    return reaches ? [{ ...route, isValue, declarers }] : [];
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
