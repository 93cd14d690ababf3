import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Node } from "../../syntax/tree.ts";

/**
 * The grammar wants a separator before the end of `const (…)` or `var (…)`. One entry can do without brackets. For
 * more, the room comes from white space after the group, or else from the space before it, which moves the entries.
 */
export function endGroups(text: string): string {
  return text
    .replace(/^([ \t]*(?:const|var) ?)\((\s?\w[^;\n]*)\)(?=[ \t]*(?:\/\/.*)?$)/gm, "$1 $2 ")
    .replace(/^([ \t]*(?:const|var) ?\(.*;.*[^;\s][ \t]*)\)\s(?=\s*\n|\/\/)/gm, "$1;)")
    .replace(/^([ \t]*(?:const|var)) (\(.*;.*[^;\s][ \t]*)\)$/gm, "$1$2;)");
}

/** A group whose entries were moved is parsed again, so that its names are where the file has them. */
export function realigned(file: FileBuilder, node: Node): Node {
  const text = file.textOf(node);
  if (!/^\w+ \(.*;.*[^;\s][ \t]*\)$/.test(text)) return node;
  const [group] = file.parse(`${text.slice(0, -1)};)\n`, node.start).root.children;
  return group ? { ...group, end: node.end } : node;
}
