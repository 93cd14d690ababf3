import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { writeJson } from "../corpora/write-file.ts";
import { runProcess } from "../measure/run-process.ts";

/** A rule of dependency-cruiser, without its name. */
export interface Rule {
  readonly from: object;
  readonly to: object;
}

interface Judged {
  readonly rules?: readonly { readonly name: string }[];
}

interface Cruised {
  readonly modules: readonly (Judged & { readonly dependencies: readonly Judged[] })[];
}

/**
 * Cruises once with all the rules. Gives, for one of them, what its default reporter prints when that is the only rule.
 * `home` is the folder of the package.
 */
export async function cruise(
  home: string,
  root: string,
  folders: readonly string[],
  options: object,
  rules: readonly Rule[],
): Promise<(rule: Rule) => Promise<string>> {
  const names = new Map(rules.map((rule, place) => [JSON.stringify(rule), `q${place}`]));
  const forbidden = [...names].map(([rule, name]) => ({ name, ...JSON.parse(rule) }));
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "rie-bench-cruise-"));
  const [config, output] = [path.join(scratch, "rules.json"), path.join(scratch, "result.json")];
  let result: Cruised;
  try {
    writeJson(config, { forbidden, options });
    const bin = path.join(home, "bin/dependency-cruise.mjs");
    await runProcess({
      args: [bin, ...folders, "--config", config, "--output-type", "json", "--output-to", output],
      cwd: root,
    });
    result = JSON.parse(fs.readFileSync(output, "utf8"));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
  if (result.modules.length === 0) throw new Error(`dependency-cruiser found no module in ${root}.`);

  const { format } = await import(pathToFileURL(path.join(home, "src/main/index.mjs")).href);
  return async (rule) => {
    const only = <Item extends Judged>(item: Item): Item => {
      const kept = item.rules?.filter(({ name }) => name === names.get(JSON.stringify(rule))) ?? [];
      return { ...item, rules: kept, valid: kept.length === 0 };
    };
    const modules = result.modules.map((module) => ({ ...only(module), dependencies: module.dependencies.map(only) }));
    return stripVTControlCharacters((await format({ ...result, modules }, { outputType: "err" })).output);
  };
}
