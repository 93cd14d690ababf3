export { cacheHome } from "./disk/cache-home.ts";
export { Observations } from "./disk/observations.ts";
export { checkOutput, writeOutput } from "./disk/output-file.ts";
export { absolute, foldName, isOutside, join, namesAsOnWindows, pathBelow, relative, upwards } from "./disk/paths.ts";
export {
  existingPath,
  exists,
  ifPossible,
  inAnyCase,
  namesIn,
  readFile,
  readStart,
  readText,
  statsOf,
} from "./disk/read.ts";
export { readBytes, readLink, textAt } from "./disk/read-bytes.ts";
export { isInvalidSource, readSource, type Source } from "./disk/read-source.ts";
export { hashOf, isAbsent, stampOf } from "./disk/stamp.ts";
export { asOnDisk } from "./git/changes/as-on-disk.ts";
export { type Difference, differencesFrom } from "./git/changes/differences.ts";
export { ignoredFilesNote } from "./git/changes/ignored-files.ts";
export { contentsOf } from "./git/changes/old-files.ts";
export { runGit } from "./git/run-git.ts";
export { asObject, asString, asStrings, type Json, parseJson, readJson } from "./json.ts";
export { endWithParent } from "./programs/end-with-parent.ts";
export { withMirror } from "./programs/mirror.ts";
export { SafePath } from "./programs/safe-path.ts";
export { hasTestName, isGeneratedFile, isInTestFolder, isMinified, isTestCode, isTestOrExample } from "./roles.ts";
export { checkRoot } from "./root/check-root.ts";
export { findRoot } from "./root/find-root.ts";
export { realPath, rootInWorktree } from "./root/worktrees.ts";
export type { ScanContext } from "./scan/context.ts";
export { type FileLayout, fileLayout } from "./scan/file-layout.ts";
export { pathMatcher } from "./scan/path-matcher.ts";
export { type Scan, type ScanOptions, scan } from "./scan/scan.ts";
export { isEnvironment } from "./scan/tool-folders.ts";
export { isSecretFile } from "./secret.ts";
export { decodeStream, decodeText, encodeText, encodingOf, isBinary, isValidText } from "./text.ts";
