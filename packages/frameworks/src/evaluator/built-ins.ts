// The functions of Node and of tools that configs are built with.
import path from "node:path";
import { directoryOf } from "@rie/model";
import { fromStrings, merged, setMember, spreadInto, truthOf } from "./operations.ts";
import type { Run } from "./scope.ts";
import {
  arrayAt,
  constantAt,
  isUnknown,
  objectAt,
  optionsOf,
  type Place,
  placeOf,
  rootMark,
  stringAt,
  unknownAt,
  type Value,
  type ValueOf,
} from "./value.ts";

const { posix } = path;

/** The modules that offer the same functions go by one name. */
export function external(place: Place, specifier: string): Value {
  const name = specifier.replace(/^node:/, "").replace(/^(?:pathe|upath|path\/posix)$/, "path");
  return { ...placeOf(place), kind: "external", name };
}

export function callExternal(callee: string, args: readonly Value[], place: Place, run: Run): Value {
  const name = callee.replace(/^path\.posix\./, "path.").replace(/^url\.URL$/, "URL");
  const [first = unknownAt(place)] = args;
  const make = stringFunction(name, place, run);
  if (make) return fromStrings(place, args, make);
  if (name === "require") return first.kind === "string" ? run.load(first.value, place) : unknownAt(place);
  if (name === "module.createRequire") return external(place, "require");
  if (name === "RegExp" && first.kind === "string") return { ...place, kind: "regexp", source: first.value, flags: "" };
  if (/\bdefine\w*(?:Config|Project|Workspace)$|^Object\.freeze$|^Promise\.resolve$/.test(name) && args.length === 1)
    return first;
  if (/\bmerge\w*Config$|^webpack-merge(?:\.merge|\.smart)?$|^(?:deepmerge|lodash[./]merge)$/.test(name))
    return args.filter(({ kind }) => kind !== "constant").reduce((all, next) => merged(all, next), objectAt(place));
  return objectFunction(name, args, place) ?? { ...place, kind: "call", callee: name, args };
}

function stringFunction(
  name: string,
  { file }: Place,
  run: Run,
): ((texts: string[]) => string | undefined) | undefined {
  switch (name) {
    case "path.join":
    case "path.normalize":
    case "vite.normalizePath":
      return (texts) => posix.join(...texts);
    case "path.resolve":
    case "fs.realpathSync":
    case "process.cwd":
      return (texts) => posix.resolve(run.directory, ...texts);
    case "path.dirname":
      return ([text = ""]) => posix.dirname(text);
    case "path.basename":
      return ([text = "", ending]) => posix.basename(text, ending);
    case "String":
      return ([text]) => text;
    case "url.fileURLToPath":
      return ([url]) => (url?.startsWith("file://") ? url.slice("file://".length) : undefined);
    case "url.pathToFileURL":
      return ([text = ""]) => `file://${posix.resolve(run.directory, text)}`;
    case "URL":
      return ([text = "", base]) => (base === undefined || /^\w+:/.test(text) ? text : fileUrl(text, base));
    case "require.resolve":
      // A package's name stands for its entry.
      return ([text = ""]) => (text.startsWith(".") ? posix.join(rootMark, directoryOf(file), text) : text);
    default:
      return undefined;
  }
}

function fileUrl(text: string, base: string): string | undefined {
  if (!base.startsWith("file://")) return undefined;
  const whole = posix.resolve(base.slice("file://".length).replace(/[^/]*$/, ""), text);
  return `file://${whole}${/(?:^|\/)\.{0,2}$/.test(text) ? "/" : ""}`;
}

function objectFunction(name: string, [first, ...rest]: readonly Value[], place: Place): Value | undefined {
  if (name === "Object.assign" && first) {
    const targets = optionsOf(first).filter((option) => option.kind === "object");
    if (targets.length === 0) targets.push({ ...objectAt(place), hidden: [first] });
    for (const target of targets) for (const source of rest) spreadInto(target, source);
    return targets[0];
  }
  if (name === "Object.fromEntries" && first?.kind === "array") {
    const result = objectAt(place);
    for (const entry of first.items) {
      const [key, value] = entry.kind === "array" ? entry.items : [];
      setMember(result, key?.kind === "string" ? key.value : undefined, value ?? entry, false);
    }
    return result;
  }
  if (!/^Object\.(?:keys|values|entries)$/.test(name) || first?.kind !== "object") return undefined;
  const items = [...first.properties].map(([key, value]) => {
    if (name === "Object.entries") return arrayAt(value, [stringAt(value, key), value]);
    return name === "Object.keys" ? stringAt(value, key) : value;
  });
  return arrayAt(place, [...items, ...first.hidden]);
}

/** Nothing, when it is no built-in method that is known. */
export function callMethod(
  owner: Value,
  name: string | undefined,
  args: readonly Value[],
  place: Place,
): Value | undefined {
  const [first, second] = args;
  if (owner.kind === "array") return arrayMethod(owner, name, args, place);
  if (owner.kind === "string") {
    if (name === "toString") return owner;
    // A pattern of the repository's could take any time to match, so only plain text is replaced.
    if (name !== "replace" && name !== "replaceAll") return undefined;
    return fromStrings(place, [owner, ...args], ([text = "", old = "", fresh = ""]) => text[name](old, fresh));
  }
  // The maps of webpack-chain are filled with `set`.
  if (owner.kind !== "object" || name !== "set" || owner.properties.has(name) || !second) return undefined;
  setMember(owner, first?.kind === "string" ? first.value : undefined, second, false);
  return owner;
}

const maxItems = 10_000;

function arrayMethod(owner: ValueOf<"array">, name: string | undefined, args: readonly Value[], place: Place): Value {
  const { items } = owner;
  const [first = unknownAt(place), second] = args;
  const apply = (...values: Value[]): Value => (first.kind === "function" ? first.call(values) : unknownAt(place));
  const each = (): Value[] => items.map((item, index) => apply(item, constantAt(place, index)));
  const flat = (values: readonly Value[]): Value[] =>
    values.flatMap(optionsOf).flatMap((value) => (value.kind === "array" ? value.items : [value]));
  if (items.length > maxItems) return unknownAt(place);
  switch (name) {
    case "push":
    case "unshift":
      items[name](...args);
      return unknownAt(place);
    case "concat":
      return arrayAt(place, [...items, ...flat(args)]);
    case "flat":
      return arrayAt(place, flat(items));
    case "map":
    case "forEach":
      return arrayAt(place, each());
    case "flatMap":
      return arrayAt(place, flat(each()));
    case "filter":
      // An item that may be kept is.
      return arrayAt(
        place,
        items.filter((item) => truthOf(first.kind === "external" ? item : apply(item)) !== false),
      );
    case "reduce":
      return second ? items.reduce((sum, item) => apply(sum, item), second) : unknownAt(place);
    case "join":
      return items.some(isUnknown)
        ? unknownAt(place)
        : fromStrings(place, [args[0] ?? stringAt(place, ","), ...items], ([glue, ...texts]) => texts.join(glue));
    default:
      return unknownAt(place);
  }
}
