import ts from "@typescript/typescript6";

export type UseRole = "import" | "export" | "call" | "new" | "jsx" | "other";

export function useRole(name: ts.Node): UseRole {
  const holder = name.parent;
  if (ts.isImportSpecifier(holder) || ts.isImportClause(holder) || ts.isImportEqualsDeclaration(holder))
    return "import";
  if (ts.isExportSpecifier(holder) || ts.isExportAssignment(holder)) return "export";

  const isMember =
    (ts.isPropertyAccessExpression(holder) && holder.name === name) ||
    (ts.isElementAccessExpression(holder) && holder.argumentExpression === name && ts.isStringLiteralLike(name));
  let used = isMember ? holder : name;
  while (wraps(used.parent, used)) used = used.parent;

  const { parent } = used;
  if (ts.isCallExpression(parent) && parent.expression === used) return "call";
  if (ts.isDecorator(parent) || (ts.isTaggedTemplateExpression(parent) && parent.tag === used)) return "call";
  if (ts.isNewExpression(parent) && parent.expression === used) return "new";
  if (ts.isJsxOpeningLikeElement(parent) && parent.tagName === used) return "jsx";
  return "other";
}

/** Whether `outer` has the very value of `inner` at run time. */
function wraps(outer: ts.Node, inner: ts.Node): boolean {
  const isWrapper =
    ts.isParenthesizedExpression(outer) ||
    ts.isNonNullExpression(outer) ||
    ts.isAssertionExpression(outer) ||
    ts.isSatisfiesExpression(outer);
  return isWrapper && outer.expression === inner;
}
