import { type ClassDeclaration, type Node, SyntaxKind } from "typescript/ast";
import { isFunctionValue, isJavaScript, type Parts } from "./nodes.ts";

/** Whether no type outside a function can depend on its body. In JavaScript any body may declare members. */
export function hidesBody(fn: Parts): boolean {
  if (isJavaScript(fn)) return false;
  if (fn.type || fn.kind === SyntaxKind.SetAccessor) return true;
  if (isFunctionValue(fn)) return fn.parent.initializer === fn && fn.parent.type !== undefined;
  // A field with neither type nor initialiser gets its type from what the constructor assigns.
  return fn.kind === SyntaxKind.Constructor && !(fn.parent as Node as ClassDeclaration).members.some(isUntypedField);
}

function isUntypedField(member: Parts): boolean {
  return member.kind === SyntaxKind.PropertyDeclaration && !member.type && !member.initializer;
}
