import { type ClassDeclaration, isClassElement, isClassLikeDeclaration, SyntaxKind } from "typescript/ast";
import { closest } from "../../syntax/fixes/node-at.ts";
import { dottedName, findIn, hasModifier, type Parts, subtree, unwrap } from "../../syntax/nodes.ts";
import { alias, hazard, type Role } from "./role.ts";

/** Of a class whose name calls the constructor. */
export function classRoles(type: Parts): Role[] {
  const signatures = constructorsOf(type).map((node): Role => ({ is: "signature", node }));
  return [
    ...signatures,
    ...codeOf(type).flatMap((node): Role[] => (makesOwn(node) ? [{ is: "call", node, skip: 0 }] : [])),
  ];
}

/** `new this()` and `new this.constructor()`, also by way of a variable. */
function makesOwn(call: Parts): boolean {
  const made = call.kind === SyntaxKind.NewExpression ? unwrap(call.expression) : undefined;
  const isItsVariable = ({ kind, name }: Parts): boolean =>
    kind === SyntaxKind.VariableDeclaration && name?.text === made?.text;
  const scope = made?.kind === SyntaxKind.Identifier ? closest(call, isClassElement) : undefined;
  const value = scope ? unwrap(findIn(scope, isItsVariable)?.initializer) : made;
  return (
    value?.kind === SyntaxKind.ThisKeyword ||
    dottedName(value ?? call) === "this.constructor" ||
    made?.name?.text === "constructor"
  );
}

/** Of a class that extends it: it calls the constructor, or has it too. */
export function subclassRoles(type: Parts): Role[] {
  if (!isClassLikeDeclaration(type)) return [];
  if (constructorsOf(type).length > 0)
    return codeOf(type)
      .filter(
        ({ kind, expression }) => kind === SyntaxKind.CallExpression && expression?.kind === SyntaxKind.SuperKeyword,
      )
      .map((node) => ({ is: "call", node, skip: 0 }));
  const holder: Parts = type;
  if (hasModifier(type, SyntaxKind.DefaultKeyword)) return [{ is: "default-export", node: type }, ...alias(type.name)];
  if (type.kind === SyntaxKind.ClassDeclaration) return alias(type.name);
  return holder.parent.kind === SyntaxKind.VariableDeclaration
    ? alias(holder.parent.name)
    : hazard("passed-as-value", type);
}

/** A container makes such a class by the types of its parameters, whatever their order. */
export function isInjected({ modifiers = [] }: Parts): boolean {
  return modifiers.some((one) =>
    /^@(?:[iI]njectable|Component|Directive|Pipe|Controller|Resolver)\(/.test(one.getText()),
  );
}

function constructorsOf(type: Parts): Parts[] {
  return [...(type as ClassDeclaration).members].filter(({ kind }) => kind === SyntaxKind.Constructor);
}

/** Without that of the classes inside it. */
function codeOf(type: Parts): Parts[] {
  const isCall = ({ kind }: Parts): boolean => kind === SyntaxKind.CallExpression || kind === SyntaxKind.NewExpression;
  return [...subtree(type)].filter((node) => isCall(node) && closest(node, isClassLikeDeclaration) === type);
}
