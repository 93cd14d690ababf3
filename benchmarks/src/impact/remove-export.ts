import ts from "@typescript/typescript6";

/** The names that a file exports by a modifier on a declaration of one name. */
export function plainExports({ statements }: ts.SourceFile): string[] {
  return [
    ...new Set(statements.flatMap((statement) => (exportKeywords(statement).length > 0 && nameOf(statement)) || [])),
  ];
}

/** The file with that name still declared, and still a module. No other character moves, so errors keep their places. */
export function withoutExport(source: ts.SourceFile, name: string): string {
  let { text } = source;
  for (const keyword of source.statements.filter((statement) => nameOf(statement) === name).flatMap(exportKeywords))
    text = text.slice(0, keyword.getStart()) + " ".repeat(keyword.getWidth()) + text.slice(keyword.end);
  return `${text}\nexport {};\n`;
}

function exportKeywords(statement: ts.Statement): ts.Modifier[] {
  const modifiers = (ts.canHaveModifiers(statement) && ts.getModifiers(statement)) || [];
  return modifiers.filter(({ kind }) => kind === ts.SyntaxKind.ExportKeyword || kind === ts.SyntaxKind.DefaultKeyword);
}

function nameOf(statement: ts.Statement): string | undefined {
  const [only, second] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement];
  const name = second ? undefined : ts.getNameOfDeclaration(only as ts.DeclarationStatement);
  return name && ts.isIdentifier(name) ? name.text : undefined;
}
