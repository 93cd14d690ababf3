import { directoryOf } from "@rie/model";
import { stringAt, stringsAt, type Value, valuesAt } from "../evaluator/value.ts";
import { globIn, type Matcher, matcherOf, never, type Suite } from "./suite.ts";

const takesValue =
  /^-(?:[rRtsugfjOn]|-(?:require|file|ignore|exclude|extension|spec|config|package|reporter(?:-options?)?|timeout|slow|ui|f?grep|jobs|retries|node-option|loader|import|watch-\w+))$/;

/** `commands` are the scripts of its package, whose arguments add to the config. */
export function mochaSuites(config: string, value: Value, commands: readonly Value[]): Suite[] {
  const calls = stringsAt(commands).flatMap((command) => {
    const words = /(?:^|[\s/])_?(?:ts-)?mocha(?:\s([^&|;]*)|$)/.exec(command.value);
    return words ? [optionsIn(command, words[1] ?? "")] : [];
  });
  return (calls.length > 0 ? calls : [[]]).map((given) => {
    const option = (...names: string[]): Value[] => [
      ...names.flatMap((name) => valuesAt(value, name)),
      ...given.flatMap(([name, word]) => (names.includes(name) ? word : [])),
    ];
    return suiteOf(config, option);
  });
}

function suiteOf(config: string, option: (...names: string[]) => Value[]): Suite {
  const folder = directoryOf(config);
  const extensions = stringsAt(option("extension")).flatMap(({ value }) => value.split(","));
  const endings = (extensions.length > 0 ? extensions : ["js", "cjs", "mjs"]).map((one) => one.replace(/^\./, ""));
  const isRecursive = option("recursive").some((flag) => flag.kind !== "constant" || flag.value);
  const spec = (written: string): Matcher => {
    const ending = `.@(${endings.join("|")})`;
    const globs = [written, written + ending, `${written.replace(/\/$/, "")}/${isRecursive ? "**/" : ""}*${ending}`];
    const matchers = globs.map((glob) => globIn(folder, glob));
    return (file) => matchers.some((matches) => matches?.(file));
  };
  const read = (pattern: Value): Matcher | undefined => (pattern.kind === "string" ? spec(pattern.value) : undefined);
  return {
    runner: "mocha",
    config,
    folder,
    includes: matcherOf(option("spec"), read, spec("test")),
    excludes: matcherOf(option("ignore", "exclude"), read, never),
    setUp: stringsAt(option("require", "r", "file", "import")).map((written) => ({ written, base: folder })),
  };
}

function optionsIn(command: Value, text: string): [name: string, value: Value][] {
  const words = [...text.matchAll(/"([^"]*)"|'([^']*)'|[^\s=]+/g)].map((match) => match[1] ?? match[2] ?? match[0]);
  return words.flatMap((word, at): [string, Value][] => {
    const before = words[at - 1] ?? "";
    if (word.startsWith("-")) return takesValue.test(word) ? [] : [[word.replace(/^-+/, ""), stringAt(command, word)]];
    return [[takesValue.test(before) ? before.replace(/^-+/, "") : "spec", stringAt(command, word)]];
  });
}
