import { baseNameOf, compareText, type ImportFact } from "@rie/model";
import type { Facts } from "../plugin.ts";
import { needs } from "./conventions.ts";
import { type Installed, isSample, manifestsAbove, manifestsOf, packageOf, typesPackageOf } from "./manifests.ts";
import { isConfig } from "./mentions.ts";

/** A runtime or a site generator provides these. */
const provided =
  /^(?:vscode|electron|bun|k6|meteor|atom|pnpapi|uxp|aws-sdk|@(?:site|theme(?:-\w+)?|docusaurus|generated|ember|glimmer)\/.*)$/;
/** These install what their projects import. */
const hosts = ["nuxt", "vitepress"];

interface Unlisted {
  name: string;
  manifest: string;
  file: string;
  line: number;
}

/** The packages that are imported, and that no package.json above the import lists. Each is given once for a manifest. */
export function unlistedDependencies(
  facts: Facts,
  imports: readonly ImportFact[],
  installedIn: (folder: string) => Installed,
): Unlisted[] {
  const manifests = manifestsOf(facts);
  const ownNames = new Set(manifests.map(({ json }) => json.name));
  const found = new Map<string, Unlisted | undefined>();
  const sorted = imports.toSorted((a, b) => compareText(a.from, b.from) || a.line - b.line);
  for (const { from, line, specifier, target, load, form } of sorted) {
    const name = packageOf(specifier);
    const isPackage = target.kind === "package" ? target.name === name : target.kind === "source" && ownNames.has(name);
    if (!name || !isPackage || form === "use" || provided.test(name) || isSample(from)) continue;
    const above = manifestsAbove(manifests, from);
    // A package.json that only sets `type` is no place for a dependency.
    const home = above.find(({ json, listed }) => json.name !== undefined || listed.size > 0) ?? above[0];
    const isListed = above.some(
      ({ json, listed, isBroken }) =>
        isBroken ||
        json.name === name ||
        listed.has(name) ||
        (load === "erased" && listed.has(typesPackageOf(name))) ||
        hosts.some((host) => listed.has(host) && needs[host]?.test(name)),
    );
    const key = `${home?.file} ${name}`;
    if (!home || isListed || found.has(key)) continue;
    const isInstalled = installedIn(home.folder)(name) !== undefined;
    // A tsconfig's `paths` can lead to another package of the repository without any install.
    const isReal =
      target.kind === "source" ? !isMapped(facts, name) : isInstalled || !mayBeNoPackage(facts, name, specifier);
    found.set(key, isReal ? { name, manifest: home.file, file: from, line } : undefined);
  }
  return [...found.values()]
    .filter((one) => one !== undefined)
    .sort((a, b) => compareText(a.manifest, b.manifest) || compareText(a.name, b.name));
}

/** It could be a folder behind an alias that RIE does not know, or a module that a bundler makes up. */
function mayBeNoPackage(facts: Facts, name: string, specifier: string): boolean {
  const folder = `/${name.replace(/^@|\/.*/g, "")}/`;
  const isOwnPath =
    (name.startsWith("@") || name !== specifier) && facts.graph.files.some((file) => `/${file}`.includes(folder));
  const declares = (file: string): boolean =>
    file.includes(".d.") &&
    new RegExp(`declare module ["']${name.replaceAll(".", "\\.")}[/"']`).test(facts.text(file) ?? "");
  return isOwnPath || /^virtual-|\.css$/.test(name) || isMapped(facts, name) || facts.graph.files.some(declares);
}

/** Whether a config has the name as a key, as an alias or an import map does. */
function isMapped(facts: Facts, name: string): boolean {
  const key = new RegExp(`["'\\s{,^]${name.replaceAll(".", "\\.")}(?:/\\*?|\\$)?["']?\\s*:`);
  const maps = (file: string): boolean =>
    isConfig(file) || /^(?:deno|[jt]sconfig|import[-_]?map).*\.json/.test(baseNameOf(file));
  return facts.files.some((file) => maps(file) && key.test(facts.text(file) ?? ""));
}
