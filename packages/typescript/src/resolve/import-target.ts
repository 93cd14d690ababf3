import { isBuiltin } from "node:module";
import path from "node:path";
import { absolute, isAbsent, isOutside, relative, stampOf } from "@rie/files";
import {
  directoryOf,
  type ImportTarget,
  implementationFileOf,
  isComponentFile,
  isDeclarationFile,
  isTsOrJsFile,
} from "@rie/model";
import type { ProjectLayout } from "../projects/layout.ts";
import { sourceOf } from "../projects/packages/build-output.ts";
import { isPackageName } from "../projects/packages/packages.ts";
import { packageName } from "../refactor/specifiers/forms.ts";
import { aliasTargets } from "./alias-targets.ts";
import type { ProgramView } from "./program-view.ts";

/** Where an unresolved specifier points. */
interface Candidates {
  /** The specifier without a bundler's loaders and query. */
  readonly bare: string;
  readonly paths: string[];
  readonly isAliased: boolean;
  /** Whether it is meant to name a file of the repository. */
  readonly isInside: boolean;
}

const assetEnding =
  /\.(?:json5?|jsonc|css|scss|sass|less|styl|pcss|svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|html?|mdx?|txt|csv|ya?ml|toml|xml|graphql|gql|wasm|node|glsl|vue|svelte|astro)$/i;

/** What a specifier is, given the file that the compiler resolved it to. */
export function foundTarget(view: ProgramView, from: string, specifier: string, resolved: string): ImportTarget {
  const { layout, files } = view.state;
  const source = view.sourceAt(resolved);
  if (source !== undefined) {
    if (files.get(source)?.skipped) return { kind: "unindexed", file: source };
    const loaded = isDeclarationFile(source) ? scriptBehind(layout, source, from, specifier) : undefined;
    return loaded ? { kind: "source", file: loaded, types: source } : { kind: "source", file: source };
  }
  const file = relative(layout.root, resolved);
  const isBare = !isRelative(specifier) && isPackageName(packageName(specifier));
  if (
    /(?:^|\/)node_modules\//.test(file) ||
    (isBare && isOutside(file) && layout.dependencies.has(packageName(specifier)))
  ) {
    const name = packageName(isBare ? specifier : (file.split("node_modules/").at(-1) ?? file));
    return { kind: "package", name, installed: true };
  }
  if (!isTsOrJsFile(file)) return { kind: "asset", paths: [file] };
  return builtFrom(view, file) ?? { kind: "unindexed", file };
}

/** What a specifier is that the compiler could not resolve. Only those that aim inside the repository are faults. */
export function missingTarget(view: ProgramView, from: string, specifier: string): ImportTarget {
  const { layout } = view.state;
  const name = packageName(specifier);
  if (isBuiltin(specifier)) return { kind: "package", name: `node:${name.replace(/^node:/, "")}`, installed: true };
  const candidates = candidatesOf(view, from, specifier);
  const component = candidates.bare === specifier ? componentAt(layout, candidates.paths) : undefined;
  if (component !== undefined) return { kind: "source", file: component };
  const asset = assetTarget(layout, specifier, candidates);
  if (asset) return asset;
  if (candidates.isInside) {
    const built = candidates.paths.map((file) => builtFrom(view, file)).find(Boolean);
    return (
      built ?? {
        kind: "unresolved",
        cause: candidates.isAliased ? "missing-alias" : "missing-file",
        paths: candidates.paths,
      }
    );
  }
  if (layout.workspacePackages.has(name) || specifier.startsWith("#"))
    return { kind: "unresolved", cause: "not-exported", paths: [] };
  if (/^[a-z][\w+-]*:/i.test(specifier)) return { kind: "package", name: specifier, installed: true };
  return isPackageName(name)
    ? { kind: "package", name, installed: false }
    : { kind: "unresolved", cause: "missing-alias", paths: [] };
}

/** A program without converters finds no component, and Vue's bundlers let a path leave out the extension. */
function componentAt({ owners }: ProjectLayout, paths: readonly string[]): string | undefined {
  return paths
    .flatMap((file) => [file, `${file}.vue`, `${file}/index.vue`])
    .find((file) => isComponentFile(file) && owners.has(file));
}

function candidatesOf({ state: { layout }, plan }: ProgramView, from: string, specifier: string): Candidates {
  const { root, dependencies, workspacePackages } = layout;
  const bare = specifier.replace(/^.*!/, "").replace(/\?.*$|(?<=\.\w+)#[^/]*$/, "");
  if (isRelative(bare))
    return { bare, paths: [relative(root, absolute(root, directoryOf(from), bare))], isAliased: false, isInside: true };
  const alias = aliasTargets(plan, bare);
  if (!alias) return { bare, paths: [], isAliased: false, isInside: false };
  const name = packageName(specifier);
  const isDependency = dependencies.has(name) && !workspacePackages.has(name);
  // Under a catch-all alias, a bare name is a package unless its first folder exists.
  const isInside = !isDependency && (!alias.catchAll || alias.heads.some((head) => exists(root, head)));
  return { bare, paths: alias.paths.map((file) => relative(root, file)), isAliased: true, isInside };
}

/** Data, a file of another kind, or whatever a bundler's loader or query makes an asset of. */
function assetTarget(
  { root }: ProjectLayout,
  specifier: string,
  { bare, paths, isInside }: Candidates,
): ImportTarget | undefined {
  const data = paths
    .flatMap((file) => [`${file}.json`, `${file}.node`, `${file}/index.json`])
    .find((file) => isInside && exists(root, file));
  if (data) return { kind: "asset", paths: [data] };
  const isOtherFile = (file: string): boolean =>
    /\.\w+$/.test(file) && !isTsOrJsFile(file) && exists(root, file) && !exists(root, `${file}/.`);
  if (bare === specifier && !assetEnding.test(bare) && !(isInside && paths.some(isOtherFile))) return undefined;
  if (!isInside && isPackageName(packageName(bare)))
    return { kind: "package", name: packageName(bare), installed: true };
  // `./worker?worker` names a script without its ending.
  const scripts = bare === specifier ? [] : paths.flatMap((file) => [`${file}.ts`, `${file}.tsx`, `${file}.js`]);
  return { kind: "asset", paths: [...paths, ...scripts] };
}

function exists(root: string, file: string): boolean {
  return !isAbsent(stampOf(absolute(root, file)));
}

/** What runs where the compiler reads a declaration file: the script beside it, or its package's entry. */
function scriptBehind(layout: ProjectLayout, declaration: string, from: string, specifier: string): string | undefined {
  const script = implementationFileOf(declaration) ?? declaration;
  const beside = [script, `${script}x`].find((file) => layout.owners.has(file) && file !== declaration);
  const entry = layout.scripts.get(declaration);
  if (beside || !entry) return beside;
  const namesPackage = isRelative(specifier)
    ? absolute(layout.root, directoryOf(from), specifier) === absolute(layout.root, entry.directory)
    : packageName(specifier) === entry.packageName;
  return namesPackage ? entry.script : undefined;
}

function builtFrom({ state }: ProgramView, file: string): ImportTarget | undefined {
  if (!state.layout.outputs.some(({ folder }) => file.startsWith(folder))) return undefined;
  const found = sourceOf(file, state.layout.outputs, new Set(state.layout.owners.keys()));
  return found && { kind: "source", file: found.source, built: true };
}

function isRelative(specifier: string): boolean {
  return /^\.\.?(?:[\\/]|$)/.test(specifier) || path.isAbsolute(specifier);
}
