import {
  ancestorsOf,
  isCompilerSource,
  isMarkupFile,
  type Language,
  languageAmong,
  RieError,
  toSlashes,
} from "@rie/model";
import type { Entry } from "../disk/observations.ts";
import { absolute, join, relative } from "../disk/paths.ts";
import { isSecretFile } from "../secret.ts";
import type { ScanContext } from "./context.ts";
import { isForeignCode, mayBeCode } from "./foreign-code.ts";
import { ignoreLayer, isIgnored } from "./git-ignore.ts";
import { type FolderView, GitView } from "./git-view.ts";
import { has, isCoverageReport, isGenerated, isSetApart } from "./not-source.ts";
import { isToolFolder } from "./tool-folders.ts";

export interface ScanOptions {
  /** Patterns as in `.gitignore`, relative to the root. */
  readonly ignore: readonly string[];
  readonly maxFiles: number;
  readonly maxDepth: number;
  /** Texts by path that stand in for the disk's. Nothing stands for a deleted file. */
  readonly unsaved?: ReadonlyMap<string, string | undefined>;
}

export interface Scan {
  /** Of every language, sorted. */
  readonly sources: string[];
  /** Those that the languages' `tooling` names. */
  readonly manifests: string[];
  /** tsconfig, jsconfig, package and workspace files, and the JSON configs that can hold aliases. */
  readonly configs: string[];
  /** Each package's index.html, which can load sources. */
  readonly pages: string[];
  /** The other HTML files, and the SVG files that are named like components. Any may be a template. */
  readonly markup: string[];
  /** Code in the languages that no parser here reads, and some vendored code. It can only be searched and read. */
  readonly foreign: string[];
  /** Symbolic links, which are never followed, with where they lead. */
  readonly links: Map<string, string>;
  readonly git: GitView;
  /** Every file that is neither ignored nor secret, source or not. Sorted. */
  allFiles(): readonly string[];
}

interface Folder {
  readonly directory: string;
  readonly entries: readonly Entry[];
  readonly isPackageRoot: boolean;
  /** Whether another language's tools have put code there. */
  readonly isFilled: boolean;
  ignores(name: string): boolean;
}

const neverSource = new Set([".git", ".hg", ".svn", "node_modules", "bower_components", ".yarn", ".pnpm-store"]);

const configName =
  /^(?:[jt]sconfig(?:\..+)?\.json|package\.json|pnpm-workspace\.yaml|lerna\.json|deno\.jsonc?|\.babelrc(?:\.json)?|(?:babel|jest)[.-].*\.json)$/;

export function scan(context: ScanContext, options: ScanOptions): Scan {
  const { root, disk, languages } = context;
  const folders: Folder[] = [];
  let all: readonly string[] | undefined;
  const found: Scan = {
    sources: [],
    manifests: [],
    configs: [],
    pages: [],
    markup: [],
    foreign: [],
    links: new Map(),
    git: new GitView(context, neverSource),
    allFiles: () => (all ??= folders.flatMap((folder) => filesIn(folder, languages)).sort()),
  };
  const own = ignoreLayer(root, options.ignore);
  // A build checks a new file whether git ignores it or not, so the verdict on an edit must too.
  const created = new Set(
    [...(options.unsaved?.keys() ?? [])]
      .filter((file) => !disk.realPath(`${root}/${file}`))
      .flatMap((file) => [file, ...ancestorsOf(file)]),
  );

  const visit = (directory: string, above: FolderView | undefined, depth: number, isFilled: boolean): void => {
    if (depth > options.maxDepth)
      throw tooMany(`${directory} lies more than ${options.maxDepth} folders deep`, "maxDepth");
    const home = directory === "" ? root : `${root}/${directory}`;
    const entries = disk.entries(home) ?? [];
    if (isCoverageReport(directory, entries) || (depth > 0 && isSetApart(context, home, entries))) return;
    const view = above ? above.enter(home, entries) : found.git.ofRoot(entries);
    const folder: Folder = {
      directory,
      entries,
      isFilled,
      isPackageRoot: depth === 0 || has(entries, "package.json", "file"),
      ignores: (name) =>
        (view.ignores(name) && !created.has(join(directory, name.replace(/\/$/, "")))) ||
        isIgnored(own, `${home}/${name}`),
    };
    folders.push(folder);
    for (const entry of entries) {
      const { name } = entry;
      if (neverSource.has(name)) continue;
      if (entry.kind !== "directory") addFile(context, found, folder, entry);
      else if (!folder.ignores(`${name}/`)) {
        const inside = (): readonly Entry[] => disk.entries(`${home}/${name}`) ?? [];
        if (folder.isPackageRoot && isGenerated(name, inside)) continue;
        visit(join(directory, name), view, depth + 1, isFilled || isToolFolder(languages, name, entries, inside));
      }
    }
    checkCount(found, options, directory);
  };

  visit("", undefined, 0, false);
  found.sources.sort();
  if (found.sources.length + found.foreign.length === 0)
    for (const file of found.allFiles()) if (mayBeCode(file)) found.foreign.push(file);
  const isCode = (file: string): boolean => languageAmong(languages, file) !== undefined;
  const absent = found.git.outsideCone.filter((file) => isCode(file) && !isIgnored(own, `${root}/${file}`));
  if (absent.length > 0) context.problems.add(sparseProblem(absent));
  return found;
}

/** Whether a file is read for its name alone. */
export function isSetting(file: string): boolean {
  const name = file.slice(file.lastIndexOf("/") + 1);
  return name === ".gitignore" || configName.test(name);
}

function addFile({ root, disk, problems, languages }: ScanContext, found: Scan, folder: Folder, entry: Entry): void {
  const { name, kind } = entry;
  const path = join(folder.directory, name);
  const isManifest = !folder.isFilled && languages.some(({ tooling }) => tooling?.manifests?.test(name));
  const list = listFor(languages, found, entry, folder);
  if (isMiscasedConfig(name, folder.entries) && !folder.ignores(name))
    problems.add(`${path} is not read, so its settings do not apply. Name it ${name.toLowerCase()}.`);
  if ((!list && !isManifest && kind !== "link") || folder.ignores(name) || isSecretFile(path, languages)) return;
  if (isManifest) found.manifests.push(path);
  list?.push(path);
  const target = kind === "link" ? disk.realPath(absolute(root, path)) : undefined;
  if (target) found.links.set(path, relative(root, toSlashes(target)));
}

function filesIn({ directory, entries, isFilled, ignores }: Folder, languages: readonly Language[]): string[] {
  return entries
    .filter(({ name, kind }) => kind === "file" && name !== ".git" && (!isFilled || isCompilerSource(name)))
    .flatMap(({ name }) => (ignores(name) ? [] : join(directory, name)))
    .filter((file) => !isSecretFile(file, languages));
}

function listFor(
  languages: readonly Language[],
  found: Scan,
  { name, kind }: Entry,
  { directory, isPackageRoot, isFilled }: Folder,
): string[] | undefined {
  if (configName.test(name)) return found.configs;
  if (kind === "link") return undefined;
  if (isCompilerSource(name)) return /\.min\.[cm]?js$|^\.pnp\./.test(name) ? undefined : found.sources;
  const language = isFilled ? undefined : languageAmong(languages, name);
  if (language) return language.tooling?.vendored?.test(`${directory}/`) ? found.foreign : found.sources;
  if (!isFilled && isForeignCode(name)) return found.foreign;
  if (isPackageRoot && name === "index.html") return found.pages;
  return isMarkupFile(name) ? found.markup : undefined;
}

/** A disk that ignores case lets the compiler find it, and another disk does not. */
function isMiscasedConfig(name: string, entries: readonly Entry[]): boolean {
  return /^(?:[jt]sconfig|package)\.json$/i.test(name) && !entries.some((entry) => entry.name === name.toLowerCase());
}

function sparseProblem(absent: readonly string[]): string {
  const files = absent.length === 1 ? absent[0] : `${absent[0]} and ${absent.length - 1} more`;
  return `The sparse checkout leaves out source files (${files}), so uses there are not seen or updated. To include them, run \`git sparse-checkout disable\`.`;
}

function checkCount({ sources }: Scan, { maxFiles }: ScanOptions, directory: string): void {
  if (sources.length <= maxFiles) return;
  const cause = `There are more than ${maxFiles} source files; the count passed that in ${directory || "the root"}`;
  throw tooMany(cause, "maxFiles");
}

function tooMany(cause: string, setting: string): RieError {
  return new RieError(
    "limit_exceeded",
    `${cause}.`,
    `In rie.config.json, add it to "ignore" or raise limits.${setting}.`,
  );
}
