import { SyntaxKind } from "typescript/ast";
import type { LanguageService } from "../../language-service.ts";
import { findIn } from "../../syntax/nodes.ts";
import type { Mention } from "../mentions/mentions.ts";
import type { Call } from "./family.ts";

const longestCall = 10_000;

/** The call that a name in a template makes. Its arguments are parsed where they stand, as TypeScript. */
export async function templateCall(
  service: LanguageService,
  text: string,
  { file, start, name }: Mention,
): Promise<Call | undefined> {
  const code = text.slice(start + name.length, start + longestCall);
  if (!/^\s*(?:\?\.|!)?\(/.test(code)) return undefined;
  const tree = await service.parse("call.ts", `f${code}`);
  const node = findIn(
    tree,
    ({ kind, expression }) => kind === SyntaxKind.CallExpression && expression?.pos === 0 && expression.end <= 2,
  );
  if (!node?.getText().endsWith(")")) return undefined;
  const before = text.slice(0, start);
  // Svelte and Astro put code in braces, where any quote will do.
  const attribute = /\.(?:svelte|astro)$/.test(file) ? undefined : /[\w\])]=(["'])(?:(?!\1)[\s\S])*$/.exec(before)?.[1];
  const literal = /\btemplate:\s*(["'`])(?:(?!\1)[\s\S])*$/.exec(before)?.[1];
  const quotes = (attribute ?? "") + (literal ?? "");
  return { file, text, start, node, shift: start + name.length - 1, skip: 0, quotes, isForwarded: false };
}
