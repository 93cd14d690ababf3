import { asObject, join, parseJson } from "@rie/files";
import { baseNameOf, directoryOf, groupBy, memoizeWeak } from "@rie/model";
import { parseDocument } from "yaml";
import { evaluateConfig } from "../evaluator/evaluate.ts";
import { configsIn, objectAt, stringAt, unknownAt, type Value, valuesAt } from "../evaluator/value.ts";
import type { Facts } from "../plugin.ts";
import { jestSuites } from "./jest.ts";
import { mochaSuites } from "./mocha.ts";
import { playwrightSuites } from "./playwright.ts";
import type { Suite } from "./suite.ts";
import { vitestSuites } from "./vitest.ts";

interface Runner {
  /** Its key in a package.json, which is also its name. */
  readonly name: string;
  readonly configs: RegExp;
  /** Without a config, a package uses it if it has this dependency, or a script like this. */
  readonly dependency: string;
  readonly command: RegExp;
  suites(config: string, value: Value, commands: readonly Value[]): Suite[];
}

const runners: readonly Runner[] = [
  {
    name: "vitest",
    configs: /^vite(?:st)?(?:\.[\w-]+)*\.(?:config|workspace|projects)(?:\.[\w-]+)*\.(?:[cm]?[jt]s|json)$/,
    dependency: "vitest",
    command: /\bvitest\b/,
    suites: vitestSuites,
  },
  {
    name: "jest",
    configs: /^jest(?:[.-][\w-]+)*(?:[.-]config(?:\.[\w-]+)*\.[cm]?[jt]s|\.json)$/,
    dependency: "jest",
    command: /\bjest\b|\b(?:react-scripts|craco|react-app-rewired) test\b/,
    suites: jestSuites,
  },
  {
    name: "playwright",
    configs: /^playwright(?:[.-][\w-]+)*\.config(?:\.[\w-]+)*\.[cm]?[jt]s$/,
    dependency: "@playwright/test",
    command: /\bplaywright test\b/,
    suites: playwrightSuites,
  },
  {
    name: "mocha",
    configs: /^\.mocharc(?:\.[\w-]+)*\.(?:[cm]?js|jsonc?|ya?ml)$/,
    dependency: "mocha",
    command: /mocha\b/,
    suites: mochaSuites,
  },
];

/** What the repository's configs and scripts have its test runners run. */
export const suitesOf = memoizeWeak((facts: Facts): readonly Suite[] => {
  const configs = facts.files.filter((file) => runners.some((runner) => runner.configs.test(baseNameOf(file))));
  const byFolder = groupBy(configs, directoryOf);
  const folders = new Set([...facts.packageDirectories, ...byFolder.keys()]);
  return [...folders].flatMap((folder) => {
    const manifest = join(folder, "package.json");
    const { value: json } = parseJson(facts.text(manifest) ?? "");
    const place = { file: manifest, start: 0, end: 0 };
    const scripts = Object.values(asObject(json.scripts)).map(String);
    const commands = scripts.map((command) => stringAt(place, command));
    return runners.flatMap((runner) => {
      const own = (byFolder.get(folder) ?? []).filter((file) => runner.configs.test(baseNameOf(file)));
      const read = (file: string, values: readonly Value[]): Suite[] =>
        values.flatMap((value) => runner.suites(file, value, commands));
      const configured = [
        ...own.flatMap((file) => read(file, configValues(facts, file, own))),
        ...(runner.name in json
          ? read(manifest, valuesAt(evaluateConfig(manifest, facts.text) ?? [], runner.name))
          : []),
      ];
      const isUsed =
        runner.dependency in { ...asObject(json.dependencies), ...asObject(json.devDependencies) } ||
        scripts.some((command) => runner.command.test(command));
      return configured.length === 0 && isUsed ? read(manifest, [objectAt(place)]) : configured;
    });
  });
});

/** Those that surely run a file. */
export function takers(facts: Facts, file: string): Suite[] {
  return suitesOf(facts).filter(({ includes, excludes }) => includes(file) && !excludes(file));
}

function configValues(facts: Facts, file: string, beside: readonly string[]): Value[] {
  const name = baseNameOf(file);
  const isOnlyVites =
    name.startsWith("vite.") &&
    (beside.some((other) => baseNameOf(other).startsWith("vitest.config.")) ||
      !/\btest\b/.test(facts.text(file) ?? ""));
  // Other configs are built on a base, which nobody runs.
  const isBase = /[.-](?:base|shared|common)\b/.test(name) && facts.graph.importersOf(file).length > 0;
  if (isOnlyVites || isBase) return [];
  const read = (one: string): string | undefined =>
    /\.ya?ml$/.test(one) ? asJson(facts.text(one) ?? "") : facts.text(one);
  const value = evaluateConfig(file, read);
  const place = { file, start: 0, end: 0 };
  if (!value) facts.report(`${file} does not parse, so its tests are only known by their names. Fix the file.`);
  const values = configsIn(value ?? unknownAt(place)).filter(({ kind }) => kind !== "string");
  return name.startsWith("vite.") ? values.filter((one) => valuesAt(one, "test").length > 0) : values;
}

function asJson(yaml: string): string {
  const document = parseDocument(yaml);
  try {
    return document.errors.length > 0 ? "" : JSON.stringify(document.toJS() ?? {});
  } catch {
    // It has too many aliases.
    return "";
  }
}
