import path from "node:path";
import { asString } from "@rie/files";
import { componentExtensionOf, isTsFile } from "@rie/model";
import type { Tsconfig } from "./tsconfig.ts";

/** Whether a config's `files`, `include` and `exclude` take in a source file, given by its absolute path. */
export function fileMatcher(config: Tsconfig, components: readonly string[] = []): (file: string) => boolean {
  const { options } = config;
  const listed = new Set(config.files);
  const include = includeOf(config).map(includePattern);
  const exclude = excludePatterns(config);
  const takesJavaScript = options.allowJs ?? options.checkJs ?? /jsconfig[^/]*$/.test(config.file);
  const takes = (file: string): boolean => {
    const extension = componentExtensionOf(file);
    return extension ? components.includes(extension) : takesJavaScript === true || isTsFile(file);
  };
  return (file) =>
    listed.has(file) ||
    (include.some((pattern) => pattern.test(file)) && takes(file) && !exclude.some((pattern) => pattern.test(file)));
}

/** A file's place among a config's `files`, and then among its `include` patterns. */
export function entryRanker(config: Tsconfig): (file: string) => number {
  const listed = new Map(config.files?.map((file, at) => [file, at]));
  const include = includeOf(config).map(includePattern);
  return (file) => listed.get(file) ?? listed.size + include.findIndex((pattern) => pattern.test(file));
}

/** Whether a folder, given by its absolute path, can hold files that a config's `include` takes in. */
export function folderMatcher(config: Tsconfig): (folder: string) => boolean {
  const include = includeOf(config).flatMap((pattern) => {
    const parts = pattern.split("/");
    const ways = parts.slice(1).map((_, at) => patternSource(parts.slice(0, at + 1).join("/"), notHidden));
    return [includePattern(pattern), new RegExp(`^(?:${ways.join("|")})$`)];
  });
  const exclude = [/\/(?:node_modules|bower_components|jspm_packages)$/, ...excludePatterns(config)];
  return (folder) =>
    include.some((pattern) => pattern.test(folder)) && !exclude.some((pattern) => pattern.test(folder));
}

export function includeOf({ file, files, include }: Tsconfig): readonly string[] {
  return include ?? (files ? [] : [path.posix.dirname(file)]);
}

function excludePatterns({ options, exclude }: Tsconfig): RegExp[] {
  const outputs = [asString(options.outDir), asString(options.declarationDir)].filter((folder) => folder !== undefined);
  return (exclude ?? outputs).map((pattern) => new RegExp(`^${patternSource(pattern, "")}(?:/|$)`));
}

const notHidden = "(?!\\.)";

/** A last part without a dot or a wildcard names a directory. Wildcards skip names that start with a dot. */
function includePattern(pattern: string): RegExp {
  const source = patternSource(pattern, notHidden);
  const last = path.posix.basename(pattern);
  if (/[*?]/.test(last) && last !== "**") return new RegExp(`^${source}$`);
  return new RegExp(`^${source}(?:/(?!\\.)[^/]+)*$`);
}

function patternSource(pattern: string, guard: string): string {
  return pattern
    .split("/")
    .map((part, index) => {
      if (part === "**") return `(?:/${guard}[^/]+)*`;
      const source = part
        .replace(/[.+^${}()|[\]\\]/g, "\\$&")
        .replaceAll("*", "[^/]*")
        .replaceAll("?", "[^/]");
      return `${index > 0 ? "/" : ""}${/^[*?]/.test(part) ? guard : ""}${source}`;
    })
    .join("");
}
