/** How a framework spells, joins and matches paths. */
export interface PathRules {
  readonly syntax: Syntax;
  /** Of the routes that fit, it takes the `first` registered, the most `specific` from the left, or that with the `fewest` parameters. */
  readonly takes: "first" | "specific" | "fewest";
  /** Whether `/a` and `/` join to `/a` or to `/a/`. With `plain` no slash is added or removed. */
  readonly joins: "trimmed" | "kept" | "plain";
  /** What it makes of a request that differs only by a last slash. By default it refuses it. */
  readonly lastSlash?: "ignored" | "redirected";
  readonly ignoresCase?: boolean;
  /** Whether `[...rest]` takes at least one segment. */
  readonly restNeedsSegment?: boolean;
  /** By default, a route for GET serves HEAD too. */
  readonly hasOwnHead?: boolean;
  /** It chooses by the path alone, and refuses a method that the chosen view lacks. */
  readonly choosesByPath?: boolean;
}

/** `:id`, `{id}`, `<id>` and `[id]`. `subtrees` is `braces`, where a last slash takes all below it. */
export type Syntax = "colons" | "braces" | "subtrees" | "angles" | "brackets";

/** Stands for text that cannot be read. No path can hold these characters. */
export const unknownPart = "\uE000";
const [regexStart, regexEnd] = ["\uE001", "\uE002"];
export const markedPart = /(\uE000+|\uE001[^\uE002]*\uE002)/;

export function regexPart(source: string): string {
  return `${regexStart}${source}${regexEnd}`;
}

export function shownPath(pattern: string): string {
  return pattern.replace(/\uE000+/g, "<unknown>").replace(/(?<=\uE001)\^|[\uE001\uE002]/g, "");
}

export function joinPaths(prefix: string, path: string, { joins }: PathRules): string {
  if (joins === "plain" || path === "") return prefix + path;
  if (prefix === "" && (path.startsWith(unknownPart) || path.startsWith(regexStart))) return path;
  if (joins === "trimmed" && path === "/" && prefix !== "") return prefix;
  const needsSlash = !path.startsWith(regexStart);
  return `${prefix.replace(/\/+$/, "")}${needsSlash ? "/" : ""}${path.replace(/^\/+/, "")}`;
}
