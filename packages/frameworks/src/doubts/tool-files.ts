import { isGeneratedFile, isTestOrExample, join } from "@rie/files";
import { isCompilerSource, isDeclarationFile, isInside } from "@rie/model";
import { isSample, type Manifest, manifestsAbove, manifestsOf } from "../dependencies/manifests.ts";
import { isConfig } from "../links/config-files.ts";
import { globMatcher, isWhole } from "../links/targets.ts";
import type { Facts } from "../plugin.ts";

/** The scripts that a tool or a package's users may find for their names, places or looks, though no plugin says so. */
export function perhapsFound(facts: Facts): string[] {
  const manifests = manifestsOf(facts);
  const tools = new Set(manifests.flatMap(({ listed }) => [...listed].flatMap(namesOfTool)));
  return facts.graph.files.filter(isCompilerSource).filter((file) => {
    const [manifest] = manifestsAbove(manifests, file);
    const home = manifest?.folder ?? "";
    const inHome = file.slice(home === "" ? 0 : home.length + 1);
    const [top = "", below] = inHome.split("/");
    const isTools = tools.has(top.replace(/(?:file|rc)?\..*/i, "").toLowerCase());
    if (
      (isTools && below !== undefined) ||
      hosts.some(({ config, path }) => path.test(inHome) && facts.has(join(home, config))) ||
      (manifest && (isShipped(facts, manifest, inHome) || isDefault(manifest, inHome))) ||
      // It gives the types of an asset, as `theme.css.d.ts` does.
      (/\.\w+\.d\.ts$/.test(file) && facts.has(file.slice(0, -".d.ts".length)))
    )
      return true;
    if (facts.graph.importersOf(file).length > 0) return false;
    const text = facts.text(file) ?? "";
    return (
      (below === undefined ? isTools || settings.test(text) : /^(?:public|static)$/.test(top)) ||
      definition.test(text) ||
      isSample(file) ||
      isGeneratedFile(file, text.slice(0, 300)) ||
      (isDeclarationFile(file) && !/^export\b(?! \{\s*\})/m.test(text))
    );
  });
}

/** Whether a start of this kind says nothing about where the product itself starts. */
export function isAside(file: string): boolean {
  return (
    isConfig(file) ||
    isTestOrExample(file) ||
    isDeclarationFile(file) ||
    /(?:^|\/)(?:\.[^/]+|scripts|tools)\/|\.setup\./.test(file)
  );
}

const settings = /^(?:export default|module\.exports =|export const config\b.*=) *(?:[{[]|\w*[cC]onfig\b|define\w+\()/m;

/** A framework that finds its files has each say what it is, as with `export default defineEventHandler(…)`. */
const definition = /^export default define(?!\w*(?:Component|Store)\b)\w+[<(]/m;

/** They serve a folder of functions, and need no package for it. */
const hosts = [
  { config: "vercel.json", path: /^(?:api\/|middleware\.)/ },
  { config: "netlify.toml", path: /^(?:netlify|functions)\// },
  { config: "supabase/config.toml", path: /^supabase\/functions\/[^/]+\/index\./ },
];

/** `cypress` has `cypress/`, `plop` has `plopfile.js`, and `@graphql-codegen/cli` has `codegen.ts`. */
function namesOfTool(dependency: string): string[] {
  const scope = /^@([^/]+)/.exec(dependency)?.[1];
  const names = scope === undefined ? [dependency.replace(/-cli$/, "")] : [scope, ...scope.split("-")];
  return names.filter((name) => !/^(?:types|app|src|lib|components|hooks|utils|ui)$/.test(name));
}

/** `files` publishes it as it is. An entry that takes all of the code says nothing about one file. */
function isShipped(facts: Facts, { json, folder }: Manifest, inHome: string): boolean {
  const entries = Array.isArray(json.files) && json.private !== true ? json.files : [];
  return entries.some((written) => {
    const entry = String(written).replace(/^\.?\/|\/$/g, "");
    const takesAll = isWhole(facts, join(folder, entry.replace(/(?:^|\/)\*\*.*|\/\*.*/, "")).replace(/\/$/, ""));
    return !takesAll && !entry.startsWith("!") && (isInside(inHome, entry) || globMatcher(entry)(inHome));
  });
}

/** Node takes `index.js` for want of a `main`, and `--test` runs all that lies in a folder `test`. */
function isDefault({ json, text }: Manifest, inHome: string): boolean {
  return (
    (inHome === "index.js" && json.main === undefined && json.exports === undefined) ||
    (/(?:^|\/)test\//.test(inHome) && /\s--test[\s"]/.test(text))
  );
}
