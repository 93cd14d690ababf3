import ts from "@typescript/typescript6";

export interface BodyEdit {
  readonly file: string;
  /** The function that is edited. It gains one reference, by which a fresh answer is told from a stale one. */
  readonly symbol: string;
  readonly edited: string;
}

/** Puts a statement that mentions the function at the top of a file's first top-level function or method. */
export function bodyEdit(file: string, text: string): BodyEdit | undefined {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  for (const statement of source.statements) {
    const owner = ts.isClassDeclaration(statement) && statement.name ? statement : undefined;
    for (const node of owner?.members ?? [statement]) {
      if (!ts.isFunctionDeclaration(node) && !ts.isMethodDeclaration(node)) continue;
      if (!node.body || !node.name || !ts.isIdentifier(node.name)) continue;
      const name = node.name.text;
      // A namesake could shadow the function, or share its key.
      const hasNamesake = owner
        ? owner.members.some((other) => other !== node && other.name?.getText() === name)
        : text.slice(node.name.end, node.end).includes(name);
      if (hasNamesake) continue;
      const at = node.body.getStart() + 1;
      return {
        file,
        symbol: `${file}#${owner ? `${owner.name?.text}.` : ""}${name}`,
        edited: `${text.slice(0, at)}\nvoid ${owner ? "this." : ""}${name};${text.slice(at)}`,
      };
    }
  }
  return undefined;
}
