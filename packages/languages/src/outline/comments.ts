import type { TextRange } from "@rie/model";

// A string is matched so that what is inside it is passed over. The first group is a comment.
const quoted = String.raw`"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;

// `/*` may stand in a regular expression or a path, so a comment over several lines must open its first one.
const block = String.raw`(?<=^[ \t]*)/\*[\s\S]*?\*/|(?<=\s)/\*.*?\*/`;
const docstring = String.raw`(?<=(?:^|:[ \t]*[\r\n])(?<![(\[{,=\\]\s*)[ \t]*)(?:"""[\s\S]*?"""|'''[\s\S]*?''')`;

/** The languages whose comments are whole lines. */
const marked: readonly (readonly [files: RegExp, marker: string])[] = [
  [
    /\.(?:rb|rake|ru|cr|sh|bash|zsh|fish|p[lm]|raku|r|exs?|jl|nim|nix|gd|coffee|tcl|awk|pyx|mojo|graphql|psm1|ya?ml|toml|ini|cfg|tf|ps1|cmake|mk)$|(?:^|\/)(?:makefile|dockerfile|gemfile|rakefile)$/,
    "#(?!!)",
  ],
  [/\.(?:sql|lua|hs|elm|purs|idr|lean|ad[bs]|vhdl?)$/, String.raw`--(?!\[)`],
  [/\.(?:clj[cs]?|el|lisp|scm|rkt|asm)$/, ";"],
  [/\.[eh]rl$/, "%"],
];

const families: readonly (readonly [files: RegExp, pattern: string])[] = [
  [
    /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|scala|swift|dart|cs|c|h|cc|cpp|cxx|hh|hpp|hxx|m|mm|php|groovy|gradle|proto|zig|sol|cuh?|d|fs[ix]?|gleam|[gh]lsl|wgsl|metal|hack|hx|move|odin|pony|res?|s?v|vala|scss|less|jsonc|json5)$|(?:^|\/)[jt]sconfig[^/]*\.json$/,
    String.raw`(${block}|(?<![^\s;{},])//.*)|${quoted}|${"`[^`]*`"}`,
  ],
  [/\.css$/, `(${block})|${quoted}`],
  [/\.pyi?$/, String.raw`(#(?!!).*|${docstring})|'''[\s\S]*?'''|${quoted}`],
  ...marked.map(([files, marker]) => [files, String.raw`((?<=^[ \t]*)${marker}.*)|${quoted}`] as const),
];

/** None in a file whose syntax is unknown, since dropping code would be worse than keeping a comment. */
export function commentsIn(file: string, text: string): TextRange[] {
  const pattern = families.find(([files]) => files.test(file.toLowerCase()))?.[1];
  if (pattern === undefined) return [];
  return [...text.matchAll(new RegExp(pattern, "gm"))].flatMap(({ 1: comment, index }) =>
    comment === undefined ? [] : [[index, index + comment.length] as const],
  );
}

/** The pattern of what opens a comment line, in a language without slashes. */
export function commentMarkerOf(file: string): string | undefined {
  return marked.find(([files]) => files.test(file.toLowerCase()))?.[1];
}

export function hasKnownComments(file: string): boolean {
  return families.some(([files]) => files.test(file.toLowerCase()));
}
