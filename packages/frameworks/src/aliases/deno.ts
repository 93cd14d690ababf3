import { asObject, asString, type Json, parseJson } from "@rie/files";
import { type Alias, directoryOf, isInside } from "@rie/model";
import { pathFrom } from "../evaluator/value.ts";
import { placed } from "./entries.ts";
import { stringEntries } from "./manifest.ts";
import type { AliasContext } from "./read-aliases.ts";

/** Those of import maps, and the names by which the members of a workspace import each other. */
export function denoAliases(files: readonly string[], context: AliasContext): Alias[] {
  const configs = files.map((file) => ({ file, folder: directoryOf(file), json: jsonAt(file, context) }));
  const workspaces = configs.filter(({ json }) => json.workspace).sort((a, b) => b.folder.length - a.folder.length);
  return configs.flatMap(({ file, folder, json }) => {
    const named = asString(json.importMap);
    const mapFile = named === undefined || /^\w+:/.test(named) ? undefined : pathFrom(folder, named);
    const workspace = workspaces.find((one) => isInside(folder, one.folder))?.folder ?? folder;
    return [
      ...mapAliases(file, json, folder),
      ...(mapFile === undefined ? [] : mapAliases(mapFile, jsonAt(mapFile, context), folder)),
      ...aliasesOf(file, exportsOf(json), workspace),
    ];
  });
}

function mapAliases(config: string, { imports, scopes }: Json, scope: string): Alias[] {
  const scoped = Object.entries(asObject(scopes)).flatMap(([place, map]) => {
    const folder = place.startsWith(".") ? pathFrom(directoryOf(config), place) : undefined;
    return folder === undefined ? [] : aliasesOf(config, stringEntries(map), folder);
  });
  return [...scoped, ...aliasesOf(config, stringEntries(imports), scope)];
}

function exportsOf({ name, exports }: Json): [string, string][] {
  if (typeof name !== "string") return [];
  const entries = stringEntries(typeof exports === "string" ? { ".": exports } : exports);
  return entries.map(([subpath, target]) => [name + subpath.slice(1), target]);
}

function aliasesOf(config: string, entries: readonly [string, string][], scope: string): Alias[] {
  const mappings = entries
    .filter(([, target]) => /^\.\.?\//.test(target))
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, target]) =>
      name.endsWith("/") ? { pattern: `${name}*`, target: `${target}*` } : { pattern: name, target },
    );
  return placed(mappings, directoryOf(config)).map((one) => ({ ...one, scope, config, use: "build" }));
}

function jsonAt(file: string, { read, report }: AliasContext): Json {
  const text = read(file);
  const { value, problem } = parseJson(text ?? "");
  if (text === undefined) report(`The import map ${file} is not there, so its aliases do not apply. Fix the path.`);
  if (problem) report(`${file}:${problem}. What could be read of it applies; fix the file.`);
  return value;
}
