import { join } from "@rie/files";
import { type Alias, baseNameOf, directoryOf, LineMap, type UnreadAliases } from "@rie/model";
import { evaluateConfig } from "../evaluator/evaluate.ts";
import {
  everyValueIn,
  isUnknown,
  itemsOf,
  objectAt,
  pathFrom,
  rootMark,
  stringsAt,
  unknownAt,
  type Value,
  type ValueOf,
  valuesAt,
} from "../evaluator/value.ts";
import { type Mapping, placed, prefixMappings } from "./entries.ts";
import type { AliasContext } from "./read-aliases.ts";
import { regexpMappings } from "./regexp.ts";

/** One table of aliases in a config. */
interface Table {
  readonly mappings: readonly Mapping[];
  /** The folder from which a relative target counts. */
  readonly base: string;
  readonly scope?: string;
  readonly isForTests?: boolean;
}

interface Reading extends AliasContext {
  readonly config: string;
  /** Where the tool is started. */
  readonly home: string;
  readonly unread: Value[];
}

const tableKeys = ["alias", "resolveAlias", "extraNodeModules"];
const mostCalls = 100;

/**
 * The aliases in any tool's config. Tools nest each other's options in many ways, and agree on what a table of aliases
 * looks like, so one is taken wherever it stands.
 */
export function toolAliases(
  config: string,
  home: string,
  context: AliasContext,
): { aliases: Alias[]; unread: UnreadAliases[] } {
  const whole = evaluateConfig(config, context.read, home);
  const name = baseNameOf(config);
  if (!whole) {
    if (name !== "package.json")
      context.report(
        `${config} does not parse, so its aliases do not apply. Fix it, or name them under "aliases" in rie.config.json.`,
      );
    return { aliases: [], unread: [] };
  }
  const reading: Reading = { ...context, config, home, unread: [] };
  const values = withHooksCalled(
    name === "package.json" ? ["jest", "babel"].flatMap((key) => valuesAt(whole, key)) : [whole],
  );
  const objects = values.filter((value) => value.kind === "object");
  const inTests = new Set(objects.flatMap(({ properties }) => properties.get("test") ?? []).flatMap(everyValueIn));
  const tables = [
    ...objects.flatMap((object) => [
      ...tablesIn(object, reading).map((table) => ({ ...table, isForTests: inTests.has(object) })),
      ...jestTables(object, reading),
    ]),
    ...values.flatMap((value) => pluginTables(value, reading)),
  ];
  const isRunners = /^(?:vitest|jest|karma|cypress|playwright|wdio)\b/.test(name);
  const aliases = tables.flatMap(({ mappings, base, scope = directoryOf(config), isForTests }) =>
    placed(
      mappings.flatMap((mapping) => asPath(mapping, base, reading)),
      base,
    ).map((mapping): Alias => ({ ...mapping, scope, config, use: isRunners || isForTests ? "tests" : "build" })),
  );
  const unread = reading.unread.filter(({ end }) => end > 0).slice(0, 1);
  return {
    aliases,
    unread: unread.map(({ file, start }) => ({
      config: file,
      line: new LineMap(context.read(file) ?? "").lineAt(start),
      scope: home,
    })),
  };
}

/** A function in a config returns options, or adds to the bundler's config that it is given. */
export function withHooksCalled(roots: readonly Value[]): Value[] {
  const results = [...roots];
  const called = new Set<Value>();
  for (const result of results) {
    for (const hook of everyValueIn(result)) {
      if (hook.kind !== "function" || called.has(hook) || called.size >= mostCalls) continue;
      called.add(hook);
      // It stands at no text, so that what is unknown of it is not reported.
      const place = { file: hook.file, start: 0, end: 0 };
      const given = objectAt(place, [["resolve", objectAt(place, [["alias", objectAt(place)]])]]);
      given.hidden.push(unknownAt(place));
      results.push(hook.call([given, unknownAt(place)]), given);
    }
  }
  return [...new Set(results.flatMap(everyValueIn))];
}

function tablesIn(object: ValueOf<"object">, reading: Reading): Table[] {
  const own = (key: string): Value[] => valuesAt(object.properties.get(key) ?? []);
  const [cwd, sources] = [stringsAt(own("cwd"))[0]?.value, stringsAt(own("srcDir"))[0]?.value];
  const base = cwd === "babelrc" ? directoryOf(reading.config) : reading.home;
  const folders = stringsAt(own("resolve"), "modules").map(({ value }) => searchedFolder(value));
  const isNuxt = baseNameOf(reading.config).startsWith("nuxt.") && sources !== undefined;
  const mappings = [
    ...tableKeys.flatMap(own).flatMap((table) => mappingsIn(table, reading)),
    ...(isNuxt ? ["~/", "@/"].flatMap((name) => prefixMappings(name, `./${sources}`)) : []),
    ...folders,
  ];
  return [{ mappings, base }];
}

/** Rollup's plugin calls its table `entries`, and Babel's has `root` beside it. */
function pluginTables(value: Value, reading: Reading): Table[] {
  if (value.kind === "call" && /alias/i.test(value.callee)) {
    const tables = valuesAt(value.args).flatMap((options) =>
      options.kind === "object" ? (options.properties.get("entries") ?? options) : [],
    );
    return [{ mappings: tables.flatMap((table) => mappingsIn(table, reading)), base: reading.home }];
  }
  const [plugin, options] = value.kind === "array" ? value.items : [];
  if (plugin?.kind !== "string" || !plugin.value.endsWith("module-resolver") || !options) return [];
  const roots = stringsAt(options, "root").map(({ value }) => searchedFolder(value.replace(/\/\*+$/, "")));
  return [{ mappings: roots, base: reading.home }];
}

function jestTables({ properties }: ValueOf<"object">, reading: Reading): Table[] {
  const own = (key: string): Value[] => valuesAt(properties.get(key) ?? []);
  const base = pathFrom(directoryOf(reading.config), stringsAt(own("rootDir"))[0]?.value ?? ".");
  if (base === undefined) return [];
  const rooted = (text: string): string => text.replace(/^<rootDir>\/?/, `${rootMark}/${base}/`);
  const mapped = own("moduleNameMapper")
    .flatMap((table) => entriesOf(table, reading))
    // Many specifiers that lead to one file are no alias: that file stands in for them.
    .flatMap(([key, target]) => fromRegexp(key, target, rooted(target.value), false, reading))
    .filter(({ pattern, target }) => pattern.includes("*") === target.includes("*"));
  const folders = stringsAt([...own("modulePaths"), ...own("moduleDirectories")]);
  const mappings = [...mapped, ...folders.map(({ value }) => searchedFolder(rooted(value)))];
  return [{ mappings, base, scope: base, isForTests: true }];
}

/** A table is an object, or a list of `find` and `replacement`, which webpack also calls `name` and `alias`. */
function mappingsIn(table: Value, reading: Reading): Mapping[] {
  return itemsOf(table).flatMap((item) => {
    const isListed =
      item.kind === "object" && item !== table && ["find", "name"].some((key) => item.properties.has(key));
    if (!isListed) {
      return entriesOf(item, reading).flatMap(([key, target]) =>
        key.startsWith("^") ? fromRegexp(key, target, target.value, true, reading) : prefixMappings(key, target.value),
      );
    }
    const field = (...keys: string[]): Value[] => keys.flatMap((key) => item.properties.get(key) ?? []);
    return known(field("find", "name"), reading).flatMap((find) =>
      stringsAt(known(field("replacement", "alias"), reading)).flatMap((target) => {
        if (find.kind === "regexp") return fromRegexp(find.source, target, target.value, true, reading);
        return find.kind === "string" ? prefixMappings(find.value, target.value) : [];
      }),
    );
  });
}

function entriesOf(table: Value, reading: Reading): [string, ValueOf<"string">][] {
  return known([table], reading).flatMap((object) => {
    if (object.kind !== "object") return [];
    known(object.hidden, reading);
    return [...object.properties].flatMap(([key, value]) =>
      stringsAt(known([value], reading)).map((target): [string, ValueOf<"string">] => [key, target]),
    );
  });
}

/** The others are noted. What repeats a tsconfig's `paths` is known from there. */
function known(values: readonly Value[], { unread }: Reading): Value[] {
  const items = itemsOf(values);
  const repeatsPaths = (item: Value): boolean => item.kind === "call" && /pathsToModuleNameMapper$/.test(item.callee);
  unread.push(...items.filter((item) => isUnknown(item) && !repeatsPaths(item)));
  return items.filter((item) => !isUnknown(item));
}

function fromRegexp(
  source: string,
  place: Value,
  replacement: string,
  keepsRest: boolean,
  reading: Reading,
): Mapping[] {
  const mappings = regexpMappings(source, replacement, keepsRest);
  // Only one that puts a part of the specifier into a path can hide an import of the repository's own code.
  if (!mappings && /\/.*[$\\]\d/.test(replacement)) reading.unread.push(place);
  return (mappings ?? []).filter(({ pattern }) => !/^\*?\./.test(pattern));
}

function searchedFolder(folder: string): Mapping {
  return { pattern: "*", target: `${/^[./]/.test(folder) ? "" : "./"}${folder}/*` };
}

/** A target may also be a package's name, or count from the folder that a server takes for its root. */
function asPath({ pattern, target }: Mapping, base: string, { config, exists }: Reading): Mapping[] {
  if (target.startsWith(rootMark) || /^\.\.?(?:\/|$)/.test(target)) return [{ pattern, target }];
  const rest = target.replace(/^\/|^(?:~~?|@@?)\//, "");
  const [head = ""] = rest.split("/");
  const folder = [base, directoryOf(config)].find((one) => head !== "" && exists(join(one, head)));
  return folder === undefined ? [] : [{ pattern, target: `${rootMark}/${join(folder, rest)}` }];
}
