import path from "node:path";
import { isEnvironment, relative, type ScanContext } from "@rie/files";
import { ancestorsOf, isTsFile } from "@rie/model";
import { reachOf } from "../../syntax/reach.ts";
import type { Output } from "../packages/build-output.ts";
import { fileMatcher, folderMatcher, includeOf } from "./file-patterns.ts";
import type { Tsconfig } from "./tsconfig.ts";

/** TypeScript that a config lists and the index leaves out, such as the git-ignored types that a framework writes. */
export interface UnindexedFile {
  /** From the root. */
  readonly file: string;
  /** Whether it declares what other files see without importing it. */
  readonly isGlobal: boolean;
}

/** What the scan has found, by paths from the root. */
export interface KnownFiles {
  readonly sources: ReadonlySet<string>;
  /** The folders that hold sources, at any depth. */
  readonly folders: ReadonlySet<string>;
  /** The folders and files of build output. */
  readonly outputs: ReadonlySet<string>;
}

export function knownFiles(
  sources: ReadonlySet<string>,
  scanned: Iterable<string>,
  outputs: readonly Output[],
): KnownFiles {
  const folders = new Set([...sources].flatMap(ancestorsOf));
  const built = outputs.map(({ folder }) => folder).filter((folder) => !folders.has(folder));
  return { sources, folders, outputs: new Set([...built, ...[...scanned].filter((file) => !sources.has(file))]) };
}

const mostFolders = 5000;

export function unindexedFiles(context: ScanContext, config: Tsconfig, known: KnownFiles): UnindexedFile[] {
  const { root, disk, problems } = context;
  const isListed = fileMatcher(config);
  const mayHoldListed = folderMatcher(config);
  const starts = includeOf(config).map((pattern) => pattern.replace(/\/[^/]*[*?].*$/, ""));
  const candidates = new Set([...(config.files ?? []), ...starts]);
  const folders = new Set(starts);
  let unknownFolders = 0;
  for (const folder of folders) {
    const name = relative(root, folder);
    if (known.outputs.has(name) && !starts.includes(folder)) continue;
    if (!known.folders.has(name) && ++unknownFolders > mostFolders) {
      const fault = `includes more than ${mostFolders} folders without sources, and their types are not all read`;
      problems.add(`${relative(root, config.file)} ${fault}. Narrow its "include" or "exclude".`);
      break;
    }
    const entries = disk.entries(folder) ?? [];
    if (isEnvironment(context.languages, path.posix.basename(folder), entries)) continue;
    for (const { name, kind } of entries) {
      const inside = `${folder}/${name}`;
      if (kind !== "directory") candidates.add(inside);
      else if (mayHoldListed(inside)) folders.add(inside);
    }
  }
  return [...candidates].sort().flatMap((candidate) => {
    const file = relative(root, candidate);
    if (!isTsFile(file) || known.sources.has(file) || known.outputs.has(file) || !isListed(candidate)) return [];
    const text = disk.text(candidate);
    if (text === undefined && config.files?.includes(candidate))
      problems.add(`${relative(root, config.file)} lists ${file} in "files", which is not there. Fix the path.`);
    return text === undefined ? [] : { file, isGlobal: reachOf(file, text) !== "module" };
  });
}
