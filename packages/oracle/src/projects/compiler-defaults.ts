import path from "node:path";
import ts from "@typescript/typescript6";
import { readManifest, readPnpmWorkspace } from "../repository/manifest.ts";
import { ancestors, contains, isCode, isDeclarationFile } from "../repository/paths.ts";

const { ModuleKind, ModuleResolutionKind, ScriptTarget } = ts;

/** A config's options, with the defaults of the compiler it was written for spelled out where 6 changed them. */
export function withCompilerDefaults(config: ts.ParsedCommandLine, directory: string): ts.CompilerOptions {
  const { options, fileNames } = config;
  if (declaredMajor(directory) >= 6) return { ...options, rootDir: options.rootDir ?? directory };

  // ES3 was dropped in 5.5, and 6 would take it for the newest target.
  const target = options.target || defaultTarget(options.module);
  const module = options.module ?? (target >= ScriptTarget.ES2015 ? ModuleKind.ES2015 : ModuleKind.CommonJS);
  const moduleResolution = options.moduleResolution ?? defaultResolution(module);
  const esModuleInterop = options.esModuleInterop ?? module >= ModuleKind.Node16;
  return {
    ...options,
    target,
    module,
    moduleResolution,
    esModuleInterop,
    allowSyntheticDefaultImports:
      options.allowSyntheticDefaultImports ??
      (esModuleInterop || module === ModuleKind.System || moduleResolution === ModuleResolutionKind.Bundler),
    strict: options.strict ?? false,
    types: options.types ?? ["*"],
    rootDir: options.rootDir ?? (options.composite ? directory : (commonDirectory(fileNames) ?? directory)),
  };
}

/** The TypeScript major that the nearest manifest asks for. Most repositories that name none were written for 5. */
function declaredMajor(start: string): number {
  for (const directory of ancestors(start)) {
    const { dependencies, devDependencies, peerDependencies } = readManifest(directory);
    const declared = devDependencies?.typescript ?? dependencies?.typescript ?? peerDependencies?.typescript;
    if (typeof declared !== "string") continue;
    const range = declared.startsWith("catalog:") ? catalogRange(directory) : declared.replace(/^npm:.+@/, "");
    const major = range?.match(/\d+/)?.[0];
    if (major !== undefined) return Number(major);
  }
  return 5;
}

function catalogRange(start: string): string | undefined {
  const workspace = ancestors(start).map(readPnpmWorkspace).find(Boolean);
  return workspace?.match(/^\s+["']?typescript["']?:(.+)/m)?.[1];
}

function defaultTarget(module: ts.ModuleKind | undefined): ts.ScriptTarget {
  if (module === ModuleKind.Node16 || module === ModuleKind.Node18) return ScriptTarget.ES2022;
  if (module === ModuleKind.Node20) return ScriptTarget.ES2023;
  return module === ModuleKind.NodeNext ? ScriptTarget.ESNext : ScriptTarget.ES5;
}

function defaultResolution(module: ts.ModuleKind): ts.ModuleResolutionKind {
  if (module === ModuleKind.CommonJS) return ModuleResolutionKind.Node10;
  if (module === ModuleKind.Preserve) return ModuleResolutionKind.Bundler;
  if (module === ModuleKind.NodeNext) return ModuleResolutionKind.NodeNext;
  return module >= ModuleKind.Node16 ? ModuleResolutionKind.Node16 : ModuleResolutionKind.Classic;
}

function commonDirectory(fileNames: readonly string[]): string | undefined {
  const emitted = fileNames.filter((file) => isCode(file) && !isDeclarationFile(file));
  const [first] = emitted;
  if (first === undefined) return undefined;
  return ancestors(path.dirname(first)).find((directory) => emitted.every((file) => contains(directory, file)));
}
