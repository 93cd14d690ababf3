import type { SyntaxFault } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";

/** What Python refuses and the grammar lets pass: an empty block, and statements of one block at different depths. */
export function indentationFaults(root: Node, text: string): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  const queue = [root];
  for (const node of queue) {
    const statements = node.children.filter(({ named, type }) => named && type !== "line_continuation");
    queue.push(
      ...statements.filter(({ type }) => /^(?!expression_).*(?:block|_statement|_definition|_clause)$/.test(type)),
    );
    if (node !== root && node.type !== "block") continue;
    if (node !== root && statements.length === 0)
      faults.push({ at: node.start, message: "Expected an indented block." });
    let depth = node === root ? 0 : undefined;
    for (const { start } of statements) {
      const lead = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
      if (!/^[ \t]*$/.test(lead)) continue;
      depth ??= lead.length;
      if (lead.length !== depth) faults.push({ at: start, message: "Unexpected indentation." });
    }
  }
  return faults;
}
