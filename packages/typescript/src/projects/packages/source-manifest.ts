import path from "node:path";
import { asObject, asString, type Json } from "@rie/files";
import { isInside, isTsOrJsFile, isTypeScriptSource } from "@rie/model";
import { conventionalOutputs, defaultSource, type Output, sourceOf } from "./build-output.ts";
import { leaves } from "./declared-scripts.ts";
import type { Package } from "./packages.ts";

export interface SourceManifest {
  /** The fields of package.json that bear on resolution, pointing at sources. */
  readonly manifest: Json;
  readonly rewritten: boolean;
  /** The files that others may load from outside: main, exports, browser and bin. They can hold a `*`. */
  readonly entries: readonly string[];
  /** The outputs that its entries turned out to come from. */
  readonly outputs: readonly Output[];
}

/** Points a package's entries at the sources that they are built from, so that it resolves the same built or not. */
export function sourceManifest(
  { directory, manifest }: Package,
  configured: readonly Output[],
  sources: ReadonlySet<string>,
  written: ReadonlySet<string>,
): SourceManifest {
  const outputs = new Set<Output>();
  const entries = new Set<string>();
  let rewritten = false;

  /** The source that one of an entry's conditions names outright, as `"source": "./src/api.ts"` does. */
  const namedSource = (conditions: object): string | undefined =>
    Object.entries(conditions)
      .flatMap(([key, item]) => (/^[.#]/.test(key) ? [] : leaves(item)))
      .find((target) => isTypeScriptSource(target) && sources.has(path.posix.join(directory, target)));

  const toSource = (target: string, isMain: boolean, isEntry: boolean, named?: string): string => {
    const file = path.posix.join(directory, target).replace(/\/$/, "");
    const isAsset = /\.\w+$/.test(file) && !isTsOrJsFile(file);
    const guessed = conventionalOutputs(directory, `${file}${/[.*][^/]*$/.test(file) ? "" : "/"}`);
    const isWritten = guessed.some(({ folder }) => written.has(folder));
    const candidates = isTypeScriptSource(file) || isAsset ? [] : [...configured, ...(isWritten ? [] : guessed)];
    const found = sourceOf(file, candidates, sources);
    const isBundle = !sources.has(file) && candidates.some(({ folder }) => isInside(file, folder));
    const hasEntry = isBundle && (isMain || named !== undefined);
    const source =
      found?.source ?? (hasEntry ? defaultSource(directory, named ?? asString(manifest.source), sources) : undefined);
    if (found) outputs.add(found.output);
    if (isEntry) entries.add(source ?? file);
    rewritten ||= source !== undefined;
    return source === undefined ? target : `./${path.posix.relative(`/${directory}`, `/${source}`)}`;
  };
  const mapTargets = (value: unknown, isMain: boolean, isEntry: boolean, named?: string): unknown => {
    if (typeof value === "string")
      return isEntry || value.startsWith(".") || !("imports" in manifest)
        ? toSource(value, isMain, isEntry, named)
        : value;
    if (Array.isArray(value)) return value.map((item) => mapTargets(item, isMain, isEntry, named));
    if (typeof value !== "object" || value === null) return value;
    const mapped = Object.entries(value).map(([key, item]) => [
      key,
      mapTargets(item, isMain && !key.startsWith("./"), isEntry, namedSource(value) ?? named),
    ]);
    return Object.fromEntries(mapped);
  };

  const { name, type } = manifest;
  const fields: Record<string, unknown> = { name, type };
  for (const key of ["main", "module", "types", "typings", "exports"])
    fields[key] = mapTargets(manifest[key], true, true);
  for (const key of ["imports", "typesVersions"]) fields[key] = mapTargets(manifest[key], false, false);
  mapTargets([manifest.bin, manifest.browser], false, true);
  const deep = [...outputs, ...configured].filter(({ folder }) => isInside(folder, directory) && name !== undefined);
  if (deep.length > 0 && manifest.typesVersions === undefined) {
    fields.typesVersions = deepImports(directory, deep);
    rewritten = true;
  }
  return { manifest: asObject(fields), rewritten, entries: [...entries], outputs: [...outputs] };
}

/** A value of `typesVersions` that lets `package/dist/file` find its source too. */
function deepImports(directory: string, outputs: readonly Output[]): Json {
  const pattern = (folder: string): string => path.posix.join(path.posix.relative(`/${directory}`, `/${folder}`), "*");
  return { "*": Object.fromEntries(outputs.map(({ folder, sources }) => [pattern(folder), sources.map(pattern)])) };
}
