import type { Reader } from "../../syntax/reader.ts";
import { innerDocOf } from "./attributes.ts";
import { readExpression } from "./expressions.ts";
import { readStatements } from "./items.ts";
import type { Walk } from "./walk.ts";

export const reader: Reader = {
  read(root, file) {
    const walk: Walk = {
      file,
      expression: (node) => readExpression(walk, node),
      statements: (node, marks) => readStatements(walk, node, marks),
    };
    file.doc = innerDocOf(file.text, root.children[0]?.start ?? file.text.length);
    walk.statements(root);
    yieldToMethods(walk);
  },
  // The grammar lacks a macro named as a type or `try`, a variable `raw` after `&`, an attribute on a pattern's field,
  // `safe`, and `~` or `$` as a token.
  prepare: (text) =>
    text
      .replace(/\b(?:str|bool|char|try|[iuf]\d+)(?=![([{])|&raw\b(?!\s+(?:const|mut)\b)/g, (name) => name.toUpperCase())
      .replace(/#\[cfg\([^\]\n]*\)\](?=\s*(?:ref |mut )*[a-z_]\w*(?:\s*[,}]|:[^{};]*\}\)*\s*(?:=[>\s]|if\b)))/g, blank)
      .replace(/\bsafe(?= fn | static )|\bunsafe(?= static | extern\s*(?:"\w+")?\s*\{)/g, blank)
      .replace(/~|\$(?=\s*[)\]}])/g, "-"),
};

/** A getter is usually named as its field, and `Type.name` then means the method: the field is no symbol. */
function yieldToMethods({ file: { declarations, scopes } }: Walk): void {
  const keyOf = (scope: number, name: string): string => `${declarations[scopes[scope]?.owner ?? -1]?.name}.${name}`;
  const methods = new Set(
    declarations.flatMap(({ kind, scope, name }) => (kind === "method" ? keyOf(scope, name) : [])),
  );
  for (const field of declarations)
    if (field.space === "field" && methods.has(keyOf(field.scope, field.name))) delete field.span;
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}
