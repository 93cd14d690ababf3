import { type SourceFile, SyntaxKind } from "typescript/ast";
import { blanks, extensionOf } from "../components/conversion.ts";
import type { Component } from "../components/scripts-tree.ts";
import { hasModifier, type Parts } from "../syntax/nodes.ts";
import { readTypeScript } from "../syntax/read-typescript.ts";

/**
 * The module that a build makes of a component, with each statement at its own offset. The imports are hoisted. The
 * rest of an instance's script and the template run later, and may use any of them.
 */
export function componentAtLoad(tree: SourceFile, { path, mapping }: Component): { path: string; text: string } {
  const runsAtLoad = (statement: Parts): boolean => {
    const runs = mapping.scriptAt(statement.end - 1)?.runs;
    const isHoisted =
      statement.kind === SyntaxKind.ImportDeclaration ||
      (path.endsWith(".astro") && hasModifier(statement, SyntaxKind.ExportKeyword));
    return runs === "module" || (runs === "instance" && isHoisted);
  };
  const statements = [...tree.statements];
  const code = statements.map((one) => (runsAtLoad(one) ? String : blanks)(tree.text.slice(one.pos, one.end))).join("");
  const values = [...readTypeScript(tree, path).bindings.values()].filter(
    ({ typeOnly, from }) => !typeOnly && from?.form === "import",
  );
  const render = `{ render() { return [${values.map(({ node }) => node.getText()).join(", ")}]; } }`;
  const hasDefault = statements.some(
    (one) => one.kind === SyntaxKind.ExportAssignment || hasModifier(one, SyntaxKind.DefaultKeyword),
  );
  return {
    path: path + extensionOf(mapping.map.scripts),
    text: `${code}\n;${hasDefault ? "const $$render =" : "export default"} ${render};`,
  };
}
