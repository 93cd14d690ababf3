import { hasTestName } from "@rie/files";
import { backendOf, type Index, traitsOf } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import { brokenImporterSeeds } from "./broken-importers.ts";
import { isFixtureFile, isProse, isSetUp } from "./file-kinds.ts";
import { type Seed, seedsAt } from "./hit.ts";
import { type Hunk, hunkSeeds } from "./hunk-seeds.ts";
import { codeBehind, isTraced, isTracedMock, loadsOf } from "./link-steps.ts";
import { lostNameSeeds } from "./lost-names.ts";
import { mentionsOf, mentionsOfProse } from "./mentions.ts";
import { bundledStemOf } from "./module-paths.ts";
import { fileSeeds, importerSeeds } from "./seeds.ts";
import { movesCommentEdge } from "./source-lines.ts";
import { type Unbounded, usedUnseen } from "./tests/unbounded.ts";
import { versionSeeds } from "./version-seeds.ts";

/** What differs from a git ref in one file. */
export interface FileChange {
  readonly file: string;
  readonly status: "added" | "modified" | "deleted";
  readonly hunks: readonly Hunk[];
  /** Reads the text that it had. */
  readonly before?: (() => string) | undefined;
}

/** Where the search starts, and the changes that no search can follow to their end. */
export function changeSeeds(index: Index, changes: readonly FileChange[]): { seeds: Seed[]; unbounded: Unbounded[] } {
  const outward = index.graph
    .allImports()
    .filter(({ target }) => target.kind !== "source" && target.kind !== "package");
  const outcomes = changes.map((change) => ({
    file: change.file,
    ...outcomeOf(index, change, outward),
  }));
  const edits = changes.filter(({ file }) => index.graph.has(file));
  return {
    seeds: [...outcomes.flatMap(({ seeds }) => seeds), ...lostNameSeeds(index, edits)],
    unbounded: outcomes.flatMap(({ file, why }) => (why ? [{ file, why, depth: 0 }] : [])),
  };
}

function outcomeOf(index: Index, change: FileChange, outward: readonly ImportFact[]): Outcome {
  const { file, hunks, status } = change;
  if (!isCode(index, file)) return ofOtherFile(index, change, outward);
  if (!traitsOf(file).matchesByName) return ofSource(index, change);
  // Code in other languages may build it or run it, as it may read data.
  const own = status === "added" ? fileSeeds(index, file) : hunks.flatMap((hunk) => hunkSeeds(index, file, hunk));
  return {
    seeds: [{ code: { file }, effect: "named" }, ...own, ...ofOtherFile(index, change, outward).seeds],
    why: index.hasRole(file, "test") ? undefined : usedUnseen,
  };
}

/** A document that nothing imports, and that imports nothing, is only prose. */
function isCode({ graph }: Index, file: string): boolean {
  return (
    graph.has(file) && (!traitsOf(file).isDocument || graph.importsOf(file).length + graph.importersOf(file).length > 0)
  );
}

interface Outcome {
  readonly seeds: Seed[];
  readonly why?: string | undefined;
}

function ofSource(index: Index, { file, status, hunks }: FileChange): Outcome {
  const { skipped, syntaxError } = index.records.get(file) ?? {};
  const atLoad: Seed = { code: { file }, effect: "behaviour" };
  if (skipped || syntaxError)
    return {
      seeds: [...fileSeeds(index, file), atLoad],
      why: skipped || syntaxError?.isUnread ? "is not indexed" : "does not parse",
    };
  // A template runs as a whole, and none of its lines is a comment for starting with `*` or `#`.
  if (!backendOf(file)) return { seeds: [atLoad] };
  // A file that git shows whole may have had other exports before.
  if (status === "added") return { seeds: [...fileSeeds(index, file), ...brokenImporterSeeds(index, file)] };
  // No reference shows who had asked for a fixture that is gone.
  const losesFixture = isFixtureFile(file) && hunks.some(({ removed }) => removed.some((line) => /^[^\s#]/.test(line)));
  if (losesFixture || hunks.some((hunk) => movesCommentEdge(index.lines(file), hunk)))
    return { seeds: [...fileSeeds(index, file), atLoad] };
  // What loads a file unseen may want any part of it, even a re-export that nothing here uses.
  const isLoadedUnseen =
    index.graph.importersOf(file).length === 0 || loadsOf(index, file).length + mentionsOf(index, file).length > 0;
  const changesExports = hunks.some(({ after, written, removed }) =>
    /^export [*{]/m.test(
      [...removed, written > 0 ? index.lines(file).textOf(after + 1, after + written) : ""].join("\n"),
    ),
  );
  return {
    seeds: [
      isLoadedUnseen && changesExports ? atLoad : { code: { file }, effect: "named" },
      ...hunks.flatMap((hunk) => hunkSeeds(index, file, hunk)),
      ...(hunks.some(({ removed }) => removed.length > 0) ? brokenImporterSeeds(index, file) : []),
    ],
  };
}

/** Data, a config, prose, or code that is deleted or not indexed. */
function ofOtherFile(index: Index, change: FileChange, outward: readonly ImportFact[]): Outcome {
  const { file, status } = change;
  const imports = outward.filter((fact) => aimsAt(fact, file));
  const mentions = isProse(file) ? mentionsOfProse(index, file) : mentionsOf(index, file);
  const links = loadsOf(index, file);
  const seeds = [
    ...links.flatMap((link) => codeBehind(index, link)).map((code): Seed => ({ code, effect: "behaviour" })),
    ...imports.flatMap(({ from, load }): Seed[] => [
      ...importerSeeds(index, from),
      ...brokenImporterSeeds(index, from),
      // It may no longer load, whatever is wanted of it.
      ...(load === "runtime" ? [{ code: { file: from }, effect: "behaviour" } as const] : []),
    ]),
    ...mentions.flatMap(({ from, line }) => seedsAt(index, from, [line])),
  ];
  const isDeletedCode = status === "deleted" && backendOf(file) !== undefined;
  const byVersion = versionSeeds(index, change);
  if (byVersion) return { seeds: [...seeds, ...byVersion] };
  if (isSetUp(file) && !isTracedMock(index, file)) return { seeds, why: "is read by a test runner or a build tool" };
  if (isDeletedCode && hasTestName(file)) return { seeds };
  // Code that is not indexed may have importers that are not either.
  if (
    (imports.length > 0 || isTraced(index, file)) &&
    (isDeletedCode || !backendOf(file)) &&
    !traitsOf(file).matchesByName
  )
    return { seeds };
  if (isProse(file)) return { seeds, why: mentions[0] && `may be read by ${mentions[0].from}` };
  return { seeds, why: isDeletedCode ? "was deleted" : "may be read without an import" };
}

/** Whether an import that leads to no indexed source means `file`, with or without its extension or `/index`. */
function aimsAt({ target }: ImportFact, file: string): boolean {
  if (target.kind === "unindexed") return target.file === file;
  if (target.kind !== "asset" && target.kind !== "unresolved") return false;
  const stem = (path: string): string =>
    bundledStemOf(traitsOf(path).implementationFileOf?.(path) ?? path) ?? path.replace(/\.json$/, "");
  return target.paths.some((path) => [stem(path), `${path}/index`].includes(stem(file)));
}
