import ts from "@typescript/typescript6";

export type Name = ts.Identifier | ts.PrivateIdentifier | ts.StringLiteralLike;

/** The identifiers, private identifiers and literal keys, as in `a["x"]` and `A["x"]`, of a file, in source order. */
export function* namesIn(file: ts.SourceFile): Generator<Name> {
  const pending: ts.Node[] = [file];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (isName(node)) yield node;
    if (ts.isJsxClosingElement(node)) continue;
    const children: ts.Node[] = [];
    ts.forEachChild(node, (child) => {
      children.push(child);
    });
    for (const child of children.reverse()) pending.push(child);
  }
}

function isName(node: ts.Node): node is Name {
  // In `typeof this.x` and in a `this` parameter the keyword is parsed as an identifier.
  if (ts.isMemberName(node)) return node.text !== "" && node.text !== "this";
  if (!ts.isStringLiteralLike(node)) return false;
  const { parent } = node;
  if (ts.isElementAccessExpression(parent)) return parent.argumentExpression === node;
  return ts.isIndexedAccessTypeNode(parent.parent) && parent.parent.indexType === parent;
}
