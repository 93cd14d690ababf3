// Every start runs this, so it only looks at names and words.
import { baseNameOf } from "@rie/model";
import type { ReadText } from "../evaluator/evaluate.ts";

/** Their aliases may also come from a file that they import. */
const bundlerConfig =
  /^(?:vite|vitest|webpack|rspack|rsbuild|rollup|rolldown|jest|babel|craco|vue)(?:[.-][\w-]+)*\.(?:[cm]?[jt]s|json)$/;
const otherConfig =
  /^(?!eslint|stylelint|rie\.)(?:[\w.-]+\.(?:config|conf)(?:\.[\w-]+)?\.[cm]?[jt]s|\.babelrc(?:\.\w+)?|config-overrides\.js)$/;
const storybookConfig = /(?:^|\/)\.storybook\/main\.[cm]?[jt]s$/;

const aliasWords =
  /[aA]lias|\bmodule(?:-resolver|NameMapper|Paths|Directories)|\bmodules\s*:\s*\[|extraNodeModules|\bsrcDir\b/;
const localImport = /(?:\bfrom|\brequire\()\s*["']\.\.?\//;
const manifestWords =
  /"(?:imports|browser|alias|_moduleAliases|moduleNameMapper)"\s*:\s*\{|"(?:_moduleDirectories|modulePaths|moduleDirectories|@vue\/cli-service|@sveltejs\/kit|nuxt|parcel)"\s*:|module-resolver"/;

/** The files that may define aliases. Without any, nothing more has to be loaded. */
export function aliasConfigs(files: readonly string[], read: ReadText): string[] {
  return files.filter((file) => {
    const name = baseNameOf(file);
    if (name === "package.json") return manifestWords.test(read(file) ?? "");
    if (isDenoConfig(file)) return true;
    const isBundlers = bundlerConfig.test(name) && isConfigName(name);
    if (!isBundlers && !otherConfig.test(name) && !storybookConfig.test(file)) return false;
    const text = read(file) ?? "";
    return aliasWords.test(text) || (isBundlers && localImport.test(text));
  });
}

export function isDenoConfig(file: string): boolean {
  return /(?:^|\/)deno\.jsonc?$/.test(file);
}

/** A source such as `vite-plugin.ts` or `jest.setup.js` is named after a tool too. */
function isConfigName(name: string): boolean {
  return (
    /[.-](?:config|conf|workspace|projects|preset|shared|base|common)\b|\.json$|^webpack\./.test(name) &&
    !/\.(?:test|spec|d)\./.test(name)
  );
}
