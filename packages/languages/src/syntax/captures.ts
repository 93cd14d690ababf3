import { type Language, type Node, Query } from "web-tree-sitter";
import { type Grammar, querySource } from "./grammar.ts";
import type { SyntaxFault } from "./parsed-file.ts";
import type { Captures } from "./reader.ts";

/** A grammar is always asked the same. */
const compiled = new WeakMap<Grammar, Query>();

export function parseCaptures(grammar: Grammar, queries: readonly string[], text: string): Captures {
  const query =
    compiled.get(grammar) ?? new Query(grammar.parser.language as Language, queries.map(querySource).join("\n"));
  compiled.set(grammar, query);
  const tree = grammar.parser.parse(text);
  if (!tree) throw new Error("The parser has no grammar.");
  try {
    const names = query.captureNames;
    const ids = new Map(names.map((name, id) => [name, id]));
    const numbers: number[] = [];
    for (const { patternIndex, captures } of query.matches(tree.rootNode))
      for (const { name, node } of captures)
        numbers.push(ids.get(name) as number, node.startIndex, node.endIndex, patternIndex);
    return { nodes: Int32Array.from(numbers), names, errors: errorsIn(tree.rootNode) };
  } finally {
    tree.delete();
  }
}

function errorsIn(root: Node): SyntaxFault[] {
  const errors: SyntaxFault[] = [];
  const waiting = root.hasError ? [root] : [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    const { startIndex: at, endIndex: end, isMissing, isError, isNamed, type } = node;
    const inner = node.children.filter(({ hasError }) => hasError);
    if (isMissing) errors.push({ at, message: `Expected ${isNamed ? type : `"${type}"`}.` });
    else if (isError) errors.push({ at, end, message: "Unexpected syntax." });
    // The grammar may hide the token that is missing, such as a line's end.
    else if (inner.length === 0) errors.push({ at, message: "Unexpected syntax." });
    for (const child of inner.reverse()) waiting.push(child);
  }
  return errors;
}
