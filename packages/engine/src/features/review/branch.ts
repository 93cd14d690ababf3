import {
  asOnDisk,
  contentsOf,
  decodeText,
  differencesFrom,
  isBinary,
  isSecretFile,
  isTestOrExample,
  runGit,
} from "@rie/files";
import { type Index, languages, traitsOf } from "@rie/indexer";
import { type ChangeSet, compareText, type UnsavedFiles } from "@rie/model";
import { printsOf, symbolChanges } from "../memory/changes/symbol-changes.ts";
import type { ChangedFile } from "./result.ts";

/** How the working tree differs from where the branch started. */
export interface Branch {
  readonly files: readonly Omit<ChangedFile, "symbols">[];
  /** What makes the disk look as it did then. */
  readonly earlier: UnsavedFiles;
  /** Where a file of that time is now. */
  placeOf(file: string): string;
}

type Prints = ReadonlyMap<string, ReturnType<typeof printsOf>>;

/** A remote's branch comes first, since a local one is often behind. */
const mainBranches = ["origin/HEAD", "origin/main", "origin/master", "main", "master"];

export function mainBranchOf(root: string): string | undefined {
  for (const name of mainBranches) {
    const found = runGit(root, ["rev-parse", "--verify", "--quiet", "--abbrev-ref", name]);
    if (found.ok) return decodeText(found.output).trim() || name;
  }
  return undefined;
}

/** The way from the top of the checkout to the root: empty, or ending in `/`. */
export function prefixOf(root: string): string {
  const found = runGit(root, ["rev-parse", "--show-prefix"]);
  return found.ok ? decodeText(found.output).replace(/\r?\n$/, "") : "";
}

/** `changeSet` has the sources, and knows the moves that are not staged. */
export function branchSince(root: string, ref: string, changeSet: ChangeSet, mostBytes: number): Branch {
  const differences = differencesFrom(root, ref, "renames")
    .filter(({ isOutsideCone }) => !isOutsideCone)
    .map((one) => ({ ...one, file: asOnDisk(root, one.file) }));
  const moves = new Map(
    [
      ...differences.flatMap(({ file, old }) => (old ? [[old.file, file] as const] : [])),
      ...changeSet.changes.flatMap(({ before, after }) =>
        before && after ? [[before.file, after.file] as const] : [],
      ),
    ].filter(([from, to]) => from !== to),
  );
  const origins = new Map([...moves].map(([from, to]) => [to, from]));
  const files = differences.flatMap(({ file, status }): Branch["files"] => {
    const from = origins.get(file);
    if (from !== undefined) return [{ file, status: "renamed", from }];
    return status === "deleted" && moves.has(file) ? [] : [{ file, status }];
  });

  const isRead = (file: string): boolean => !isSecretFile(file, languages) && !/(?:^|\/)node_modules\//.test(file);
  const earlier = new Map(changeSet.unsaved);
  const others = differences.filter(({ file }) => isRead(file) && !earlier.has(file));
  for (const { file, old } of others) if (old?.file !== file) earlier.set(file, undefined);
  const olds = others.flatMap(({ old }) => (old && isRead(old.file) && !changeSet.unsaved.has(old.file) ? old : []));
  for (const [file, bytes] of contentsOf(olds)) {
    const text = bytes.length > mostBytes ? "" : decodeText(bytes);
    earlier.set(file, isBinary(text) ? "" : text);
  }
  return {
    files: files.sort((a, b) => compareText(a.file, b.file)),
    earlier,
    placeOf: (file) => moves.get(file) ?? file,
  };
}

/** By the path that each changed source has now. */
export function printsIn(index: Index, { files }: Branch, side: "before" | "after"): Prints {
  return new Map(
    files.flatMap(({ file, from = file }) => {
      const path = side === "before" ? from : file;
      return index.graph.has(path)
        ? [[file, printsOf(path, index.lines(path), [...index.symbolsIn(path).values()])]]
        : [];
    }),
  );
}

/** The product's code comes first, then tests and examples, and then all that is no source. */
export function changedFiles({ files }: Branch, before: Prints, after: Prints): ChangedFile[] {
  const rank = ({ file }: Branch["files"][number]): number =>
    before.has(file) || after.has(file) ? Number(isTestOrExample(file) || traitsOf(file).isDocument === true) : 2;
  return files
    .toSorted((a, b) => rank(a) - rank(b))
    .map((one) => {
      const changes = symbolChanges(one.file, before.get(one.file) ?? [], after.get(one.file) ?? []);
      const symbols = changes.map(({ symbol, change }) => ({
        symbol,
        name: symbol.slice(one.file.length + 1),
        change,
      }));
      return { ...one, symbols };
    });
}
