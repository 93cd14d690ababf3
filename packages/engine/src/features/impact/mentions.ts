// The ways in which a file may be loaded that neither imports nor links show. Only text suggests them.

import path from "node:path";
import { hasTestName } from "@rie/files";
import { backendOf, type Index, inSameFamily, traitsOf } from "@rie/indexer";
import { baseNameOf, directoryOf, groupBy, type ImportFact, isInside, memoizeWeak } from "@rie/model";
import { isRunnerConfig } from "./file-kinds.ts";
import { bundledStemOf, stemOf } from "./module-paths.ts";
import { homeOf } from "./packages.ts";
import { isCodeAt } from "./source-lines.ts";

/** A line of a source that may load a file. */
export interface Mention {
  readonly from: string;
  readonly line: number;
  /** It could mean any source of its package. */
  readonly isBlind?: boolean;
}

interface Literal {
  readonly from: string;
  readonly offset: number;
  readonly text: string;
}

/** By a path in a string, a pattern, or an import that is computed or leads nowhere. */
export function mentionsOf(index: Index, file: string): Mention[] {
  // Configs and scripts name a test in order to run it.
  if (hasTestName(file)) return [];
  const { byName, patterns } = literalsOf(index);
  const isSource = backendOf(file) !== undefined && !traitsOf(file).matchesByName;
  const isNear = (from: string): boolean => !isSource || homeOf(index, from) === homeOf(index, file);
  const named = (byName.get(baseNameOf(stemOf(file))) ?? []).filter(({ from, text, tail }) => {
    if (isRunnerConfig(from) && entry.test(file)) return false;
    const beside = path.posix.join(directoryOf(from), text);
    if (stemOf(beside) === stemOf(file)) return true;
    if (text.startsWith(".") && index.graph.has(beside)) return false;
    const isPath = !isSource || isRunnerConfig(from) || backendOf(text) || /^\.\.?\/|^\w+(?:[.:]\w+)+$/.test(text);
    return isPath && endsIn(file, tail) && (tail.includes("/") || isNear(from));
  });
  const matched = patterns.filter(
    ({ from, text, pattern }) => (text.startsWith(".") || isNear(from)) && pattern.test(file),
  );
  const imports = looseImportsOf(index).filter(({ mayMean }) => mayMean(file));
  return [...placesOf(index, [...named, ...matched]), ...imports].filter(({ from }) => from !== file);
}

/** Whether a string in a source outside a folder may be a path to it, or into it. */
export function isFolderMentioned(index: Index, folder: string): boolean {
  const name = baseNameOf(folder);
  return [...literalsOf(index).byName.values()].some((literals) =>
    literals.some(({ from, tail }) => tail.split("/").includes(name) && !isInside(from, folder)),
  );
}

/** Prose is also found by reading a folder, and by its ending. */
export function mentionsOfProse(index: Index, file: string): Mention[] {
  const { byName, endings } = literalsOf(index);
  const [home, folder] = [homeOf(index, file), directoryOf(file)];
  const folders = folder === home ? [] : folder.slice(home.length).split("/").filter(Boolean);
  const found = [
    ...folders.flatMap((name) => byName.get(name) ?? []).filter(({ tail }) => `/${folder}/`.includes(`/${tail}/`)),
    ...endings.filter(({ text }) => text.endsWith(path.posix.extname(file) || "/")),
  ].filter(({ from }) => isInside(file, homeOf(index, from)) && !isRunnerConfig(from));
  return [...mentionsOf(index, file), ...placesOf(index, found)];
}

/** Gives the configs in which some word is a path to a file, or its module's dotted name. */
export function configsNaming(configs: readonly { file: string; words: string[] }[]): (file: string) => string[] {
  const paths = configs.flatMap(({ file, words }) =>
    words.flatMap((word) => tailsOf(word, true)).map((tail) => ({ from: file, tail })),
  );
  const byName = groupBy(paths, ({ tail }) => baseNameOf(tail));
  return (file) =>
    (byName.get(baseNameOf(stemOf(file))) ?? [])
      .filter(
        ({ from, tail }) =>
          endsIn(file, tail) && !entry.test(file) && (tail.includes("/") || isInside(file, directoryOf(from))),
      )
      .map(({ from }) => from);
}

/** A config names such a file to build it. */
const entry = /(?:^|\/)(?:src|lib)\/(?:index|main|cli|app|server)\.\w+$/;

function placesOf(index: Index, literals: readonly Literal[]): Mention[] {
  return literals
    .map(({ from, offset }) => ({ from, line: index.lines(from).lineAt(offset) }))
    .filter(({ from, line }) => isCodeAt(index.lines(from), line));
}

const quoted = /(["'`])([^\s"'`]{2,200})\1/g;

const literalsOf = memoizeWeak(({ graph, store }: Index) => {
  const isToolConfig = (file: string): boolean =>
    /(?:^|\/)(?:[\w-]+\.config|\.\w+rc)$/.test(bundledStemOf(file) ?? "") && graph.importersOf(file).length === 0;
  // What a linter or a bundler is told to read is no test's business.
  const sources = graph.files.filter((file) => isRunnerConfig(file) || !isToolConfig(file));
  const literals = sources.flatMap((from) => {
    const imported = new Set(graph.importsOf(from).map(({ specifier }) => specifier));
    const text = store.files.text(from) ?? "";
    return [...(isRunnerConfig(from) ? withoutExclusions(text) : text).matchAll(quoted)]
      .map((match): Literal => ({ from, offset: match.index, text: match[2] ?? "" }))
      .filter(({ text }) => !imported.has(text));
  });
  const paths = literals.flatMap((literal) =>
    tailsOf(literal.text, traitsOf(literal.from).modulePaths?.dotted).map((tail) => ({ ...literal, tail })),
  );
  return {
    byName: groupBy(paths, ({ tail }) => baseNameOf(tail)),
    endings: literals.filter(({ text }) => /(?:^|[*}])\.\w+$/.test(text)),
    // A runner's patterns choose tests, or the files whose coverage is measured.
    patterns: literals.flatMap((literal) => {
      const pattern = isRunnerConfig(literal.from) ? undefined : patternOf(literal);
      return pattern ? [{ ...literal, pattern }] : [];
    }),
  };
});

/** A runner's config with spaces for the lists of what it leaves out or only measures. */
export function withoutExclusions(text: string): string {
  const list = /(?:exclude|ignore|coverageFrom)\w*["']?\s*:\s*\[(?:[^[\]]|\[[^\]]*\])*\]/gi;
  return text.replace(list, (found) => " ".repeat(found.length));
}

/** A glob or a template, if it holds more than an ending. */
function patternOf({ from, text }: Literal): RegExp | undefined {
  if (!/\*|\$\{.*\}.*\.\w+$/.test(text)) return undefined;
  const glob = text.replace(/\?\w+$/, "").replace(/\$?\{[^}]*\}/g, "*");
  const isRelative = /^\.\.?\//.test(glob);
  if (!isRelative && !/\w.*\.[\w*]+$/.test(glob)) return undefined;
  const whole = isRelative ? path.posix.join(directoryOf(from), glob) : glob.replace(/^[*/]*\//, "");
  const stem = bundledStemOf(whole);
  const source = (stem === undefined ? whole : `${stem}.*`)
    .split(/\*+(?:\/\*+)*/)
    .map((part) => part.replace(/[^\w/]/g, "\\$&"))
    .join(".*");
  return new RegExp(`${isRelative ? "^" : "(?:^|/)"}${source}$`);
}

const looseImportsOf = memoizeWeak((index: Index) => {
  const byName = groupBy(index.graph.files, (file) => baseNameOf(stemOf(file)));
  const ending = (tail: string): string[] => (byName.get(baseNameOf(tail)) ?? []).filter((file) => endsIn(file, tail));
  return index.graph.allImports().flatMap((fact) => {
    const mayMean = meaningOf(index, fact, ending);
    const { from, line } = fact;
    if (mayMean !== "any") return mayMean ? [{ from, line, isBlind: false, mayMean }] : [];
    const isAround = (file: string): boolean =>
      index.graph.has(file) && inSameFamily(file, from) && homeOf(index, file) === homeOf(index, from);
    return [{ from, line, isBlind: true, mayMean: isAround }];
  });
});

function meaningOf(
  index: Index,
  { from, specifier, statement, target, load }: ImportFact,
  ending: (tail: string) => string[],
): ((file: string) => boolean) | "any" | undefined {
  if (load === "erased" || target.kind === "source" || target.kind === "unindexed") return undefined;
  if (target.kind === "computed") {
    // A constant hides a specifier from bundlers. If it is a path, it is found as any other string.
    const name = /\((?:\s*\/\*.*?\*\/)?\s*(\w+)\s*\)/.exec(statement)?.[1];
    const constant = new RegExp(`\\bconst ${name} = (["'])[^"']*\\1;?\\s*$`, "m");
    if (name && constant.test(index.store.files.text(from) ?? "")) return undefined;
    const start = /\(\s*["'`](\.\.?\/[^"'`$]*)/.exec(statement)?.[1];
    const prefix = start && path.posix.join("/", directoryOf(from), start);
    return prefix ? (file) => `/${file}`.startsWith(prefix) : "any";
  }
  if (target.kind === "asset") return (file) => target.paths.includes(file);
  if (!traitsOf(from).modulePaths?.bundled || specifier.startsWith(".")) return undefined;
  const { dependencies } = index.layout;
  if (target.kind === "package" && (target.installed || dependencies.has(target.name))) return undefined;
  // An alias that only some tool knows. Its first part may stand for any folder.
  const meant = new Set([specifier.replace(/^\W+/, ""), specifier.replace(/^[^/]*\//, "")].map(stemOf).flatMap(ending));
  if (meant.size > 0) return (file) => meant.has(file);
  // Where no dependency is declared, an unknown name is most likely one.
  return target.kind === "package" && dependencies.size === 0 ? undefined : "any";
}

/** The ends of the paths that a string may stand for. A dotted name may go on into the module. */
function tailsOf(text: string, mayBeDotted = false): string[] {
  const tail = stemOf(text.replace(/^(?:(?:\.\.?|<rootDir>|\$\{[^}]*\}|[@~]?)\/)+|\?\w+$|\/\*?$/g, ""));
  if (!mayBeDotted || !/^\w+(?:[.:]\w+)+$/.test(text)) return tail === "" ? [] : [tail];
  const parts = text.replace(/:.*/, "").split(".");
  const lengths = [parts.length, parts.length - 1].filter((length) => length > 1 || length === parts.length);
  return [tail, ...lengths.map((length) => parts.slice(0, length).join("/"))];
}

function endsIn(file: string, tail: string): boolean {
  return `/${stemOf(file)}`.endsWith(`/${tail}`);
}
