import { isComponentFile } from "@rie/model";
import { type CallExpression, SyntaxKind } from "typescript/ast";
import type { Type } from "typescript/async";
import type { Checker } from "../../check/checker.ts";
import type { CompilerState } from "../../compiler/state.ts";
import { closest, nodeAt } from "../../syntax/fixes/node-at.ts";
import { findIn, hasFunctionBody, type Parts, subtree, unwrap } from "../../syntax/nodes.ts";
import { type DeclarationId, Declarations } from "../mentions/declarations.ts";
import { sourcesMatching } from "../sources-matching.ts";

export interface Construction {
  readonly file: string;
  readonly start: number;
  readonly node: CallExpression;
}

/** Each `new x.constructor()`, where `x` has the type of a class, of one that it extends, or of one that extends it. */
export async function instanceConstructions(
  checker: Checker,
  state: CompilerState,
  home: { readonly file: string; readonly start: number },
): Promise<Construction[]> {
  const files = sourcesMatching(state, /\.constructor\b(?!\??\.name\b|\s*[!=]=)/).filter(
    (one) => !isComponentFile(one),
  );
  if (files.length === 0) return [];
  const [own = []] = await checker.inFiles(state, [home.file], async (view, tree) => {
    const declaration = closest(nodeAt(tree, home.start), ({ kind }) => classKinds.includes(kind));
    const type = declaration && (await view.project.checker.getTypeAtLocation(declaration));
    return type ? [await lineageOf(new Declarations(view), type)] : [];
  });
  return checker.inFiles(state, files, async (view, tree, file) => {
    const declarations = new Declarations(view);
    const constructionAt = async (node: Parts): Promise<Construction[]> => {
      const instance = instanceOf(node);
      const parts = instance ? await declarations.partsOf(await view.project.checker.getTypeAtLocation(instance)) : [];
      const lineages = await Promise.all(parts.map((part) => lineageOf(declarations, part)));
      const isKin = lineages.some((other) => other.includes(own[0] ?? "") || own.includes(other[0] ?? ""));
      return isKin ? [{ file, start: node.getStart(), node: node as CallExpression }] : [];
    };
    const made = [...subtree(tree)].filter(({ kind }) => kind === SyntaxKind.NewExpression);
    return (await Promise.all(made.map(constructionAt))).flat();
  });
}

const classKinds = [SyntaxKind.ClassDeclaration, SyntaxKind.ClassExpression];

/** The `x` of `new x.constructor()`, also by way of a variable. */
function instanceOf(call: Parts): Parts | undefined {
  const made = unwrap(call.expression);
  const scope = made?.kind === SyntaxKind.Identifier && (closest(call, hasFunctionBody) ?? call.getSourceFile());
  const isItsVariable = ({ kind, name }: Parts): boolean =>
    kind === SyntaxKind.VariableDeclaration && name?.text === made?.text;
  const value = scope ? unwrap(findIn(scope, isItsVariable)?.initializer) : made;
  return value?.name?.text === "constructor" ? unwrap(value.expression) : undefined;
}

/** A type's own declaration, and then those of all that it extends. */
async function lineageOf(declarations: Declarations, type: Type): Promise<DeclarationId[]> {
  const target = type.isTypeReference() ? await type.getTarget() : type;
  const bases = await Promise.all(((await target.getBaseTypes()) ?? []).map((base) => lineageOf(declarations, base)));
  return [...(await declarations.of(await target.getSymbol())), ...bases.flat()];
}
