import { posix } from "node:path";
import {
  type ApiChange,
  ancestorsOf,
  type CompareApi,
  changeOf,
  count,
  directoryOf,
  isDeclarationFile,
  isInside,
  isSourceImport,
  isTsFile,
  some,
  type Texts,
} from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { startCompiler } from "../compiler/start-compiler.ts";
import { compilerStateOf } from "../compiler/state-of.ts";
import { compareLibrary, type Surface } from "./compare-library.ts";
import { declarationFiles, standInFor } from "./declaration-files.ts";
import type { Bench } from "./judge-pairs.ts";
import { type Library, librariesIn } from "./libraries.ts";
import { type Declared, SurfaceReader } from "./surface.ts";

type Index = TypeScriptIndex & Texts;

interface Version extends Library {
  readonly files: ReadonlySet<string>;
  /** Absent where no change reaches the library. */
  readonly read?: { readonly surface: Surface; readonly bench: Bench | undefined; readonly gaps: readonly string[] };
}

const empty: Surface = { entries: new Map(), all: [] };

export async function publicApi(index: Index, changed: ReadonlySet<string>): Promise<CompareApi<Index>> {
  const before = await versionsIn(index, changed);
  return async (later) => {
    const after = await versionsIn(later, changed);
    const ships = (name: string, file: string): boolean =>
      [before.get(name), after.get(name)].some(
        (one) => one && (one.files.has(file) || homeOf(later, file) === one.directory),
      );
    const libraries = new Map(
      [...before.keys(), ...after.keys()].map((name) => [name, (file: string) => ships(name, file)]),
    );
    const changes: ApiChange[] = [];
    const gaps = new Set<string>();
    for (const name of libraries.keys()) {
      const [old, now] = [before.get(name), after.get(name)];
      if ((old && !old.read) || (now && !now.read)) continue;
      const unread = unreadIn(old, now, later);
      const isBlind = (entry: string): boolean =>
        (unread.includes(entry) && [old, now].every((one) => one?.entries.has(entry))) ||
        // Without its own source, a condition gets the usual one.
        (old?.variants.has(entry) ?? false) !== (now?.variants.has(entry) ?? false);
      const surfaceOf = (version: Version | undefined): Surface => {
        const { entries, all } = version?.read?.surface ?? empty;
        return { all, entries: new Map([...entries].filter(([entry]) => !isBlind(entry))) };
      };
      const found = await compareLibrary(name, surfaceOf(old), surfaceOf(now), now?.read?.bench);
      changes.push(...found, ...bareEntries(name, old, now, found));
      if (unread.length > 0)
        gaps.add(`The API of ${some(unread)} was not compared, since package.json leads to no source there.`);
      for (const gap of [...(old?.read?.gaps ?? []), ...(now?.read?.gaps ?? [])]) gaps.add(gap);
    }
    return { libraries, changes, gaps: [...gaps] };
  };
}

/** An entry that leads to no source has neither gained nor lost its exports, unless its source was deleted. */
function unreadIn(old: Version | undefined, now: Version | undefined, { graph }: Index): string[] {
  return [...new Set([...(old?.unread ?? []), ...(now?.unread ?? [])])].filter((entry) => {
    if (entry.includes("*")) return [old, now].every((one) => !one || one.unread.includes(entry));
    const source = old?.entries.get(entry);
    return source === undefined || graph.has(source);
  });
}

/** The entries that come or go without a name in them, such as a style sheet. */
function bareEntries(
  library: string,
  old: Version | undefined,
  now: Version | undefined,
  found: readonly ApiChange[],
): ApiChange[] {
  const textIn = (version: Version | undefined, entry: string): string | undefined =>
    version?.entries.has(entry) ? `import "${entry}"` : undefined;
  const symbol = posix.join((now ?? old)?.directory ?? "", "package.json");
  return [...new Set([old, now].flatMap((version) => [...(version?.entries.keys() ?? [])]))]
    .filter((entry) => textIn(old, entry) !== textIn(now, entry) && !found.some((change) => change.entry === entry))
    .map((entry) => ({ ...changeOf(entry, textIn(old, entry), textIn(now, entry)), symbol, entry, library }));
}

async function versionsIn(index: Index, changed: ReadonlySet<string>): Promise<Map<string, Version>> {
  const libraries = librariesIn(index).map((library) => ({ ...library, files: filesBehind(index, library) }));
  const reached = libraries.filter(({ directory, files }) =>
    [...changed].some(
      (file) =>
        files.has(file) ||
        isInside(file, directory) ||
        (file.endsWith(".json") && isInside(directory, directoryOf(file))),
    ),
  );
  const versions = new Map<string, Version>(libraries.map((library) => [library.name, library]));
  if (reached.length === 0) return versions;
  const checker = (await index.servers.get(startCompiler)).checker.aside;
  const wanted = new Set(reached.flatMap(({ files }) => [...files]));
  const { state, sources, failed } = await declarationFiles(checker, compilerStateOf(index), wanted, (file) =>
    index.textOf(file),
  );
  for (const library of reached) {
    const { files } = library;
    const known = new Map<string, Declared>();
    const homes = [...library.entries, ...library.variants].flatMap(([entry, file]) =>
      file ? [{ entry, file, at: standInFor(file) }] : [],
    );
    let bench: Bench | undefined;
    const entries = await checker.inPrograms(
      state,
      homes.map(({ at }) => at),
      async (view, own) => {
        const plan = {
          ...view.plan,
          files: view.plan.files.filter((file) => !sources.has(file) || isGlobal(index, file)),
        };
        bench ??= { checker, state, plan, directory: library.directory };
        const reader = new SurfaceReader(view, sources, known);
        const read = [];
        for (const { entry, file, at } of homes.filter((home) => own.includes(home.at)))
          read.push([entry, { file, exports: await reader.exportsOf(at) }] as const);
        return read;
      },
    );
    const surface = { entries: new Map(entries), all: [...known.values()] };
    const broken = [...files].filter((file) => failed.includes(file) || index.records.get(file)?.syntaxError);
    versions.set(library.name, {
      ...library,
      read: { surface, bench, gaps: gapsOf(index, surface, broken, library, changed) },
    });
  }
  return versions;
}

function gapsOf(
  index: Index,
  { all }: Surface,
  broken: readonly string[],
  { files, directory }: Version,
  changed: ReadonlySet<string>,
): string[] {
  const stars = all.flatMap(({ id }) => (id.startsWith("* from") ? `export ${id}` : []));
  const isShipped = (file: string): boolean =>
    files.has(file) || (isDeclarationFile(file) && isInside(file, directory));
  const global = [...changed].filter((file) => isTsFile(file) && isGlobal(index, file) && isShipped(file));
  return [
    broken.length > 0 &&
      `The API may be incomplete: the compiler cannot read the declarations of ${count(broken.length, "file")} (${some(broken)}).`,
    stars.length > 0 && `The names behind ${some(stars)} were not compared. Install the dependencies.`,
    global.length > 0 && `What ${some(global)} adds to globals or to other packages was not compared.`,
  ].filter((gap) => gap !== false);
}

function homeOf({ layout }: Index, file: string): string | undefined {
  return ancestorsOf(file).find((folder) => layout.packageDirectories.includes(folder));
}

function isGlobal({ records }: Index, file: string): boolean {
  return (records.get(file)?.reach ?? "module") !== "module";
}

/** All that a library's entries import, at any distance. */
function filesBehind({ graph }: Index, { entries, variants }: Library): Set<string> {
  const files = new Set([...entries.values(), ...variants.values()].filter((file) => file !== undefined));
  for (const file of files)
    for (const { target } of graph.importsOf(file).filter(isSourceImport)) files.add(target.types ?? target.file);
  return files;
}
