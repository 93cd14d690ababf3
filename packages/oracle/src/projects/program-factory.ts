import path from "node:path";
import ts from "@typescript/typescript6";
import type { Project } from "./project.ts";
import type { Resolve } from "./resolver.ts";
import type { Survey } from "./survey.ts";

const inMemoryEmit: ts.CompilerOptions = {
  noEmit: false,
  noEmitOnError: false,
  emitDeclarationOnly: false,
  outFile: undefined,
  declaration: false,
  declarationMap: false,
  composite: false,
  incremental: false,
  sourceMap: false,
  inlineSourceMap: false,
  removeComments: true,
  // Specifiers stay as written, so they resolve to the very file that the source named.
  rewriteRelativeImportExtensions: false,
  allowImportingTsExtensions: true,
  // Nothing is written, so it does not matter that a JavaScript file's output would overwrite it.
  suppressOutputPathCheck: true,
};

/** The compiler's own libraries never change, and parsing them is most of the work on a small repository. */
const parsedLibraries = new Map<string, ts.SourceFile | undefined>();
const libraryDirectory = path.dirname(ts.getDefaultLibFilePath({})).replaceAll(path.sep, "/");

/** `changed` replaces one file's text, in that program alone. */
export type CreateProgram = (project: Project, changed?: { file: string; text: string }) => ts.Program;

/** Makes a program per project. The programs share their parsed files, and see each other's sources, never builds. */
export function programFactory(survey: Survey, resolve: Resolve, { forErrors = false } = {}): CreateProgram {
  const parsedFiles = new Map<string, ts.SourceFile | undefined>();
  const registry = ts.createDocumentRegistry();
  // Only its `package.json` entries are used, which tell each file's module format.
  const manifests = ts.createModuleResolutionCache(survey.root, (file) => file);

  return (project, changed) => {
    const options: ts.CompilerOptions = {
      ...project.options,
      ...inMemoryEmit,
      // Under verbatimModuleSyntax no type decides what is kept, so the check would only cost time.
      noCheck: !forErrors && (project.options.noCheck || project.options.verbatimModuleSyntax),
    };
    const host = ts.createCompilerHost(options);
    const parse = host.getSourceFile;
    const parseSettings = registry.getKeyForCompilationSettings({ ...options, pathsBasePath: undefined });

    host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
    host.getCurrentDirectory = () => survey.root;
    host.getModuleResolutionCache = () => manifests;
    host.getSourceFile = (file, how, onError) => {
      if (file === changed?.file) return ts.createSourceFile(file, changed.text, how);
      const cache = file.startsWith(libraryDirectory) ? parsedLibraries : parsedFiles;
      const key = `${file}|${typeof how === "object" ? how.impliedNodeFormat : ""}|${parseSettings}`;
      if (!cache.has(key)) cache.set(key, parse(file, how, onError));
      return cache.get(key);
    };
    host.resolveModuleNameLiterals = (literals, from, _reference, _options, file) => {
      // Another project's file means by its imports what that project's aliases and module settings say.
      const owner = survey.owners.get(from) ?? project;
      const asOwned =
        owner === project
          ? file
          : { ...file, impliedNodeFormat: ts.getImpliedNodeFormatForFile(from, manifests, ts.sys, owner.options) };
      return literals.map((literal) => ({
        resolvedModule: resolve(literal.text, from, ts.getModeForUsageLocation(asOwned, literal, owner.options), owner),
      }));
    };
    return ts.createProgram({ rootNames: project.included, options, host });
  };
}
