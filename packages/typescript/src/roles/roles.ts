import path from "node:path";
import { ancestorsOf, directoryOf, type FileRole, isDeclarationFile, type Texts, withoutExtension } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import type { Packages } from "../projects/layout.ts";
import { specifierReader, specifiersIn } from "../resolve/specifier-reader.ts";
import { isTestFile } from "./test-files.ts";

const toolFile =
  /(?:^|\/)(?:\.[^/]+\/|\.[^/]+$|(?:gulp|grunt)file\.)|\.(?:config|conf|setup|stories|story|bench)\.[^/]+$|(?:^|\/)__mocks__\//i;
/** People run these by hand. */
const sampleFolder = /^(?:examples?|demos?|samples?|bench(?:marks?)?)\//;

/** They follow from the layout and the import graph, so none is stored. */
export function rolesIn(
  index: TypeScriptIndex & Texts,
  filesWith: (role: FileRole) => ReadonlySet<string>,
): (file: string, role: FileRole) => boolean {
  const { layout, graph, records, store } = index;
  const scripts = new Set(layout.scriptFiles);
  const homes = new Set(["", ...layout.packageDirectories]);
  let inPages: ReadonlySet<string> | undefined;
  const loadedByPage = (): ReadonlySet<string> => (inPages ??= loadedByPages(index));
  const isImported = (file: string): boolean => graph.importersOf(file).length > 0;
  const homeOf = (file: string): string => ancestorsOf(file).find((folder) => homes.has(folder)) ?? "";
  const declaresEntries = (home: string): boolean => [...filesWith("offered")].some((file) => homeOf(file) === home);
  const isConventional = (file: string): boolean => {
    const home = directoryOf(file).replace(/(?:^|\/)src$/, "");
    const name = /^(index|main|cli|bin|app|server)\.[^.]+$/.exec(path.posix.basename(file))?.[1];
    return name !== undefined && homes.has(home) && !(name === "index" && declaresEntries(home));
  };
  const isSample = (file: string): boolean => sampleFolder.test(path.posix.relative(`/${homeOf(file)}`, `/${file}`));
  const tests: Record<FileRole, (file: string) => boolean> = {
    offered: entryMatcher(layout),
    started: (file) =>
      scripts.has(file) ||
      toolFile.test(file) ||
      loadedByPage().has(file) ||
      layout.placeOf(file) !== undefined ||
      isConventional(file) ||
      (isDeclarationFile(file) && records.get(file)?.reach !== "module") ||
      (!isImported(file) && /^[ \t]*#!/.test(store.files.text(file) ?? "")),
    incidental: (file) => records.get(file)?.reach === "augments" || (!isImported(file) && isSample(file)),
    test: (file) => isTestFile(index, file),
  };
  return (file, role) => tests[role](file);
}

/** The sources that the packages' index.html files start. */
function loadedByPages(index: TypeScriptIndex & Texts): Set<string> {
  const { layout } = index;
  if (layout.pages.length === 0) return new Set();
  const filesMeant = specifierReader(layout, [...layout.owners.keys()]);
  return new Set(
    layout.pages.flatMap((page) =>
      specifiersIn(index.textOf(page) ?? "").flatMap((specifier) => filesMeant(page, specifier).files),
    ),
  );
}

/** For the files that a package.json offers to the outside: main, exports and bin. */
function entryMatcher({ entries }: Packages): (file: string) => boolean {
  const plain = new Set(entries.flatMap((entry) => [withoutExtension(entry), path.posix.join(entry, "index")]));
  const patterns = entries.filter((entry) => entry.includes("*")).map((entry) => withoutExtension(entry).split("*"));
  return (file) => {
    const name = withoutExtension(file);
    return plain.has(name) || patterns.some(([start = "", end = ""]) => name.startsWith(start) && name.endsWith(end));
  };
}
