import path from "node:path";
import { isInTestFolder, namesIn, parseJson } from "@rie/files";
import { setUpLinks } from "@rie/frameworks/tests";
import { backendOf, type Index, traitsOf } from "@rie/indexer";
import { factsOf, placeOf } from "@rie/indexer/links";
import { directoryOf, groupBy, memoizeWeak } from "@rie/model";
import { isFixtureFile, isRunnerConfig, isSetUp } from "../file-kinds.ts";
import type { Hit } from "../hit.ts";
import { isTraced, isTracedMock, requestsFor } from "../link-steps.ts";
import { configsNaming, mentionsOf, withoutExclusions } from "../mentions.ts";
import { homeOf, homesOf, readConfig } from "../packages.ts";
import { barrelsOf } from "../seeds.ts";
import { isDecorated, mayRun } from "../unseen-steps.ts";
import { isLoneScript } from "./lone-scripts.ts";
import { isTestFile } from "./test-files.ts";

/** A file from which a change goes on in ways that RIE cannot follow. */
export interface Unbounded {
  readonly file: string;
  /** Goes on from the file's name, as "was deleted" does. */
  readonly why: string;
  /** 0 for a file that has changed itself. */
  readonly depth: number;
  /** The package whose tests it bears on, if that is not its own. */
  readonly home?: string;
  /** Set where the tests of other runners do not load it. */
  readonly runner?: string | undefined;
}

export const usedUnseen = "is in a language whose uses RIE can only match by name";

/** Where the hits leave what the index knows. */
export function unboundedHits(index: Index, all: readonly Hit[]): Unbounded[] {
  const naming = configsNaming(runnerConfigs(index));
  const setUpsOf = groupBy(setUpLinks(factsOf(index)), ({ to }) => to);
  const byFile = groupBy(
    all.filter((hit) => traitsOf(hit.code.file).matchesByName || (mayRun(index, hit) && !isFollowed(index, hit))),
    ({ code }) => code.file,
  );
  return [...byFile].flatMap(([file, hits]): Unbounded[] => {
    const depth = hits.reduce((least, hit) => Math.min(least, hit.depth), Number.POSITIVE_INFINITY);
    const setUps = barrelsOf(index, file).flatMap((loaded) => setUpsOf.get(loaded) ?? []);
    const why = whyUnseen(index, file, hits, setUps.length > 0);
    const named = isTestFile(index, file) ? [] : barrelsOf(index, file).flatMap(naming);
    const configs = named.filter((config) => !setUps.some(({ from }) => from === config));
    return [
      ...setUps.map(({ from, runner }) => ({
        file,
        why: `is loaded before the tests by ${from}`,
        depth,
        home: homeOf(index, from),
        runner,
      })),
      ...(why ? [{ file, why, depth }] : []),
      ...configs.map((config) => ({ file, why: `is named in ${config}`, depth, home: homeOf(index, config) })),
    ];
  });
}

/** A fixture leads on to those who ask for it, and a helper among fixtures to those who use it. */
function isFollowed(index: Index, { code: { file, symbol } }: Hit): boolean {
  if (!symbol || traitsOf(file).testFixtureFile === undefined) return false;
  if (requestsFor(index, symbol).length > 0) return true;
  return isFixtureFile(file) && !isDecorated(symbol) && index.referencesTo(symbol).length > 0;
}

function whyUnseen(index: Index, file: string, hits: readonly Hit[], isNamed: boolean): string | undefined {
  const { graph } = index;
  if (isTestFile(index, file) || traitsOf(file).isDeclarationFile?.(file)) return undefined;
  if (traitsOf(file).matchesByName) return usedUnseen;
  if (isSetUp(file) && !isTracedMock(index, file)) return "is read by a test runner or a build tool";
  if (isDiscovered(index, file) || placeOf(index, file)?.place.isForAll) return "may be loaded by a framework";
  if (traitsOf(file).linksStatically) return undefined;
  if (graph.importersOf(file).some(({ load }) => load !== "erased") || programsOf(index).has(file)) return undefined;
  if (isNamed || isTraced(index, file) || isLoneScript(index, file)) return undefined;
  return isInTestFolder(file) && isIdle(index, file, hits) ? undefined : "is imported by nothing that RIE sees";
}

/** An unchanged helper matters to all tests only by what it does at load, and not if it is a fixture or a test's own. */
function isIdle(index: Index, file: string, hits: readonly Hit[]): boolean {
  if (hits.some(({ depth }) => depth === 0)) return false;
  return (
    hits.every(({ code }) => code.symbol) ||
    /(?:^|\/)_*fixtures_*\//.test(file) ||
    mentionsOf(index, file).some(({ from }) => index.hasRole(from, "test"))
  );
}

function isDiscovered(index: Index, file: string): boolean {
  const { discovery } = traitsOf(file);
  if (!discovery) return false;
  const { packages, text, decorated } = discovery;
  return (
    (!packages || packages.some((name) => packagesOf(index).has(name))) &&
    (!text || index.store.files.text(file)?.includes(text) === true) &&
    (!decorated ||
      (!isInTestFolder(file) && [...index.symbolsIn(file).values()].some((one) => !one.parent && isDecorated(one))))
  );
}

/** Those that are declared or imported. */
const packagesOf = memoizeWeak(({ graph, layout }: Index) => {
  const imported = graph.allImports().flatMap(({ target }) => (target.kind === "package" ? target.name : []));
  return new Set([...layout.dependencies, ...imported]);
});

/** The files that are known to be where a program or a library starts. No runner loads those unasked. */
const programsOf = memoizeWeak((index: Index): ReadonlySet<string> => {
  const scripts = index.graph.files.filter((file) => /^(?:.*\/)?(?:scripts|tools|bin)\/[^/]+$/.test(file));
  const isProgram = (file: string): boolean =>
    !isInTestFolder(file) &&
    !/(?:^|[/.-])setup|\.(?:config|conf)\./i.test(file) &&
    index.layout.placeOf(file)?.isOnlyServed !== false;
  // Where a library offers every module, a framework may still load one by its dotted name.
  const entries = [...index.filesWith("offered")].filter((file) => {
    const { modulePaths, isLibraryRoot } = traitsOf(file);
    return !modulePaths?.dotted || isLibraryRoot?.(file);
  });
  return new Set([...entries, ...index.filesWith("started", "incidental"), ...scripts].filter(isProgram));
});

/** Those that are no sources, with the words of the part that concerns tests. */
function runnerConfigs(index: Index): { file: string; words: string[] }[] {
  const folders = [...homesOf(index)].flatMap((home) => [home, path.posix.join(home, "test")]);
  const filled = new Set([...homesOf(index), ...index.graph.files.map(directoryOf)]);
  return folders
    .filter((folder) => filled.has(folder))
    .flatMap((folder) => namesIn(path.join(index.layout.root, folder)).map((name) => path.posix.join(folder, name)))
    .filter((file) => isRunnerConfig(file) && !backendOf(file))
    .map((file) => {
      const words = withoutExclusions(partForTests(file, readConfig(index, file))).match(/!?[\w<>@./-]+/g) ?? [];
      return { file, words: words.filter((word) => /^[^!].*[./]|^\./.test(word)) };
    });
}

function partForTests(file: string, text: string): string {
  if (/(?:pyproject\.toml|\.cfg|\.ini)$/.test(file))
    return text.match(/^\[.*pytest.*\](?:\r?\n(?!\[).*)*/gm)?.join() ?? "";
  if (!file.endsWith("package.json")) return text;
  const { scripts, jest, mocha, ava, tap } = parseJson(text).value;
  const commands = Object.entries(scripts ?? {}).filter(([name]) => name.includes("test"));
  return JSON.stringify([commands, jest, mocha, ava, tap]);
}
