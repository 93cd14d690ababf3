// Calls that may run a method, though the compiler does not tie them to it.
import { isComponentFile, wordPattern } from "@rie/model";
import {
  type BinaryExpression,
  type ElementAccessExpression,
  type SourceFile,
  SyntaxKind,
  type TemplateExpression,
} from "typescript/ast";
import { TypeFlags } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import { armsOf } from "../../resolve/types.ts";
import { closest } from "../../syntax/fixes/node-at.ts";
import { hasFunctionBody, type Parts, subtree, unwrap, wrapped } from "../../syntax/nodes.ts";
import { sourcesMatching, textIn } from "../sources-matching.ts";
import { type DeclarationId, Declarations } from "./declarations.ts";
import { librariesMatch } from "./flows.ts";
import type { Mention } from "./mentions.ts";

export interface ComputedCall {
  readonly file: string;
  readonly start: number;
  /** Whether the key's type lists the name, so that a check would notice another one. */
  readonly isListed: boolean;
}

/** The language or the browser calls these by name, and no type says so. */
export const calledByName =
  /^(?:to(?:Locale)?String|toJSON|valueOf|then|handleEvent|observedAttributes|(?:connected|disconnected|adopted|attributeChanged)Callback)$/;

export function isCalled(state: CompilerState, { file, start, name }: Mention): boolean {
  const end = start + name.length;
  return /^["']?\]?\s*(?:\?\.|!)?\(/.test(textIn(state, file).slice(end, end + 20));
}

/** The calls on a value without a type, where neither the repository nor a library has another method of that name. */
export async function soleCalls(
  checker: Checker,
  state: CompilerState,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
): Promise<Mention[]> {
  const others = mentions.filter(({ key, means }) => !(key ?? means).some((id) => declarations.has(id)));
  const calls = others.filter((mention) => mention.isUntyped && isCalled(state, mention));
  const isNamesake = ({ isUntyped, declares, means }: Mention): boolean =>
    !isUntyped && (declares?.isMember ?? means.length > 0);
  if (!calls[0] || others.some(isNamesake)) return [];
  const method = new RegExp(String.raw`${wordPattern([calls[0].name])}\??[(<:]`);
  const files = calls.map(({ file }) => file);
  return (await librariesMatch(checker, state, files, method)) ? [] : calls;
}

/** As `this["on" + type]()`, where the object has the member, and the key can be its name. */
export function computedCalls(
  checker: Checker,
  state: CompilerState,
  name: string,
  declarations: ReadonlySet<DeclarationId>,
): Promise<ComputedCall[]> {
  const files = sourcesMatching(state, /[\w)]\[[^\]\n]+\]!?(?:\?\.)?(?:\(|\.(?:call|apply)\()|= \(?this\b[^.\n]*\[/);
  const scripts = files.filter((file) => !isComponentFile(file));
  return checker.inFiles(state, scripts, async (view, tree, file) => {
    const [types, members] = [view.project.checker, new Declarations(view)];
    const callAt = async (access: ElementAccessExpression): Promise<ComputedCall[]> => {
      const ids = await members.memberAt(unwrap(access.expression) as Parts, name);
      if (!ids.some((id) => declarations.has(id))) return [];
      const key = await types.getTypeAtLocation(unwrap(access.argumentExpression) as Parts);
      const keys = await armsOf((await types.getBaseConstraintOfType(key)) ?? key);
      const isListed = keys.some((one) => one.isStringLiteralType() && one.value === name);
      const isOpen = keys.some(({ flags }) => flags & (TypeFlags.Any | TypeFlags.String | TypeFlags.TemplateLiteral));
      return isListed || isOpen ? [{ file, start: access.getStart(), isListed }] : [];
    };
    return (await Promise.all(calledAccesses(tree, name).map(callAt))).flat();
  });
}

function calledAccesses(tree: SourceFile, name: string): ElementAccessExpression[] {
  return [...subtree(tree)].filter((node): node is Parts & ElementAccessExpression => {
    if (node.kind !== SyntaxKind.ElementAccessExpression) return false;
    const key = unwrap((node as ElementAccessExpression).argumentExpression) as Parts;
    if ((key.kind !== SyntaxKind.Identifier && key.text !== undefined) || !name.startsWith(prefixOf(key))) return false;
    const { parent } = wrapped(node);
    const variable = parent.kind === SyntaxKind.VariableDeclaration ? parent.name?.text : undefined;
    if (variable === undefined) return isCallee(node);
    return [...subtree(closest(node, hasFunctionBody) ?? tree)].some((one) => one.text === variable && isCallee(one));
  });
}

function isCallee(node: Parts): boolean {
  const value = wrapped(node);
  const callee = /^(?:call|apply)$/.test(value.parent.name?.text ?? "") ? value.parent : value;
  return callee.parent.kind === SyntaxKind.CallExpression && callee.parent.expression === callee;
}

/** The text that a key is sure to start with. */
function prefixOf(key: Parts): string {
  if (key.kind === SyntaxKind.TemplateExpression) return (key as TemplateExpression).head.text;
  const { left, operatorToken } = key as BinaryExpression;
  if (key.kind === SyntaxKind.BinaryExpression && operatorToken.kind === SyntaxKind.PlusToken) return prefixOf(left);
  return key.kind === SyntaxKind.StringLiteral ? (key.text ?? "") : "";
}
