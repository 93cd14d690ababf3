import path from "node:path";
import { absolute, asObject, asString, readJson, type ScanContext, upwards } from "@rie/files";
import { toSlashes } from "@rie/model";

/** The config that a value of `extends` names. */
export function findBase(context: ConfigContext, directory: string, specifier: string): string | undefined {
  const exists = (file: string): boolean => context.disk.text(file) !== undefined;
  if (/^\.\.?(?:[\\/]|$)/.test(specifier) || path.isAbsolute(specifier)) {
    const file = absolute(directory, specifier);
    return [file, `${file}.json`, `${file}/tsconfig.json`].find(exists);
  }
  const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
  const installed = upwards(directory).map((above) => absolute(above, "node_modules", name));
  for (const home of [...installed, context.workspaceHomes.get(name) ?? []].flat()) {
    const real = context.disk.realPath(home);
    if (!real) continue;
    const manifest = readJson(context, `${toSlashes(real)}/package.json`) ?? {};
    const named = [exportedPath(manifest.exports, `.${subpath}`), subpath ? undefined : asString(manifest.tsconfig)];
    const candidates = [...named, `.${subpath}`, `.${subpath}.json`, `.${subpath}/tsconfig.json`];
    const found = candidates.flatMap((file) => (file?.endsWith(".json") ? absolute(real, file) : [])).find(exists);
    if (found) return found;
  }
  return undefined;
}

/** Where `exports` sends a subpath, under the conditions with which the compiler looks for a config. */
function exportedPath(exports: unknown, subpath: string): string | undefined {
  const choose = (value: unknown): string | undefined => {
    const met = Object.entries(asObject(value)).filter(([key]) => /^(?:require|types|node|default)$/.test(key));
    return asString(value) ?? (Array.isArray(value) ? value : met.map(([, item]) => item)).map(choose).find(Boolean);
  };
  const map = asObject(exports);
  if (subpath in map || subpath === ".") return choose(map[subpath] ?? exports);
  for (const pattern of Object.keys(map).sort((a, b) => b.indexOf("*") - a.indexOf("*"))) {
    const [prefix = "", suffix] = pattern.split("*");
    if (suffix === undefined || !subpath.startsWith(prefix) || !subpath.endsWith(suffix)) continue;
    return choose(map[pattern])?.replaceAll("*", () => subpath.slice(prefix.length, subpath.length - suffix.length));
  }
  return undefined;
}

export interface ConfigContext extends ScanContext {
  /** The absolute directory of each workspace package, by name. */
  readonly workspaceHomes: Map<string, string>;
}
