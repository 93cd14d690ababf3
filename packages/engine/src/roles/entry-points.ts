import path from "node:path";
import type { Index } from "@rie/indexer";
import { reExportsOf } from "@rie/indexer";
import { isParsedFile } from "@rie/languages";
import { ancestorsOf, directoryOf, isDeclarationFile, isInside, type SymbolFact } from "@rie/model";
import { frameworkOf } from "./framework-files.ts";

/** The files that a package.json offers to the outside: main, exports and bin. */
export function publicFiles(index: Index): Set<string> {
  const { layout, graph } = index;
  const stem = (file: string): string => file.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, "");
  const plain = new Set(layout.entries.flatMap((entry) => [stem(entry), path.posix.join(entry, "index")]));
  const patterns = layout.entries.filter((entry) => entry.includes("*")).map((entry) => stem(entry).split("*"));
  const matches = (name: string): boolean =>
    plain.has(name) || patterns.some(([prefix = "", suffix = ""]) => name.startsWith(prefix) && name.endsWith(suffix));
  return new Set(
    graph.files.filter((file) => (isParsedFile(file) ? index.roleOf(file) === "offered" : matches(stem(file)))),
  );
}

/** Whether one of some files exports a symbol, itself or through barrels. */
export function isOfferedBy(index: Index, symbol: SymbolFact, files: ReadonlySet<string>): boolean {
  if (symbol.exportedAs.length === 0 || symbol.visibility === "unexported") return false;
  return files.has(symbol.file) || [...reExportsOf(index, symbol).keys()].some((file) => files.has(file));
}

const toolFile =
  /(?:^|\/)(?:\.[^/]+\/|\.[^/]+$|(?:gulp|grunt)file\.)|\.(?:config|conf|setup|stories|story|bench)\.[^/]+$|(?:^|\/)__mocks__\//i;
/** People run these by hand. */
const sampleFolder = /^(?:examples?|demos?|samples?|bench(?:marks?)?)\//;

/**
 * The files that something other than an import runs: a script of package.json, a tool, a framework, or convention.
 * Examples and global declarations are `incidental`.
 */
export function startedFiles(index: Index, offered: ReadonlySet<string>, { incidental = true } = {}): Set<string> {
  const { layout, graph, records } = index;
  const scripts = new Set(layout.scriptFiles);
  const homes = new Set(["", ...layout.packageDirectories]);
  const declaresEntries = (home: string): boolean => [...offered].some((file) => isInside(file, home));
  const isConventional = (file: string): boolean => {
    const home = directoryOf(file).replace(/(?:^|\/)src$/, "");
    const name = /^(index|main|cli|bin|app|server)\.[^.]+$/.exec(path.posix.basename(file))?.[1];
    return name !== undefined && homes.has(home) && !(name === "index" && declaresEntries(home));
  };
  const isSample = (file: string): boolean => {
    const home = ancestorsOf(file).find((folder) => homes.has(folder)) ?? "";
    return sampleFolder.test(path.posix.relative(`/${home}`, `/${file}`));
  };
  const isStarted = (file: string): boolean =>
    scripts.has(file) ||
    toolFile.test(file) ||
    frameworkOf(layout, file) !== undefined ||
    isConventional(file) ||
    (isDeclarationFile(file) && records.get(file)?.reach !== "module") ||
    (incidental && records.get(file)?.reach === "augments") ||
    (graph.importersOf(file).length === 0 &&
      ((incidental && isSample(file)) || index.lines(file).excerpt(1).startsWith("#!")));
  const isRun = (file: string): boolean =>
    index.roleOf(file) === "started" || index.lines(file).excerpt(1).startsWith("#!/");
  return new Set(graph.files.filter((file) => (isParsedFile(file) ? isRun(file) : isStarted(file))));
}
