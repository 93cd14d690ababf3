import ts from "@typescript/typescript6";
import { isDeclarationFile } from "../repository/paths.ts";
import { builtView } from "./built-view.ts";
import type { Project } from "./project.ts";
import type { Survey } from "./survey.ts";

export type Resolve = (
  specifier: string,
  from: string,
  mode: ts.ResolutionMode,
  project: Project,
) => ts.ResolvedModuleFull | undefined;

/** The compiler's resolution under a project's own options, but ending at sources rather than at their build. */
export function createResolver(survey: Survey, { scriptsOnly = false } = {}): Resolve {
  const view = builtView(survey);
  const canonical = (file: string) => (ts.sys.useCaseSensitiveFileNames ? file : file.toLowerCase());
  const manifests = ts.createModuleResolutionCache(survey.root, canonical).getPackageJsonInfoCache();
  const caches = new Map<Project, ts.ModuleResolutionCache>();

  return (specifier, from, mode, project) => {
    // The compiler's own switch for finding what runs, which its "go to source definition" uses.
    const options = scriptsOnly ? { ...project.options, noDtsResolution: true } : project.options;
    const cache = caches.get(project) ?? ts.createModuleResolutionCache(survey.root, canonical, options, manifests);
    caches.set(project, cache);
    const usedMode = hasModes(options) ? mode : undefined;
    const { resolvedModule } = ts.resolveModuleName(specifier, from, options, view, cache, undefined, usedMode);
    if (resolvedModule === undefined) return undefined;

    const file = view.origin(resolvedModule.resolvedFileName);
    if (!survey.sources.has(file)) return { ...resolvedModule, resolvedFileName: file };
    // Marked as a library's, as a file found through `node_modules` is, it would never be emitted.
    return { resolvedFileName: file, extension: extensionOf(file), isExternalLibraryImport: false };
  };
}

function hasModes({ moduleResolution }: ts.CompilerOptions): boolean {
  return moduleResolution !== ts.ModuleResolutionKind.Classic && moduleResolution !== ts.ModuleResolutionKind.Node10;
}

function extensionOf(file: string): string {
  const last = file.slice(file.lastIndexOf("."));
  return isDeclarationFile(file) ? `.d${last}` : last;
}
