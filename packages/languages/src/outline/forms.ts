import type { SymbolKind } from "@rie/model";

type Form = readonly [files: RegExp, kind: SymbolKind, pattern: RegExp];

/** The declarations that neither start with a common keyword and their name, nor look like a function of C. */
const forms: readonly Form[] = [
  [/\.go$/, "function", /^func \((?:\w+ )?\*?(?<owner>\w+)[^)]*\) (?<name>\w+)/],
  [/\.go$/, "class", /^type (?<name>\w+)(?:\[.*\])? struct\b/],
  [/\.go$/, "interface", /^type (?<name>\w+)(?:\[.*\])? interface\b/],
  [/\.rs$/, "class", /^impl\b(?:<[^>]*>)?\s+(?:.* for\s+)?(?:\w+::)*(?<name>\w+)/],
  [/\.lua$/, "function", /^(?:local\s+)?function\s+(?:[\w.]*?(?<owner>\w+)[.:])?(?<name>\w+)\s*\(/],
  [
    /\.(?:lua|r)$/i,
    "function",
    /^(?:local\s+)?(?:[\w.]*?(?<owner>\w+)\.(?=\w+\s*=))?(?<name>[\w.]+)\s*(?:=|<-)\s*function\b/,
  ],
  [/\.exs?$/, "namespace", /^def(?:module|protocol|impl)\s+(?:\w+\.)*(?<name>\w+)/],
  [/\.(?:exs?|cr)$/, "function", /^def(?:macro|guard|delegate)?p?\s+(?:self\.)?(?<name>\w+[?!]?)/],
  [/\.zig$/, "class", /^(?:pub\s+)?const\s+(?<name>\w+)\s*=\s*(?:extern\s+|packed\s+)?(?:struct|union|enum|opaque)\b/],
  [/\.(?:hs|elm|purs|idr)$/, "function", /^(?<name>[a-z_][\w']*)\s*(?:::?\s|::$|$)/],
  [
    /\.(?:hs|elm|purs|idr)$/,
    "type",
    /^(?:data|newtype|type|class)\s+(?:alias\s+|family\s+|.*=>\s*)?(?<name>[A-Z][\w']*)/,
  ],
  [
    /\.(?:mli?|fs[ix]?|res?|sml)$/,
    "function",
    /^(?:let|and)\s+(?:rec\s+|inline\s+|private\s+)*(?<name>[a-z_][\w']*)\s+[^=:\s]/,
  ],
  [/\.(?:clj[cs]?|el|lisp|scm|rkt)$/, "function", /^\((?:def[\w-]*)\s+(?:\^\S+\s+)*\(?(?<name>[^\s()[\]]+)/],
  [/\.erl$/, "function", /^(?<name>[a-z]\w*)\(/],
  [/\.(?:(?:ba|z)?sh|fish|psm?1)$/, "function", /^(?:function\s+|(?=[\w:.-]+\s*\(\)))(?<name>[\w:.-]+)/],
  [/\.mm?$/, "function", /^[-+]\s*\([^()]*\)\s*(?<name>\w+)/],
  [
    /\.sql$/i,
    "type",
    /^create\s+(?:\w+\s+){0,3}?(?:table|view|function|procedure|trigger|type)\s+(?:if not exists\s+)?(?:\S+\.)?["`[]?(?<name>\w+)/i,
  ],
  [/\.(?:proto|graphql)$/, "class", /^(?:message|service|input)\s+(?<name>\w+)/],
];

export function formOf(file: string, line: string): { kind: SymbolKind; name: string; owner?: string } | undefined {
  for (const [files, kind, pattern] of forms) {
    const found = files.test(file) ? pattern.exec(line)?.groups : undefined;
    if (found?.name) return { kind, name: found.name, ...(found.owner && { owner: found.owner }) };
  }
  return undefined;
}
