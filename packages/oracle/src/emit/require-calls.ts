import ts from "@typescript/typescript6";

export interface RequireCall {
  readonly specifier: string;
  readonly literal: ts.StringLiteralLike;
  /** Outside every function and instance field, so it runs when the module loads. */
  readonly atLoad: boolean;
}

/** Every call of `require` with a literal argument. */
export function requireCalls(file: ts.SourceFile): RequireCall[] {
  if (!file.text.includes("require")) return [];
  const names = new Set(["require", ...generatedRequireNames(file)]);
  const calls: RequireCall[] = [];
  const pending: [ts.Node, boolean][] = [[file, true]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node, atLoad] = next;
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && names.has(node.expression.text)) {
      const [argument, ...rest] = node.arguments;
      if (argument && rest.length === 0 && ts.isStringLiteralLike(argument))
        calls.push({ specifier: argument.text, literal: argument, atLoad });
    }
    ts.forEachChild(node, (child) => {
      pending.push([child, atLoad && !runsLater(child, node)]);
    });
  }
  return calls;
}

function runsLater(child: ts.Node, parent: ts.Node): boolean {
  if (ts.isFunctionLike(parent)) return child !== parent.name && !ts.isDecorator(child);
  if (!ts.isPropertyDeclaration(parent) || child !== parent.initializer) return false;
  return !parent.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword);
}

/** In an ES module, `import x = require()` calls a `const __require = _createRequire(…)` that the compiler adds. */
function generatedRequireNames(file: ts.SourceFile): string[] {
  return file.statements
    .filter(ts.isVariableStatement)
    .flatMap((statement) => statement.declarationList.declarations)
    .flatMap(({ name, initializer }) => {
      const callee = initializer && ts.isCallExpression(initializer) ? initializer.expression : undefined;
      const generated = callee && ts.isIdentifier(callee) && /^_createRequire(_\d+)?$/.test(callee.text);
      return generated && ts.isIdentifier(name) ? [name.text] : [];
    });
}
