import { isSourceFile, type SymbolFact } from "@rie/model";
import type { FoundError } from "@rie/typescript";
import { importLayout, isLocalNearby, lastImports, nameAt, readTypeScript } from "@rie/typescript/compiler";
import { anyOf, sourcesMatching } from "../../files/sources-matching.ts";
import { applied } from "../../plan/splice.ts";
import { optionsOf } from "../../specifiers/aliases.ts";
import { specifiersFor } from "../../specifiers/new-specifiers.ts";
import type { Attempt, Fix } from "../heal.ts";
import { wasRemoved } from "../removed-name.ts";
import { styleOf } from "../style.ts";
import { addImport } from "./add-import.ts";
import { breaksLoading } from "./load-cycle.ts";

const unknownNameCodes = [2304, 2503, 2552, 2686, 2833, 18004];
/** Importing one would run its tests. */
const testFile = /\.(?:test|spec)\.\w+$/;
/** What lies there is for tests only, and often not shipped. */
const testFolder = /(?:^|\/)(?:__(?:tests|mocks|fixtures)__|tests?|e2e)\//;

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
export async function missingImport({ file, code, start }: FoundError, attempt: Attempt): Promise<Fix | undefined> {
  if (!unknownNameCodes.includes(code)) return undefined;
  const { copy, transition, verdict } = attempt;
  const tree = await copy.tree(file);
  const layout = importLayout(tree);
  const name = nameAt(tree, start)?.name;
  // In CommonJS, an `import` passes the type check and fails when it runs.
  const isCommonJs = file.endsWith(".cjs") || (/\.jsx?$/.test(file) && !layout.isModule);
  // An import would make a module of a script, whose declarations would then be no globals.
  const isScript =
    !layout.isModule && copy.originOf(file) !== undefined && readTypeScript(tree, file).symbols.length > 0;
  if (name === undefined || isCommonJs || isScript) return undefined;
  const uses = verdict.errors.filter(
    (error) =>
      error.file === file &&
      unknownNameCodes.some((one) => one === error.code) &&
      nameAt(tree, error.start)?.name === name,
  );
  // The first use answers for all of them.
  if (uses[0]?.start !== start) return undefined;
  // That is a variable out of scope, and an import would hide the mistake.
  if (uses.some((use) => isLocalNearby(tree, use.start, name))) return undefined;
  // What the repository also takes from a package, such as `join`, is a second candidate.
  const isForeign = copy.host
    .allImports()
    .some(({ target, names }) => target.kind !== "source" && target.kind !== "unresolved" && names.includes(name));
  if (isForeign || (await wasRemoved(name, "top", file, attempt))) return undefined;

  const routes = await routesTo(
    name,
    file,
    layout.statements.map(({ specifier }) => specifier),
    attempt,
  );
  const [route] = routes;
  if (!route || routes.some(({ declarers }) => declarers !== route.declarers)) return undefined;

  const options = optionsOf(transition.after, file);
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
  const splice = addImport(tree.text, layout, wanted, await styleOf(copy, file));
  if (await breaksLoading({ file, text: applied(tree.text, splice) }, name, route.through, attempt)) return undefined;
  return { kind: "import", file, description: `Imported ${name} from "${route.specifier}".`, splices: [splice] };
}

/** The imports by which the compiler does reach a symbol of that name, best first. It tries them all in one draft. */
async function routesTo(
  name: string,
  file: string,
  written: readonly string[],
  attempt: Attempt,
): Promise<(Route & { isValue: boolean; declarers: string })[]> {
  const { copy, transition, verdict } = attempt;
  const isTest = testFile.test(file) || testFolder.test(file);
  const offers = [
    ...(await exportedSymbols(name, attempt)).map(({ file: home, exportedAs }) => ({
      home,
      names: exportedAs.includes("default") ? [name, "default"] : [name],
      isAlias: false,
    })),
    ...sourcesMatching(transition.after, exportAs(name)).map((home) => ({ home, names: [name], isAlias: true })),
  ].filter(({ home }) => home !== file && !testFile.test(home) && (isTest || !testFolder.test(home)));
  const routes = offers.flatMap(({ home, names, isAlias }): Route[] => {
    return specifiersFor(copy.host, transition.after, file, home, written).flatMap((specifier) =>
      names.map((exported) => ({ home: isAlias ? undefined : home, through: home, specifier, exported })),
    );
  });
  if (routes.length === 0) return [];
  const probes = routes.map(
    ({ specifier, exported }, index) =>
      `\nimport { ${exported} as rie$probe${index} } from ${JSON.stringify(specifier)};`,
  );
  const world = await copy.host.worldWith(new Map([...copy.drafts(), [file, copy.text(file) + probes.join("")]]));
  const found = await lastImports(copy.host.checker, verdict.checked(world), file, routes.length);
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
async function exportedSymbols(name: string, { copy }: Attempt): Promise<SymbolFact[]> {
  const drafts = copy.drafts();
  const symbols = copy.host.symbolsNamed(name).filter(({ file }) => !drafts.has(file));
  for (const [file, text] of drafts) {
    if (isSourceFile(file) && text?.includes(name))
      symbols.push(...readTypeScript(await copy.tree(file), file).symbols);
  }
  return symbols.filter(
    (symbol) =>
      symbol.name === name &&
      symbol.parent === undefined &&
      symbol.exportedAs.some((as) => as === name || as === "default"),
  );
}
