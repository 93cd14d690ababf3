import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { absolute, readText } from "@rie/files";
import { directoryOf, formatLetterOf, groupBy, isComponentFile, isInside, memoize, moduleStemOf } from "@rie/model";
import type { TypeScriptIndex } from "../backend.ts";
import { compilerStateOf } from "../compiler/state-of.ts";
import { isPackageName } from "../projects/packages/packages.ts";
import { aliasesLike, optionsOf, placesByAlias } from "../refactor/specifiers/aliases.ts";
import { isRelative, packageName } from "../refactor/specifiers/forms.ts";
import { memo } from "../resolve/memo.ts";
import { specifiersIn } from "./specifiers.ts";

/** The statements that load nothing under any options. */
const ofTypes =
  /^[ \t]*(?:import|export)\s+type\b\s*(?:\{[^{}"'/]*\}|\*(?:\s*as\s+\w+)?|\w+)\s*from\s*["'][^"'\n]*["']/gm;
const computedRequire = /\brequire\s*\((?!\s*["'][^"'\n]*["']\s*\))|@jsxImportSource/;

/** The sources that a file may load, with no compiler. It names too many, and gives up on any specifier in doubt. */
export function loadsByText(index: TypeScriptIndex): (file: string, text: string) => string[] | undefined {
  const state = compilerStateOf(index);
  const { dependencies, packageDirectories, links, scripts, virtualLinks } = state.layout;
  const sources = [...state.files].flatMap(([file, { skipped }]) => (skipped ? [] : file));
  const byStem = groupBy(sources, moduleStemOf);
  const assets = new Set(
    state.layout.allFiles().filter((file) => !state.layout.owners.has(file) && !/\.[cm]?[jt]sx?$/.test(file)),
  );
  const manifests = packageDirectories.map((folder) => ({
    folder,
    text: readText(absolute(state.layout.root, folder, "package.json")) ?? "",
  }));
  const ownNames = new Set([
    ...manifests.flatMap(({ text }) => Array.from(text.matchAll(/"name"\s*:\s*"([^"]*)"/g), ([, name]) => name)),
    ...[...virtualLinks.keys()].map((link) => link.split("node_modules/").at(-1)),
  ]);
  const at = (place: string): string[] | undefined => {
    const isPackage = packageDirectories.includes(place.replace(/^\.\/?$|\/$/, ""));
    const isRedirected = isPackage || [...links.keys()].some((link) => isInside(place, link));
    const found = isRedirected ? undefined : byStem.get(moduleStemOf(place));
    return found?.some((file) => scripts.has(file)) ? undefined : (found ?? (assets.has(place) ? [] : undefined));
  };
  const endsSomePath = memoize((specifier: string) =>
    [...byStem.keys()].some((stem) => `/${stem}`.endsWith(`/${specifier.replace(/^@[^/]*\//, "")}`)),
  );
  const esmPackages = manifests.flatMap(({ folder, text }) => (/"type"\s*:\s*"module"/.test(text) ? folder : []));
  const mayBeEsm = (file: string): boolean =>
    formatLetterOf(file) === "m" || esmPackages.some((folder) => isInside(file, folder));
  const behind = (file: string, specifier: string): string[] | undefined => {
    if (isRelative(specifier)) {
      const needsEnding = /^node(?:16|next)$/i.test(String(optionsOf(state, file).moduleResolution)) && mayBeEsm(file);
      return needsEnding && !/\.\w+$/.test(specifier) ? undefined : at(posix.join(directoryOf(file), specifier));
    }
    const aliased = placesByAlias(specifier, aliasesLike(state, file, specifier)).flatMap((place) => at(place) ?? []);
    const name = packageName(specifier);
    if (ownNames.has(name)) return undefined;
    if (aliased.length > 0 || isBuiltin(specifier) || dependencies.has(name)) return aliased;
    // An alias that RIE does not know looks like a package that nobody has listed.
    return isPackageName(name) && !endsSomePath(specifier) ? [] : undefined;
  };
  const known = new Map<string, [string[] | undefined]>();
  return (file, text) => {
    const { moduleSuffixes, jsxImportSource } = optionsOf(state, file);
    if (isComponentFile(file) || moduleSuffixes || computedRequire.test(text)) return undefined;
    const specifiers = [
      ...specifiersIn(text.replace(ofTypes, "")),
      ...(jsxImportSource ? [`${jsxImportSource}/jsx-runtime`] : []),
    ];
    const home = `${state.files.get(file)?.project}\0${directoryOf(file)}\0${formatLetterOf(file)}\0`;
    const loads = specifiers.map((specifier) => memo(known, home + specifier, () => [behind(file, specifier)])[0]);
    return loads.includes(undefined) ? undefined : (loads as string[][]).flat();
  };
}
