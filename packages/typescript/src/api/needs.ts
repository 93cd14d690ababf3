// Which members of a type users must give, where they pass it.
import {
  isIndexedAccessTypeNode,
  isTypeOperatorNode,
  isTypeParameterDeclaration,
  type Node,
  SyntaxKind,
} from "typescript/ast";
import type { Reference } from "./surface.ts";

/** `none` in a `Partial`, `picked` in a `Pick`, which takes no new member, and `all` in a `Required`. */
export const Need = { none: 0, picked: 1, required: 2, all: 3 } as const;
export type Need = number;

const joiningKinds = new Set([
  SyntaxKind.IntersectionType,
  SyntaxKind.UnionType,
  SyntaxKind.ParenthesizedType,
  SyntaxKind.HeritageClause,
]);

/** For a mention inside `top`. Nothing, where its members become those of `top`, whose own need then holds. */
export function needAt(node: Node, top: Node, references: readonly Reference[]): Need | undefined {
  let need: Need | undefined;
  for (let inner = node; inner !== top; inner = inner.parent) {
    const { parent } = inner;
    // One member is picked out, and nobody builds the whole.
    if (isIndexedAccessTypeNode(parent) && parent.objectType === inner) return Need.none;
    // An optional member makes a key too.
    if (isTypeOperatorNode(parent) && parent.operator === SyntaxKind.KeyOfKeyword)
      return isTypeParameterDeclaration(parent.parent) ? Need.required : Need.all;
    const wrapper = wrapperOf(parent, inner, references);
    if (!wrapper && !keepsMembers(parent, inner)) return need ?? Need.required;
    if (wrapper === "Partial") need = Need.none;
    if (wrapper === "Pick") need = Math.min(need ?? Need.picked, Need.picked);
    if (wrapper === "Required" && need !== Need.picked) need = Need.all;
  }
  return need;
}

/** The keys that `Omit` takes from what a mention names. */
export function omittedAt({ node }: Reference): string[] {
  const [first, keys] = (node.parent as { typeArguments?: readonly Node[] }).typeArguments ?? [];
  return first === node && node.parent.getText().startsWith("Omit<") ? literalsIn(keys) : [];
}

/** Nothing, unless it is a union of strings. */
function literalsIn(keys: Node | undefined): string[] {
  const found = (keys?.getText() ?? "").split("|").map((part) => /^\s*["']([^"']*)["']\s*$/.exec(part)?.[1]);
  return found.every((key) => key !== undefined) ? found : [];
}

/** The language's own type that `generic` is, or acts as, if that keeps the members of `inner`. */
function wrapperOf(generic: Node, inner: Node, references: readonly Reference[]): string | undefined {
  const [first, keys] = (generic as { typeArguments?: readonly Node[] }).typeArguments ?? [];
  if (first !== inner) return undefined;
  const own = references.find(({ node }) => node === generic)?.target;
  if (own) {
    const text = own.nodes.map((node) => node.getText()).join();
    return !keys && text.includes("]?:") && !/&|\](?:-\?)?:/.test(text) ? "Partial" : undefined;
  }
  const name = /^(?:Partial|Required|Readonly|Omit|Pick|NonNullable)(?=<)/.exec(generic.getText())?.[0];
  return name === "Pick" && literalsIn(keys).length === 0 ? "Omit" : name;
}

function keepsMembers({ kind }: Node, inner: Node): boolean {
  if (kind === SyntaxKind.InterfaceDeclaration) return inner.kind === SyntaxKind.HeritageClause;
  if (kind === SyntaxKind.TypeAliasDeclaration) return inner.kind !== SyntaxKind.TypeParameter;
  return joiningKinds.has(kind);
}
