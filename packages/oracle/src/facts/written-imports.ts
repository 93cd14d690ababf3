import path from "node:path";
import ts from "@typescript/typescript6";
import { requireCalls } from "../emit/require-calls.ts";
import type { Link } from "../graph/import-graph.ts";
import type { OwnedFile } from "../projects/owned-files.ts";
import type { Resolve } from "../projects/resolver.ts";
import type { Survey } from "../projects/survey.ts";
import { isCode, relativeTo } from "../repository/paths.ts";

export interface UnresolvedImport {
  readonly file: string;
  readonly line: number;
  readonly specifier: string;
}

export interface WrittenImports {
  /** None is marked `runtime`: that is for the emit to say. */
  readonly links: ReadonlyMap<string, Link>;
  readonly unresolved: readonly UnresolvedImport[];
}

const assetEndings =
  /\.(json5?|ya?ml|toml|xml|csv|txt|mdx?|html|[sp]?css|sass|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|[to]tf|mp[34]|ogg|wav|webm|wasm|node|vue|svelte|astro|graphql|gql)$/i;

/** Every import that a file's text holds, of whatever kind, resolved in the import's own ESM or CJS mode. */
export function writtenImports(
  { file, project, program }: OwnedFile,
  survey: Survey,
  resolve: Resolve,
): WrittenImports {
  const checker = program.getTypeChecker();
  const links = new Map<string, Link>();
  const unresolved: UnresolvedImport[] = [];
  for (const literal of specifiersOf(file)) {
    const specifier = literal.text;
    const mode = program.getModeForUsageLocation(file, literal);
    const target = resolve(specifier, file.fileName, mode, project)?.resolvedFileName;
    if (target === undefined) {
      const isDeclared = checker.getSymbolAtLocation(literal) !== undefined;
      if (isDeclared || !isInternal(specifier, project.options, survey) || isAsset(specifier, file.fileName)) continue;
      const line = file.getLineAndCharacterOfPosition(literal.getStart(file)).line + 1;
      unresolved.push({ file: relativeTo(survey.root, file.fileName), line, specifier });
    } else if (survey.sources.has(target)) {
      const to = relativeTo(survey.root, target);
      links.set(to, joined(linkOf(literal), links.get(to)));
    }
  }
  return { links, unresolved };
}

/** The compiler's own list, less the imports that it adds, and with the `require` calls that it only lists in JavaScript. */
function specifiersOf(file: ts.SourceFile): ts.StringLiteralLike[] {
  const { imports } = file as unknown as { imports: readonly ts.StringLiteralLike[] };
  const all = new Set([...imports, ...requireCalls(file).map(({ literal }) => literal)]);
  return [...all].filter(({ pos }) => pos >= 0).sort((a, b) => a.pos - b.pos);
}

function linkOf({ parent, text }: ts.StringLiteralLike): Link {
  return {
    load: ts.isCallExpression(parent) ? "lazy" : "erased",
    reexport: ts.isExportDeclaration(parent),
    aliased: !ts.isExternalModuleNameRelative(text),
    markedType: isMarkedType(parent),
  };
}

function isMarkedType(holder: ts.Node): boolean {
  if (ts.isExportDeclaration(holder)) return holder.isTypeOnly;
  if (!ts.isImportDeclaration(holder)) return ts.isLiteralTypeNode(holder);
  const clause = holder.importClause;
  if (clause === undefined) return false;
  const named = clause.namedBindings && ts.isNamedImports(clause.namedBindings) ? clause.namedBindings.elements : [];
  return (
    ts.isTypeOnlyImportDeclaration(clause) ||
    (!clause.name && named.length > 0 && named.every(({ isTypeOnly }) => isTypeOnly))
  );
}

function joined(a: Link, b: Link = a): Link {
  return {
    load: a.load === "lazy" ? b.load : a.load,
    reexport: a.reexport || b.reexport,
    aliased: a.aliased || b.aliased,
    markedType: a.markedType && b.markedType,
  };
}

/** Whether it is meant to name a file of the repository. A bare `*` in `paths` matches every package, and tells nothing. */
function isInternal(specifier: string, { paths = {} }: ts.CompilerOptions, { links }: Survey): boolean {
  if (ts.isExternalModuleNameRelative(specifier) || specifier.startsWith("#")) return true;
  const matches = (pattern: string): boolean => {
    const [head = "", tail] = pattern.split("*");
    return tail === undefined
      ? specifier === head
      : pattern !== "*" && specifier.startsWith(head) && specifier.endsWith(tail);
  };
  const isOwnAlias = ([pattern, targets]: [string, string[]]): boolean =>
    matches(pattern) && targets.some((target) => !target.includes("node_modules"));
  const packageName = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0];
  return (
    Object.entries(paths).some(isOwnAlias) ||
    [...links.keys()].some((link) => link.endsWith(`/node_modules/${packageName}`))
  );
}

/** A bundler's query or loader makes an asset of any file. */
function isAsset(specifier: string, from: string): boolean {
  if (/[?!]/.test(specifier) || assetEndings.test(specifier)) return true;
  return !isCode(specifier) && ts.sys.fileExists(path.resolve(path.dirname(from), specifier));
}
