import { type Expression, unknown } from "../parsed/expression.ts";
import type { Node } from "../parsed/tree.ts";
import { readPath } from "./types.ts";
import { keyword, plain, type Space, type Walk } from "./walk.ts";

const declaring = /^(?:fn|struct|enum|trait|type|mod|let|const|static|'|#)$/;

/**
 * Finds the paths and calls among tokens that are not Rust as they stand: a macro's rules, or its own syntax. The macro
 * may bind any name, so a method's receiver is not known, and only what is called or qualified is sure.
 */
export function scanTokens(walk: Walk, tree: Node | undefined): void {
  const { file } = walk;
  const tokens = tree?.children ?? [];
  let path: Expression | undefined;
  for (const [position, token] of tokens.entries()) {
    const [before, next] = [tokens[position - 1], tokens[position + 1]];
    if (token.type === "::") continue;
    const isRooted =
      before?.type === "::" && !path && !/^(?:>+|metavariable|primitive_type)$/.test(tokens[position - 2]?.type ?? "");
    const of = before?.type === "::" && !isRooted ? (path ?? unknown) : undefined;
    path = undefined;
    if (token.type === "token_tree" || token.type === "token_repetition") {
      if (before?.type !== "#") scanTokens(walk, token);
      continue;
    }
    const text = file.textOf(token);
    if (text === "$crate") path = keyword(walk, text, token.start);
    if (!/^(?:identifier|crate|super|self)$/.test(token.type) || declaring.test(before?.type ?? "")) continue;
    const gap = next ? file.text.slice(token.end, next.start) : "";
    const isTurbofish = next?.type === "::" && tokens[position + 2]?.type === "<";
    const isMacro = next?.type === "!" && tokens[position + 2]?.type === "token_tree";
    const isCalled = gap.trim() === "" && next?.type === "token_tree" && file.text[next.start] === "(";
    const goesOn = next?.type === "::" && !isTurbofish;
    const isCall =
      isMacro || isCalled || (isTurbofish && /^::<[^;{}()]*>\(/.test(file.text.slice(token.end, token.end + 200)));
    const isMember = /(?<!\.)\.\s*$/.test(file.text.slice(before?.end ?? token.start, token.start));
    const role = isCall ? "call" : "read";
    const name = plain(file.text, token);
    const space: Space | undefined = isMacro
      ? "macro"
      : isCall || (isTurbofish && !/^\p{Lu}/u.test(text))
        ? "value"
        : goesOn
          ? "type"
          : undefined;
    if (isMember) file.member(unknown, name, role).space = isCall ? "method" : "field";
    else if (of) path = Object.assign(file.member(of, name, role), space && { space });
    else if (space) path = readPath(walk, token, isRooted ? "crate" : space, role);
    else if (token.type === "identifier" && text !== "Self" && !gap.includes(":")) file.name(name).space = "token";
  }
}
