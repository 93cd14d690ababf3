import { absolute, asObject, asString, asStrings, type Json } from "@rie/files";
import type { Tsconfig } from "./tsconfig.ts";

export interface Translation {
  /** As in a tsconfig, with absolute paths. */
  readonly options: Json;
  /** What was changed, in words. */
  readonly applied: readonly string[];
  /** The settings whose errors the native compiler cannot give. */
  readonly unenforced: readonly string[];
}

/** The options of a file that no config covers: lenient resolution, as bundlers and Node between them allow. */
export const inferredOptions: Json = {
  target: "esnext",
  module: "preserve",
  moduleResolution: "bundler",
  customConditions: ["node"],
  jsx: "preserve",
  strict: false,
  types: ["*"],
};

const jsconfigDefaults: Json = { allowJs: true, skipLibCheck: true, maxNodeModuleJsDepth: 2 };

const removedModules = ["none", "amd", "umd", "system"];

/** The native compiler reports these as errors, and the second list when they are false. */
const removedOptions = `downlevelIteration out outFile charset keyofStringsOnly noImplicitUseStrict
  noStrictGenericChecks suppressExcessPropertyErrors suppressImplicitAnyIndexErrors`.split(/\s+/);
const alwaysOn = ["esModuleInterop", "allowSyntheticDefaultImports", "alwaysStrict"];

export const missingSideEffectImport = 2882;

interface Draft {
  readonly options: Record<string, unknown>;
  readonly applied: string[];
}

/**
 * Turns a config written for TypeScript `version` (504 for 5.4) into one under which the native compiler resolves
 * and erases as that version does. Without a version, it is taken to be some TypeScript 5.
 */
export function translate(config: Pick<Tsconfig, "file" | "options" | "pathsBase">, version = 500): Translation {
  const defaults = /jsconfig[^/]*$/.test(config.file) ? jsconfigDefaults : {};
  const draft: Draft = { options: { ...defaults, ...config.options }, applied: [] };
  const { options, applied } = draft;
  const legacy = version < 600;
  translateModules(draft, legacy);
  if (legacy) restoreDefaults(draft, version);
  translateErasure(draft, version);
  translatePaths(draft, config.pathsBase);
  const unenforced = unenforcedIn({ ...options, target: config.options.target });
  if (version < 700) {
    options.toleratedErrors = toleratedErrors(options, version);
    for (const key of [...removedOptions, ...alwaysOn.filter((key) => options[key] === false)]) delete options[key];
  }
  return { options, applied, unenforced };
}

function translateModules(draft: Draft, legacy: boolean): void {
  const word = (key: string): string | undefined => asString(draft.options[key])?.toLowerCase();
  const module = word("module") ?? (legacy && /^es[35]$/.test(word("target") ?? "es5") ? "commonjs" : "esnext");
  const resolution = word("moduleResolution") ?? impliedResolution(module, legacy);
  const target = word("target") ?? (module.startsWith("node") || !legacy ? "esnext" : "es5");
  const moduleResolution = resolution === "nodenext" && /^node\d/.test(module) ? "node16" : resolution;
  Object.assign(draft.options, { module, target, moduleResolution });

  if (/^es[35]$/.test(target)) change(draft, { target: "es2015" }, `target ${target} is read as es2015`);
  if (removedModules.includes(module)) change(draft, { module: "commonjs" }, `module ${module} is read as commonjs`);
  if (["node", "node10", "classic"].includes(resolution)) {
    const plain = { moduleResolution: "bundler", resolvePackageJsonExports: false, resolvePackageJsonImports: false };
    const words = `${resolution} resolution: bundler, without exports and imports maps`;
    change(draft, { ...plain, customConditions: undefined }, words);
    draft.options.resolveJsonModule ??= false;
  }
}

function restoreDefaults(draft: Draft, version: number): void {
  const { options } = draft;
  if (options.strict === undefined) change(draft, { strict: false }, "strict is off, as before TypeScript 6");
  if (options.types === undefined)
    change(draft, { types: ["*"] }, "every @types package is visible, as before TypeScript 6");
  options.libReplacement ??= true;
  // `strict` has come to include these.
  if (version < 506) options.strictBuiltinIteratorReturn ??= false;
  if (version < 404) options.useUnknownInCatchVariables ??= false;
}

/** The codes of errors that the native compiler gives where the project's own does not. */
function toleratedErrors(options: Json, version: number): number[] {
  const allowsOldSyntax = version < 600 || options.ignoreDeprecations !== undefined;
  const [moduleKeyword, importAssertion] = [1540, 2880];
  return [
    allowsOldSyntax ? [moduleKeyword, importAssertion] : [],
    version < 600 && options.noUncheckedSideEffectImports === undefined ? missingSideEffectImport : [],
    version < 505 && options.suppressImplicitAnyIndexErrors ? [7015, 7017, 7052, 7053] : [],
    version < 505 && options.suppressExcessPropertyErrors ? [2353, 2561] : [],
  ].flat();
}

function translateErasure(draft: Draft, version: number): void {
  for (const key of ["importsNotUsedAsValues", "preserveValueImports"]) {
    const value = asString(draft.options[key])?.toLowerCase() ?? draft.options[key];
    if (value === undefined) continue;
    if (version >= 505) change(draft, { [key]: undefined }, `${key} is ignored, as since TypeScript 5.5`);
    else change(draft, { [key]: value }, `${key} is applied by RIE, since the native compiler lacks it`);
  }
}

function translatePaths(draft: Draft, pathsBase: string | undefined): void {
  const { options } = draft;
  const baseUrl = asString(options.baseUrl);
  const place = (target: string): string =>
    absolute(baseUrl ?? pathsBase ?? "", target) + (/[\\/]$/.test(target) ? "/" : "");
  const paths = Object.fromEntries(
    Object.entries(asObject(options.paths)).map(([alias, targets]) => [alias, asStrings(targets)?.map(place) ?? []]),
  );
  if (Object.keys(paths).length > 0) options.paths = paths;
  if (baseUrl === undefined) return;
  // It goes last, since the first of two patterns with equal prefixes wins.
  const aliases = { ...paths, "*": paths["*"] ?? [`${baseUrl}/*`] };
  change(draft, { paths: aliases, baseUrl: undefined }, "baseUrl becomes a catch-all entry of paths");
}

function change({ options, applied }: Draft, values: Json, words: string): void {
  Object.assign(options, values);
  applied.push(words);
}

function impliedResolution(module: string, legacy: boolean): string {
  if (module.startsWith("node")) return "nodenext";
  return legacy && module !== "preserve" ? "node10" : "bundler";
}

function unenforcedIn(options: Json): string[] {
  const limitsIteration = /^es[35]$/i.test(asString(options.target) ?? "") && !options.downlevelIteration;
  return [
    options.esModuleInterop === false && "esModuleInterop: false",
    options.allowSyntheticDefaultImports === false && "allowSyntheticDefaultImports: false",
    limitsIteration && "the limits on iteration under an ES5 target",
    options.importsNotUsedAsValues === "error" && 'importsNotUsedAsValues: "error"',
  ].filter((setting) => setting !== false);
}
