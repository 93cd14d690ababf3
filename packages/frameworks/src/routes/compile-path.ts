import { markedPart, type PathRules, type Syntax, unknownPart } from "./paths.ts";

export interface CompiledPath {
  readonly regex: RegExp;
  /** For each segment, how much it lets pass. */
  readonly ranks: readonly number[];
  /** Whether a fit is only possible. */
  readonly isDoubtful: boolean;
  /** Whether the application's own code decides what a parameter takes. Here it takes any segment. */
  readonly hasMatcher: boolean;
}

export const rank = { fixed: 0, mixed: 1, constrained: 2, parameter: 3, optional: 4, rest: 5 } as const;

type Piece = readonly [source: string, rank: number];

const segment = "[^/]+";
/** The same, spelled so that it can be told apart. */
const matched = "[^/]{1,}";
const balanced = "\\{(?:[^{}]|\\{[^{}]*\\})*\\}";

const converters: Readonly<Record<string, string>> = {
  int: "\\d+",
  float: "\\d+(?:\\.\\d+)?",
  slug: "[-\\w]+",
  uuid: "[\\da-fA-F-]{32,36}",
};

const braces = { token: new RegExp(`(/\\{\\*\\w+\\}|/\\*\\*|${balanced}|(?<=/):\\w+|\\*\\w*)`), read: readBraces };

/** Each `token` has one group, which is the whole of it. */
const syntaxes: Readonly<
  Record<Syntax, { token: RegExp; read(token: string, isLast: boolean, rules: PathRules): Piece }>
> = {
  colons: {
    token: new RegExp(
      `(/?:\\w+(?:\\((?:[^()]|\\([^()]*\\))*\\)|\\{(?!/|\\.:)${balanced.slice(2)})?[?*+]?|/?\\*\\w*|\\(\\.\\*\\)|[{}])`,
    ),
    read: readColons,
  },
  braces,
  subtrees: braces,
  angles: { token: /(<[^<>]+>)/, read: readAngles },
  brackets: { token: /(\/?\[\[[^\]]+\]\]|\/\[\.\.\.[^\]]*\]|\[[^\]]+\])/, read: readBrackets },
};

export function compilePath(pattern: string, rules: PathRules): CompiledPath {
  const { syntax, ignoresCase } = rules;
  const { token, read } = syntaxes[syntax];
  // An unknown segment may be none at all.
  const pieces = pattern
    .replace(/\/(?=\uE000+\/)/g, "")
    .split(markedPart)
    .flatMap((part, at): Piece[] => {
      if (at % 2 === 1) return [part.startsWith(unknownPart) ? anything : writtenRegex(part.slice(1, -1))];
      return part.split(token).flatMap((text, position, all): Piece[] => {
        if (position % 2 === 1) return [read(text, all.slice(position + 1).join("") === "", rules)];
        return text
          .split(/(?=\/)/)
          .flatMap((fixed) => (fixed === "" ? [] : [[fixed.replace(/[^\w/]/g, "\\$&"), rank.fixed]]));
      });
    });
  const isOpenRegex = /(?<!\$|\\Z)\uE002$/.test(pattern);
  if (isOpenRegex || (syntax === "subtrees" && pattern.endsWith("/"))) pieces.push([".*", rank.rest]);
  const source = pieces.map(([text]) => text).join("");
  const regex = regexOf(`^${source}$`, ignoresCase);
  return {
    regex: regex ?? /(?:)/,
    ranks: ranksOf(pieces),
    isDoubtful: !regex || source.includes(unknownPart),
    hasMatcher: source.includes(matched),
  };
}

const anything: Piece = [`(?:.*|${unknownPart})`, rank.rest];

function ranksOf(pieces: readonly Piece[]): number[] {
  const segments: Piece[][] = [];
  for (const piece of pieces)
    if (/^(?:\(\?:)?\//.test(piece[0]) || !segments.at(-1)?.push(piece)) segments.push([piece]);
  return segments.map((inside) => {
    const most = Math.max(...inside.map(([, own]) => own));
    const hasText = inside.some(([text, own]) => own === rank.fixed && text !== "/");
    return hasText && most > rank.fixed && most < rank.rest ? rank.mixed : most;
  });
}

function readColons(token: string, isLast: boolean): Piece {
  if (token === "{" || token === "}") return [token === "{" ? "(?:" : ")?", rank.optional];
  const slash = token.startsWith("/") ? "/" : "";
  if (!token.includes(":")) {
    if (/\w/.test(token)) return [`${slash}.+`, rank.rest];
    return [isLast && slash ? "(?:/.*)?" : `${slash}.*`, rank.rest];
  }
  const [, constraint, modifier] = /^\/?:\w+(?:[({](.*)[)}])?([?*+]?)$/.exec(token) ?? [];
  if (modifier === "*" || modifier === "+") return [`(?:${slash}.+)${modifier === "*" ? "?" : ""}`, rank.rest];
  const source = `${slash}${constraint ? constrained(constraint) : segment}`;
  if (modifier === "?") return [`(?:${source})?`, rank.optional];
  return [source, constraint ? rank.constrained : rank.parameter];
}

function readBraces(token: string, isLast: boolean): Piece {
  if (token === "{$}") return ["", rank.fixed];
  if (token.startsWith("/")) return ["(?:/.*)?", rank.rest];
  if (token === "*" && !isLast) return ["[^/]*", rank.optional];
  if (/^\*|(?:\.\.\.|:path)\}$/.test(token)) return [".*", rank.rest];
  const constraint = /^\{[^:]*:(.+)\}$/.exec(token)?.[1];
  if (!constraint || constraint === "str") return [segment, rank.parameter];
  return [converters[constraint] ?? constrained(constraint), rank.constrained];
}

function readAngles(token: string): Piece {
  const [, converter = "str", options] = /^<(\w+)(?:\((.*)\))?:/.exec(token) ?? [];
  if (converter === "path") return [".+", rank.rest];
  if (converter === "any") return [`(?:${options?.match(/[\w-]+/g)?.join("|")})`, rank.constrained];
  if (converter === "str" || converter === "string") return [segment, rank.parameter];
  return [converters[converter] ?? matched, rank.constrained];
}

function readBrackets(token: string, _isLast: boolean, { restNeedsSegment }: PathRules): Piece {
  if (restNeedsSegment && token.startsWith("/[...")) return ["/.+", rank.rest];
  const slash = token.startsWith("/") ? "/" : "";
  if (token.includes("...")) return [`(?:${slash}.*)?`, token.includes("[[") ? rank.rest + 1 : rank.rest];
  if (token.includes("[[")) return [`(?:${slash}${token.includes("=") ? matched : segment})?`, rank.optional];
  return token.includes("=") ? [matched, rank.constrained] : [segment, rank.parameter];
}

function writtenRegex(source: string): Piece {
  return [constrained(source), rank.constrained];
}

/** A repeat of a repeat can take for ever to fail, so it is not run. */
function constrained(written: string): string {
  const source = written.replace(/\(\?P?<\w+>/g, "(?:").replace(/^\^|\$$|\\Z$/g, "");
  const repeats = source.match(/[*+]|,\}/g)?.length ?? 0;
  const isSafe = repeats <= 6 && !/[*+}|][^(]*\)[*+{]/.test(source) && regexOf(source) !== undefined;
  return isSafe ? `(?:${source})` : anything[0];
}

function regexOf(source: string, ignoresCase = false): RegExp | undefined {
  try {
    return new RegExp(source, ignoresCase ? "i" : "");
  } catch {
    return undefined;
  }
}
