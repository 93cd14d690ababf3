import path from "node:path";
import ts from "@typescript/typescript6";
import type { Renaming } from "./ops/rename.ts";

/** The lines that TypeScript 6 gives the new name, as `file:line`. With `aliases`, it stops at `export { a }`. */
export type PeerRename = (renaming: Renaming, aliases: boolean) => string[];

/** One language service over some files, with the options of the tsconfig that holds the sources. */
export function peerRenameIn(root: string, files: readonly string[]): PeerRename {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => {} };
  const load = (config: string): ts.ParsedCommandLine[] => {
    const own = ts.getParsedCommandLineOfConfigFile(config, {}, host);
    const referenced = own?.projectReferences?.flatMap((one) => load(ts.resolveProjectReferencePath(one))) ?? [];
    return own ? [own, ...referenced] : [];
  };
  const [largest] = load(path.join(root, "tsconfig.json")).sort((a, b) => b.fileNames.length - a.fileNames.length);
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => root,
    getCompilationSettings: () => ({ ...largest?.options, allowJs: true }),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => files.map((file) => path.join(root, file)),
    getProjectVersion: () => "0",
    getScriptVersion: () => "0",
    getScriptSnapshot: (file) =>
      ts.sys.fileExists(file) ? ts.ScriptSnapshot.fromString(ts.sys.readFile(file) ?? "") : undefined,
  });
  return ({ file, start }, aliases) => {
    const preferences = { providePrefixAndSuffixTextForRename: aliases };
    return (service.findRenameLocations(path.join(root, file), start, false, false, preferences) ?? []).map(
      ({ fileName, textSpan }) => {
        const place = service.getProgram()?.getSourceFile(fileName)?.getLineAndCharacterOfPosition(textSpan.start);
        return `${path.relative(root, fileName).replaceAll(path.sep, "/")}:${(place?.line ?? 0) + 1}`;
      },
    );
  };
}
