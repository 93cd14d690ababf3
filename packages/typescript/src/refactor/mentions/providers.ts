// A container, as Nest's or Angular's, hands out one value in the place of another, and no type compares the two.
import { type CallExpression, type ObjectLiteralExpression, type SourceFile, SyntaxKind } from "typescript/ast";
import type { Type } from "typescript/async";
import type { ProgramView } from "../../resolve/program-view.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { type Parts, subtree, unwrap } from "../../syntax/nodes.ts";
import type { TypePair } from "./matched-types.ts";

interface Provider {
  readonly token: Parts;
  /** The key or the method that gives the value. */
  readonly way: string;
  readonly value: Parts;
}

export const providing = /\buse(?:Value|Class|Existing|Factory)\b/;

/** Each provided value's type, with the type that is asked for by its token. `injectors` are the texts with an `@Inject`. */
export async function providedPairs(
  view: ProgramView,
  injectors: ReadonlyMap<string, string>,
  file: string,
  tree: SourceFile,
): Promise<TypePair[]> {
  const { checker } = view.project;
  const pairsOf = async ({ token, way, value }: Provider): Promise<TypePair[]> => {
    const [given, targets] = await Promise.all([
      checker.getTypeAtLocation(value),
      typesAskedBy(view, injectors, token),
    ]);
    const [maker] = await (way === "useFactory" ? given.getCallSignatures() : given.getConstructSignatures());
    const source = way === "useValue" ? given : maker && (await checker.getAwaitedType(await maker.getReturnType()));
    return source ? targets.map((target) => ({ file, node: value, source, target, isLoose: true })) : [];
  };
  const providers = providing.test(tree.text) ? [...subtree(tree)].flatMap(providersAt) : [];
  return (await Promise.all(providers.map(pairsOf))).flat();
}

/** `{ provide: A, useValue: b }`, `overrideProvider(A, { useValue: b })` and `overrideProvider(A).useValue(b)`. */
function providersAt(node: Parts): Provider[] {
  const way = node.name?.text ?? "";
  if (!providing.test(way)) return [];
  const [holder, isMethod] = [node.parent, node.kind === SyntaxKind.PropertyAccessExpression];
  const given = isMethod ? (holder as CallExpression).arguments?.[0] : (node.initializer ?? node.name);
  const token = isMethod ? overridden(node.expression) : (memberOf(holder, "provide") ?? overridden(holder.parent));
  const value = unwrap(isMethod && way === "useFactory" ? memberOf(given, "factory") : given);
  return token && value ? [{ token, way, value }] : [];
}

function overridden(call: Parts | undefined): Parts | undefined {
  const isOverride = /^override[A-Z]/.test(call?.expression?.name?.text ?? "");
  return isOverride ? (call as CallExpression).arguments?.[0] : undefined;
}

function memberOf(literal: Parts | undefined, key: string): Parts | undefined {
  const members: Parts[] = [...((literal as ObjectLiteralExpression | undefined)?.properties ?? [])];
  return members.find(({ name }) => name?.text === key)?.initializer;
}

/** The instances of a class, the `T` of an `InjectionToken<T>`, or else what is declared with `@Inject(token)`. */
async function typesAskedBy(view: ProgramView, injectors: ReadonlyMap<string, string>, token: Parts): Promise<Type[]> {
  const { checker } = view.project;
  const type = await checker.getTypeAtLocation(token);
  const [maker] = await type.getConstructSignatures();
  if (maker) return [await maker.getReturnType()];
  if (type.isTypeReference()) return (await checker.getTypeArguments(type)).slice(0, 1);
  const decorator = `@Inject(${token.getText()})`;
  const askedIn = async ([file, text]: [string, string]): Promise<Type[]> => {
    const at = text.indexOf(decorator);
    const tree = at < 0 ? undefined : await view.treeOf(file);
    const asker = tree && closest(nodeAt(tree, at + 1), ({ kind }) => kind === SyntaxKind.Decorator)?.parent;
    return asker?.type ? [await checker.getTypeAtLocation(asker.type)] : [];
  };
  return (await Promise.all([...injectors].map(askedIn))).flat();
}
