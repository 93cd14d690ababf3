import path from "node:path";
import { asString, join, relative, type ScanContext } from "@rie/files";
import {
  ancestorsOf,
  formatLetterOf,
  implementationFileOf,
  isDeclarationFile,
  isInside,
  isTypeScriptSource,
} from "@rie/model";
import type { Tsconfig } from "../configs/tsconfig.ts";

/** A folder of build output, and the folders that it may have been built from, likeliest first. */
export interface Output {
  readonly folder: string;
  readonly sources: readonly string[];
}

const outputNames = /^(?:dist|lib|build|out|es|esm|cjs|umd|types|typings)(?:[-.]\w+)?$/;
const flavourNames = /^(?:src|commonjs|mjs|module|typescript|node|browser|esnext|f?esm?\d+)$/;
const sourceEndings = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];

export function configuredOutputs({ root }: ScanContext, configs: readonly Tsconfig[]): Output[] {
  return configs.flatMap((config) => {
    const home = path.posix.dirname(config.file);
    const included = config.include?.map((pattern) => pattern.replace(/\/[^/]*[*?].*$/, "")) ?? [];
    const rootDir = asString(config.options.rootDir);
    const sources = (rootDir ? [rootDir] : [...included, `${home}/src`, home]).map((folder) => relative(root, folder));
    return outputsOf(root, config).map((folder) => ({ folder, sources }));
  });
}

/** What a bundler's output may be, going by names alone: `dist/esm` and `dist` for `dist/esm/index.js`. */
export function conventionalOutputs(home: string, file: string): Output[] {
  const parts = relative(`/${home}`.replace(/\/$/, ""), `/${file}`).split("/").slice(0, -1);
  if (!isInside(file, home) || !outputNames.test(parts[0] ?? "")) return [];
  const sources = [join(home, "src"), join(home, "source"), ...(parts[0] === "dist" ? [join(home, "lib"), home] : [])];
  const inner = parts.slice(1).findIndex((part) => !outputNames.test(part) && !flavourNames.test(part));
  const flavours = parts.slice(0, inner === -1 ? undefined : inner + 1);
  return flavours.map((_, last) => ({ folder: join(home, flavours.slice(0, last + 1).join("/")), sources }));
}

/** The folders, such as `lib` or `types`, that are named like output although most of their files have no source. */
export function writtenFolders(homes: ReadonlySet<string>, sources: ReadonlySet<string>): Set<string> {
  const balance = new Map<string, number>();
  for (const file of sources) {
    if (isTypeScriptSource(file)) continue;
    const outputs = conventionalOutputs(ancestorsOf(file).find((folder) => homes.has(folder)) ?? "", file);
    const folder = outputs[0]?.folder;
    if (folder === undefined) continue;
    const source = sourceOf(file, outputs, sources)?.source;
    // People write the declarations of a JavaScript package, and keep them in `types`.
    const isBuilt = source !== undefined && (isTypeScriptSource(source) || !/(?:^|\/)typ(?:es|ings)$/.test(folder));
    balance.set(folder, (balance.get(folder) ?? 0) + (isBuilt ? 1 : -1));
  }
  return new Set([...balance].filter(([, built]) => built < 0).map(([folder]) => folder));
}

/** The source that a built file comes from, and the output that says so. A `*` stands for any name and is kept. */
export function sourceOf(
  file: string,
  outputs: readonly Output[],
  sources: ReadonlySet<string>,
): { source: string; output: Output } | undefined {
  for (const output of outputs) {
    if (!isInside(file, output.folder)) continue;
    for (const folder of output.sources) {
      const source = matchSource(
        join(folder, file.slice(output.folder.length + 1)).replace(/\/$/, ""),
        sources,
        output,
      );
      if (source !== undefined) return { source, output };
    }
  }
  return undefined;
}

/** `a.js` beside `a.ts`, and `a.d.ts` beside both. */
export function isEmittedBeside(file: string, sources: ReadonlySet<string>): boolean {
  const script = implementationFileOf(file) ?? file;
  const [, stem, flavour = ""] = /^(.*)\.([cm])?jsx?$/.exec(script) ?? [];
  if (stem === undefined || !sources.has(script)) return false;
  return sources.has(`${stem}.${flavour}ts`) || (flavour === "" && sources.has(`${stem}.tsx`));
}

function matchSource(file: string, sources: ReadonlySet<string>, output: Output): string | undefined {
  const stem = file.replace(/(?:\.(?:esm?|cjs|umd|module|modern|min))*(?:\.d)?\.[cm]?[jt]sx?$/, "");
  if (!file.includes("*")) {
    const candidates = [stem, join(stem, "index")].flatMap((name) => sourceEndings.map((ending) => name + ending));
    return candidates.find((candidate) => sources.has(candidate) && !isInside(candidate, output.folder));
  }
  const prefix = file.slice(0, file.indexOf("*"));
  const flavours = new Set<string>();
  for (const source of sources) {
    if (!source.startsWith(prefix) || isInside(source, output.folder) || isDeclarationFile(source)) continue;
    flavours.add(formatLetterOf(source));
  }
  // The compiler tries `.ts`, `.tsx` and `.jsx` for `.js`, and `.mts` only for `.mjs`.
  const flavour = flavours.has("") ? "" : [...flavours][0];
  if (flavour === undefined) return undefined;
  return stem === file ? file : `${stem}.${flavour}js`;
}

/** For a package's main entry, whose bundle may have any name. */
export function defaultSource(
  home: string,
  declared: string | undefined,
  sources: ReadonlySet<string>,
): string | undefined {
  const candidates = ["index", "main"].flatMap((name) =>
    sourceEndings.map((ending) => join(home, `src/${name}${ending}`)),
  );
  return [...(declared ? [path.posix.join(home, declared)] : []), ...candidates].find((file) => sources.has(file));
}

/** The folders that a config emits into, unless its sources lie there too. */
function outputsOf(root: string, { file, options, include, files }: Tsconfig): string[] {
  const homes = [file, ...(include ?? []), ...(files ?? [])];
  return [asString(options.outDir), asString(options.declarationDir)]
    .filter((folder) => folder !== undefined)
    .filter((folder) => !homes.some((home) => isInside(home, folder)))
    .map((folder) => relative(root, folder));
}
