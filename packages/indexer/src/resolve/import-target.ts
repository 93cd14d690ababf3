import { isBuiltin } from "node:module";
import path from "node:path";
import { directoryOf, type ImportTarget, isDeclarationFile, isSourceFile } from "@rie/model";
import { isAbsent, stampOf } from "../disk/stamp.ts";
import { sourceOf } from "../layout/build-output.ts";
import { absolute, isOutside, relative } from "../layout/context.ts";
import { asObject, asStrings } from "../layout/json.ts";
import type { Layout } from "../layout/layout.ts";
import { isPackageName } from "../layout/packages.ts";
import type { ProgramView } from "./program-view.ts";

const assetEnding =
  /\.(?:json5?|jsonc|css|scss|sass|less|styl|pcss|svg|png|jpe?g|gif|webp|avif|ico|bmp|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|html?|mdx?|txt|csv|ya?ml|toml|xml|graphql|gql|wasm|node|glsl|vue|svelte|astro)$/i;

/** What a specifier is, given the file that the compiler resolved it to. */
export function foundTarget(view: ProgramView, from: string, specifier: string, resolved: string): ImportTarget {
  const { layout, files } = view.world;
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
    return {
      kind: "package",
      name: packageName(isBare ? specifier : (file.split("node_modules/").at(-1) ?? file)),
      installed: true,
    };
  }
  if (!isSourceFile(file)) return { kind: "asset", paths: [file] };
  return builtFrom(view, file) ?? { kind: "unindexed", file };
}

/** What a specifier is that the compiler could not resolve. Only those that aim inside the repository are faults. */
export function missingTarget(view: ProgramView, from: string, specifier: string): ImportTarget {
  const { layout } = view.world;
  const name = packageName(specifier);
  if (isBuiltin(specifier)) return { kind: "package", name: `node:${name.replace(/^node:/, "")}`, installed: true };
  const bare = specifier.replace(/^.*!/, "").replace(/\?.*$|(?<=\.\w+)#[^/]*$/, "");
  const alias = isRelative(bare) ? undefined : aliasTargets(view, bare);
  const paths = (alias?.paths ?? (isRelative(bare) ? [absolute(layout.root, directoryOf(from), bare)] : [])).map(
    (file) => relative(layout.root, file),
  );
  const exists = (file: string): boolean => !isAbsent(stampOf(absolute(layout.root, file)));
  const isDependency = layout.dependencies.has(name) && !layout.workspacePackages.has(name);
  // Under a catch-all alias, a bare name is a package unless its first folder exists.
  const aimsInside =
    isRelative(bare) || (!isDependency && alias !== undefined && (!alias.catchAll || alias.heads.some(exists)));

  const data = paths
    .flatMap((file) => [`${file}.json`, `${file}.node`, `${file}/index.json`])
    .find((file) => aimsInside && exists(file));
  const isOtherFile = (file: string): boolean =>
    /\.\w+$/.test(file) && !isSourceFile(file) && exists(file) && !exists(`${file}/.`);
  if (data || bare !== specifier || assetEnding.test(bare) || (aimsInside && paths.some(isOtherFile))) {
    // `./worker?worker` names a script without its ending.
    const scripts = bare === specifier ? [] : paths.flatMap((file) => [`${file}.ts`, `${file}.tsx`, `${file}.js`]);
    if (aimsInside || !isPackageName(packageName(bare)))
      return { kind: "asset", paths: data ? [data] : [...paths, ...scripts] };
    return { kind: "package", name: packageName(bare), installed: true };
  }
  if (aimsInside) {
    const built = paths.map((file) => builtFrom(view, file)).find(Boolean);
    return built ?? { kind: "unresolved", cause: alias ? "missing-alias" : "missing-file", paths };
  }
  if (layout.workspacePackages.has(name) || specifier.startsWith("#"))
    return { kind: "unresolved", cause: "not-exported", paths: [] };
  if (/^[a-z][\w+-]*:/i.test(specifier)) return { kind: "package", name: specifier, installed: true };
  return isPackageName(name)
    ? { kind: "package", name, installed: false }
    : { kind: "unresolved", cause: "missing-alias", paths: [] };
}

/** What runs where the compiler reads a declaration file: the script beside it, or its package's entry. */
function scriptBehind(layout: Layout, declaration: string, from: string, specifier: string): string | undefined {
  const script = declaration.replace(/\.d\.([cm]?)ts$/, ".$1js");
  const beside = [script, `${script}x`].find((file) => layout.owners.has(file) && file !== declaration);
  const entry = layout.scripts.get(declaration);
  if (beside || !entry) return beside;
  const namesPackage = isRelative(specifier)
    ? absolute(layout.root, directoryOf(from), specifier) === absolute(layout.root, entry.directory)
    : packageName(specifier) === entry.packageName;
  return namesPackage ? entry.script : undefined;
}

function builtFrom({ world }: ProgramView, file: string): ImportTarget | undefined {
  if (!world.layout.outputs.some(({ folder }) => file.startsWith(folder))) return undefined;
  const found = sourceOf(file, world.layout.outputs, new Set(world.layout.owners.keys()));
  return found && { kind: "source", file: found.source, built: true };
}

/** Where the longest matching entry of `paths` sends a specifier. `heads` are the places of its first segment. */
function aliasTargets(
  { plan }: ProgramView,
  specifier: string,
): { paths: string[]; heads: string[]; catchAll: boolean } | undefined {
  let best: { pattern: string; star: string; length: number } | undefined;
  const aliases = asObject(plan.options.paths);
  for (const pattern of Object.keys(aliases)) {
    const [prefix = "", suffix] = pattern.split("*");
    const matches =
      suffix === undefined
        ? pattern === specifier
        : specifier.startsWith(prefix) && specifier.slice(prefix.length).endsWith(suffix);
    const length = suffix === undefined ? Number.POSITIVE_INFINITY : prefix.length;
    if (!matches || (best && best.length >= length)) continue;
    best = { pattern, length, star: specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0)) };
  }
  if (!best) return undefined;
  const { pattern, star } = best;
  const fill = (text: string): string[] =>
    asStrings(aliases[pattern])?.map((target) => target.replace("*", () => text)) ?? [];
  if (fill(star).every((target) => target.includes("/node_modules/"))) return undefined;
  return {
    paths: fill(star),
    heads: star.includes("/") ? fill(star.split("/")[0] ?? "") : [],
    catchAll: pattern === "*",
  };
}

function isRelative(specifier: string): boolean {
  return /^\.\.?(?:[\\/]|$)/.test(specifier) || path.isAbsolute(specifier);
}

function packageName(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
