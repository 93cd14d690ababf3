import type { FileBuilder } from "../../syntax/file-builder.ts";
import { childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { prepare } from "./prepare.ts";

const opensDeclaration = /^\s*(?:[a-z]+\s+)*(?:class|interface|object|fun|va[lr]|typealias) +[\w<`]/;

/**
 * The statements of a file or a block. The grammar can take `@A(b)` for the annotated expression `(b)`, and a
 * declaration after it for infix calls. Such annotations are given back here to their declaration.
 */
export function statementsIn(file: FileBuilder, node: Node): Node[] {
  const written = namedChildren(node);
  const statements: Node[] = [];
  for (let statement = written.shift(); statement; statement = written.shift()) {
    const annotations = annotationsIn(statement);
    const end = annotations.at(-1)?.end;
    const again = end === undefined ? [] : declarationsIn(file, end, statement.end);
    written.unshift(...again);
    const declaration = (end === statement.end || again.length > 0) && isDeclaration(written[0]) && written.shift();
    statements.push(declaration ? annotated(declaration, annotations) : statement);
  }
  return statements;
}

function isDeclaration(node: Node | undefined): boolean {
  return /_declaration$|^type_alias$/.test(node?.type ?? "");
}

/** Some text parsed again, if it opens with a declaration. One misreading can take in several. */
function declarationsIn(file: FileBuilder, start: number, end: number): Node[] {
  const text = file.text.slice(start, end);
  const nodes = opensDeclaration.test(text) ? namedChildren(file.parse(prepare(text), start).root) : [];
  return isDeclaration(nodes[0]) ? nodes : [];
}

/** Those that a statement opens with, each with its arguments. */
function annotationsIn(statement: Node): Node[] {
  const annotations: Node[] = [];
  for (let node: Node | undefined = statement; node?.type === "annotated_expression"; ) {
    const [annotation, rest]: readonly Node[] = node.children;
    if (!annotation) break;
    const args = rest?.start === annotation.end ? opening(rest, "parenthesized_expression") : undefined;
    annotations.push(args ? { ...annotation, end: args.end, children: [...annotation.children, args] } : annotation);
    node = opening(rest, "annotated_expression");
  }
  return annotations;
}

/** The outermost node of a type that an expression starts with. */
function opening(node: Node | undefined, type: string): Node | undefined {
  return !node || node.type === type ? node : opening(node.children[0], type);
}

function annotated(declaration: Node, annotations: readonly Node[]): Node {
  const own = childOfType(declaration, "modifiers");
  const children = [...annotations, ...(own?.children ?? [])];
  const [start, end] = [children[0]?.start ?? declaration.start, children.at(-1)?.end ?? declaration.start];
  const modifiers: Node = { type: "modifiers", field: undefined, named: true, start, end, children };
  return { ...declaration, start, children: [modifiers, ...declaration.children.filter((part) => part !== own)] };
}
