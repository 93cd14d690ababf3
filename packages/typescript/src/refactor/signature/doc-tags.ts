import { type Piece, type Rewrite, type Span, tagRewrites } from "@rie/model";
import { SyntaxKind } from "typescript/ast";
import { isFunctionValue, isJavaScript, type Parts, wrapped } from "../../syntax/nodes.ts";
import { type Added, parametersOf, type Signature } from "./new-list.ts";

/** Brings the `@param` tags of a function into the order of its new parameters, if it has any. */
export function docRewrites(text: string, node: Signature, order: readonly (number | Added)[]): Rewrite[] {
  const tags = tagsIn(text, holderOf(node));
  const own = parametersOf(node);
  const roots = [...new Set(tags.map(({ name }) => name))];
  // The tag of a pattern has a name of its own, and is known by its place.
  const names = own.map(({ name }, at) => (name.kind === SyntaxKind.Identifier ? name.text : roots[at]));
  const isTyped = tags.some(({ isTyped }) => isTyped);
  const entries = order.flatMap((one): Piece[] =>
    typeof one === "number"
      ? tags.filter(({ name }) => name === names[one])
      : [newTag(one, isTyped, isJavaScript(node))],
  );
  return tagRewrites(text, tags, [...entries, ...tags.filter(({ name }) => !names.includes(name))]);
}

/** What the doc comment stands before. */
function holderOf(node: Parts): Parts {
  let holder = isFunctionValue(node) || node.kind === SyntaxKind.FunctionType ? wrapped(node).parent : node;
  while (holder.kind === SyntaxKind.BinaryExpression) holder = holder.parent;
  return holder.kind === SyntaxKind.VariableDeclaration ? holder.parent.parent : holder;
}

function tagsIn(text: string, holder: Parts): (Span & { readonly name: string; readonly isTyped: boolean })[] {
  const doc = [...text.slice(holder.pos, holder.getStart()).matchAll(/\/\*\*[\s\S]*?\*\//g)].at(-1);
  if (!doc) return [];
  const body = doc[0].slice(0, -2);
  // A tag opens a line, unless the whole comment has only one.
  const starts = [...body.matchAll(/[\r\n]/.test(body) ? /(?<=(?:^\/|[\r\n])[ \t*]*)@\w+/g : /(?<=[\s*])@\w+/g)];
  return starts.flatMap(({ 0: tag, index }, at) => {
    if (!/^@(?:param|arg|argument)$/.test(tag)) return [];
    const content = body.slice(index, starts[at + 1]?.index).replace(/\s[\s*]*$/, "");
    let bare = content.slice(tag.length).trimStart();
    const isTyped = bare.startsWith("{");
    while (bare.startsWith("{") && /\{[^{}]*\}/.test(bare)) bare = bare.replace(/\{[^{}]*\}/, "");
    const start = holder.pos + doc.index + index;
    return { start, end: start + content.length, name: /[\p{ID_Continue}$]+/u.exec(bare)?.[0] ?? "", isTyped };
  });
}

function newTag({ node, name, isOptional }: Added, isTyped: boolean, isScript: boolean): string {
  const own = node.name.kind === SyntaxKind.Identifier ? name : "options";
  const type = node.type?.getText() ?? (isTyped ? "*" : undefined);
  if (!type || !(isTyped || isScript)) return `@param ${own}`;
  if (node.dotDotDotToken) return `@param {...${type.replace(/\[\]$/, "")}} ${own}`;
  return `@param {${type}} ${isOptional ? `[${own}]` : own}`;
}
