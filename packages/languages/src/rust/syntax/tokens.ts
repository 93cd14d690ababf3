import { type Expression, unknown } from "../../syntax/expression.ts";
import type { Node } from "../../syntax/tree.ts";
import { readPath } from "./types.ts";
import { keyword, plain, type Space, type Walk } from "./walk.ts";

const declaring = /^(?:fn|struct|enum|trait|type|mod|let|const|static|'|#)$/;

/** These may stand before `::` without being a name, so what follows is a member of something unknown. */
const unnamedOwner = /^(?:>+|metavariable|primitive_type)$/;

/**
 * Finds the paths and calls among tokens that are not Rust as they stand: a macro's rules, or its own syntax. The macro
 * may bind any name, so a method's receiver is not known, and only what is called or qualified is sure.
 */
export function scanTokens(walk: Walk, tree: Node | undefined): void {
  const { file } = walk;
  const tokens = tree?.children ?? [];
  let path: Expression | undefined;
  for (const [position, token] of tokens.entries()) {
    const before = tokens[position - 1];
    if (token.type === "::") continue;
    const isRooted = before?.type === "::" && !path && !unnamedOwner.test(tokens[position - 2]?.type ?? "");
    const of = before?.type === "::" && !isRooted ? (path ?? unknown) : undefined;
    path = undefined;
    if (token.type === "token_tree" || token.type === "token_repetition") {
      if (before?.type !== "#") scanTokens(walk, token);
      continue;
    }
    const text = file.textOf(token);
    if (text === "$crate") path = keyword(walk, text, token.start);
    if (!/^(?:identifier|crate|super|self)$/.test(token.type) || declaring.test(before?.type ?? "")) continue;
    path = readName(walk, tokens, position, of, isRooted) ?? path;
  }
}

/** Reads the name at a position, as a member of `of` if a path leads to it. Gives the path that it may carry on. */
function readName(
  walk: Walk,
  tokens: readonly Node[],
  position: number,
  of: Expression | undefined,
  isRooted: boolean,
): Expression | undefined {
  const { file } = walk;
  const [before, token, next] = [tokens[position - 1], tokens[position] as Node, tokens[position + 1]];
  const { space, role } = placeOf(file.text, token, next, tokens[position + 2]);
  const isAfterDot = /(?<!\.)\.\s*$/.test(file.text.slice(before?.end ?? token.start, token.start));
  const name = plain(file.text, token);
  if (isAfterDot) {
    file.member(unknown, name, role).space = role === "call" ? "method" : "field";
    return undefined;
  }
  if (of) return Object.assign(file.member(of, name, role), space && { space });
  if (space) return readPath(walk, token, isRooted ? "crate" : space, role);
  const isLabel = next !== undefined && file.text.slice(token.end, next.start).includes(":");
  if (token.type === "identifier" && file.textOf(token) !== "Self" && !isLabel) file.name(name).space = "token";
  return undefined;
}

/** What the two tokens after a name tell of it. */
function placeOf(text: string, name: Node, next?: Node, second?: Node): { space?: Space; role: "call" | "read" } {
  if (next?.type === "!" && second?.type === "token_tree") return { space: "macro", role: "call" };
  if (next?.type === "token_tree" && /^\s*\($/.test(text.slice(name.end, next.start + 1)))
    return { space: "value", role: "call" };
  if (next?.type !== "::") return { role: "read" };
  if (second?.type !== "<") return { space: "type", role: "read" };
  if (/^::<[^;{}()]*>\(/.test(text.slice(name.end, name.end + 200))) return { space: "value", role: "call" };
  return /^\p{Lu}/u.test(text.slice(name.start, name.end)) ? { role: "read" } : { space: "value", role: "read" };
}
