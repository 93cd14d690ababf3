import path from "node:path";
import { isInside } from "@rie/model";
import picomatch from "picomatch";
import { isUnknown, itemsOf, pathFrom, rootMark, stringsAt, type Value, valuesAt } from "../evaluator/value.ts";

/** The tests that one config, or one project in it, has a runner run. */
export interface Suite {
  readonly runner: string;
  /** The package.json, where the runner goes by its defaults. */
  readonly config: string;
  /** Where it looks for tests. */
  readonly folder: string;
  readonly includes: Matcher;
  /** Only what the config itself leaves out. */
  readonly excludes: Matcher;
  /** The paths and package names of what is loaded before the tests, with the folder from which each counts. */
  readonly setUp: readonly { readonly written: Value & { readonly value: string }; readonly base: string }[];
  /** Whether other suites wait for its tests, and use what those leave. */
  readonly isSetUp?: boolean;
  /** Whether every module is replaced by its mock. */
  readonly mocksAll?: boolean;
}

/** Of a path from the root. Nothing, where a pattern could not be read and the others do not match. */
export type Matcher = (file: string) => boolean | undefined;

export const script = "?(c|m)[jt]s?(x)";

/** `read` gives the matcher of one pattern. Without any, `fallback` applies. */
export function matcherOf(
  values: readonly Value[],
  read: (pattern: Value) => Matcher | undefined,
  fallback: Matcher,
): Matcher {
  if (values.length === 0) return fallback;
  const items = itemsOf(values).filter((item) => item.kind !== "constant");
  const isNegative = (item: Value): boolean => item.kind === "string" && /^!(?!\()/.test(item.value);
  const positive = items.filter((item) => !isNegative(item)).map((item) => (isUnknown(item) ? undefined : read(item)));
  const negative = items.flatMap((item) =>
    item.kind === "string" && isNegative(item) ? (read({ ...item, value: item.value.slice(1) }) ?? []) : [],
  );
  return (file) => {
    if (negative.some((matches) => matches(file))) return false;
    return positive.some((matches) => matches?.(file)) || (positive.includes(undefined) ? undefined : false);
  };
}

/** A glob counts from `folder`, unless it is absolute. One with very many stars could take for ever. */
export function globIn(folder: string, glob: string): Matcher | undefined {
  if (glob === "" || glob.split(/\*+/).length > 9) return undefined;
  const start = /^(?:\.\.?\/)*/.exec(glob)?.[0] ?? "";
  const isAbsolute = glob.startsWith(rootMark);
  const base = isAbsolute ? "" : pathFrom(folder, start);
  if (base === undefined) return undefined;
  const rest = isAbsolute ? path.posix.normalize(glob).slice(rootMark.length + 1) : glob.slice(start.length);
  const matches = picomatch(rest || "**", { dot: true });
  return (file) => isInside(file, base) && matches(file.slice(base === "" ? 0 : base.length + 1));
}

/** It is tried on absolute paths. One that repeats a repetition could take for ever. */
export function regexpOf(source: string, flags = ""): Matcher | undefined {
  if (/[*+}]\)+[*+{]|\|[^()]*\)[*+{]/.test(source) || source.split(/[*+]/).length > 7) return undefined;
  try {
    const pattern = new RegExp(source, flags.replace(/[gy]/g, ""));
    return (file) => pattern.test(`${rootMark}/${file}`);
  } catch {
    return undefined;
  }
}

/** The folder that a key names, counted from another. */
export function folderAt(config: Value | readonly Value[], key: string, from: string): string {
  const [named] = stringsAt(config, key);
  return (named && pathFrom(from, named.value)) ?? from;
}

/** What stands under a key in a project, or else in the config around it. */
export function inherited(key: string, project: Value, outer: Value | undefined): Value[] {
  const own = valuesAt(project, key);
  return own.length > 0 || !outer ? own : valuesAt(outer, key);
}

export const never: Matcher = () => false;
