// What the frameworks share that route by the places of files.

import { asObject, parseJson } from "@rie/files";
import { ancestorsOf, baseNameOf, directoryOf, exportName } from "@rie/model";
import type { Router } from "../router.ts";
import type { Tracer } from "../trace/tracer.ts";
import { fieldOf, innermost, textOf, unknown, type Value } from "../trace/value.ts";
import { verbs } from "../web-framework.ts";

export interface Application {
  /** Its sources, each with the path from its folder. */
  readonly files: readonly (readonly [file: string, path: string])[];
  readonly config: string | undefined;
}

/** One for each folder that has the framework's config, or a package.json that depends on it. */
export function applicationsOf({ facts }: Tracer, dependency: string, config: RegExp): Application[] {
  if (!facts.dependencies.has(dependency)) return [];
  const configs = new Map(
    facts.graph.files.filter((file) => config.test(baseNameOf(file))).map((file) => [directoryOf(file), file]),
  );
  const depends = (folder: string): boolean => {
    const manifest = asObject(
      parseJson(facts.text(folder === "" ? "package.json" : `${folder}/package.json`) ?? "").value,
    );
    return [manifest?.dependencies, manifest?.devDependencies].some(
      (listed) => asObject(listed)?.[dependency] !== undefined,
    );
  };
  const borders = new Set([...configs.keys(), ...facts.packageDirectories]);
  const homeOf = (file: string): string | undefined =>
    ancestorsOf(file)
      .filter((folder) => borders.has(folder))
      .sort((a, b) => b.length - a.length)[0];
  return [...borders]
    .filter((home) => configs.has(home) || depends(home))
    .sort()
    .map((home) => ({
      config: configs.get(home),
      files: facts.graph.files
        .filter((file) => homeOf(file) === home && !/\.(?:d|test|spec)\.\w+$/.test(file))
        .map((file) => [file, home === "" ? file : file.slice(home.length + 1)]),
    }));
}

/** A text in a config, which plugins may wrap, and which may be a function. */
export async function settingOf(tracer: Tracer, config: string | undefined, ...keys: string[]): Promise<string> {
  let value = config === undefined ? undefined : await tracer.modules.exported(config, "default");
  for (let turn = 0; turn < 10 && value && value.kind !== "record"; turn++) {
    if (value.kind === "function") value = await tracer.calls.invoke(value, []);
    else value = "args" in value ? value.args?.[0] : undefined;
  }
  // A config that cannot be read has no such setting unless it spells the key.
  const isSpelled = config !== undefined && tracer.facts.text(config)?.includes(keys.at(-1) ?? "");
  const setting = keys.reduce(fieldOf, value ?? unknown);
  return setting?.kind === "text" || isSpelled ? textOf(setting) : "";
}

/** Without the folders that only group files, such as `(shop)`. */
export function urlOf(path: string): string {
  return `/${path
    .split("/")
    .filter((part) => part !== "" && !/^\(.*\)$/.test(part))
    .join("/")}`;
}

/** Adds a route whose handler is an export of a file, or else the file. */
export async function addExport(
  tracer: Tracer,
  router: Router,
  method: string,
  url: string,
  file: string,
  name: string,
  middleware: readonly Value[] = [],
): Promise<void> {
  const symbol = [...tracer.facts.symbolsIn(file).values()].find(({ exportedAs }) => exportedAs.includes(name));
  const at = (symbol && tracer.symbols.offsetOf(symbol)) ?? 0;
  router.route(
    [method],
    url,
    symbol ? { kind: "unknown", origin: symbol } : await exportOf(tracer, file, name),
    { file, at },
    middleware,
  );
}

export async function exportOf(tracer: Tracer, file: string, name: string): Promise<Value> {
  const value = innermost((await tracer.modules.exported(file, name)) ?? unknown);
  return value.kind === "function" || (value.kind === "unknown" && value.origin) ? value : { kind: "module", file };
}

/** Adds a route for each export that has the name of an HTTP method. */
export async function addMethodExports(
  tracer: Tracer,
  router: Router,
  url: string,
  file: string,
  middleware?: readonly Value[],
): Promise<void> {
  for (const method of verbs.map((verb) => verb.toUpperCase()))
    if (await hasExport(tracer, file, method)) await addExport(tracer, router, method, url, file, method, middleware);
}

export async function hasExport({ facts, modules }: Tracer, file: string, name: string): Promise<boolean> {
  if ([...facts.symbolsIn(file).values()].some(({ exportedAs }) => exportedAs.includes(name))) return true;
  const passesOn = facts.graph.importsOf(file).some(({ form }) => form === "export-star");
  if (!passesOn && !facts.text(file)?.includes(name)) return false;
  const { cells, wildcards } = await modules.load(file);
  return cells.has(exportName(name)) || (await modules.throughWildcards(wildcards, name)) !== undefined;
}
