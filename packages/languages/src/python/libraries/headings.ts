import { child, childOfType, type Node, namedChildren, type Tree } from "../../syntax/tree.ts";
import { docstringOf } from "../syntax/definitions.ts";

/** A parsed file. */
export interface Source extends Tree {
  readonly text: string;
}

const longestSignature = 2000;
const longestValue = 100;

/** A function or a class without its body, on one line. */
export function headingOf(source: Source, node: Node): string {
  return oneLine(source, node, child(node, "body")?.start ?? node.end).replace(/\s*:$/, "");
}

/** An assignment or an import on one line. A long value is cut. */
export function statementOf(source: Source, node: Node): string {
  const [whole, value] = [oneLine(source, node, node.end), child(node, "right")];
  const room = value ? oneLine(source, node, value.start).length + longestValue : longestSignature;
  return whole.length > room ? `${whole.slice(0, room)}…` : whole;
}

/** Of a body, or of the statements after an assignment. It is unindented as `help` would show it. */
export function docIn({ text }: Source, statements: readonly Node[]): string | undefined {
  const range = docstringOf({ children: statements } as Node);
  const content = range && /^\w*("""|'''|"|')(?:\\\r?\n)?(.*)\1$/s.exec(text.slice(range.start, range.end))?.[2];
  const [first = "", ...rest] = content?.split(/\r?\n/) ?? [];
  const indent = Math.min(...rest.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  return [first.trim(), ...rest.map((line) => line.slice(indent).trimEnd())].join("\n").trim() || undefined;
}

/** The `#:` comments above an assignment, by which Sphinx documents it. */
export function docAbove({ text }: Source, { start }: Node): string | undefined {
  const lines: string[] = [];
  for (let end = text.lastIndexOf("\n", start); end > 0; end = text.lastIndexOf("\n", end - 1)) {
    const comment = /^\s*#: ?(.*)/.exec(text.slice(text.lastIndexOf("\n", end - 1) + 1, end));
    if (!comment) break;
    lines.unshift(comment[1] ?? "");
  }
  return lines.join("\n").trim() || undefined;
}

function oneLine({ text, comments }: Source, node: Node, end: number): string {
  const left = [...comments.filter(({ start }) => start > node.start && start < end), ...proseIn(text, node, end)];
  let [kept, at] = ["", node.start];
  for (const range of left.sort((a, b) => a.start - b.start)) {
    kept += text.slice(at, Math.max(at, range.start));
    at = Math.max(at, range.end);
  }
  const line = (kept + text.slice(at, end))
    .replace(/([([{])\s*\n\s*/g, "$1")
    .replace(/,?\s*\n\s*([)\]}])/g, "$1")
    .replace(/\\?\s+/g, " ")
    .trim();
  return line.length > longestSignature ? `${line.slice(0, longestSignature)}…` : line;
}

/** What to leave out so that `Annotated[T, Doc("…")]` reads `T`. Some libraries document each parameter so, at length. */
function proseIn(text: string, node: Node, end: number): { start: number; end: number }[] {
  if (node.start >= end) return [];
  const isAnnotated = /^(?:generic_type|subscript)$/.test(node.type) && text.startsWith("Annotated[", node.start);
  const [type, ...notes] = namedChildren(
    childOfType(node, "type_parameter") ?? { ...node, children: node.children.slice(1) },
  );
  const isProse = (note: Node): boolean => /^(?:Doc|deprecated)\(/.test(text.slice(note.start, note.start + 11));
  if (!isAnnotated || !type || !notes.every(isProse)) return node.children.flatMap((one) => proseIn(text, one, end));
  return [
    { start: node.start, end: type.start },
    { start: type.end, end: node.end },
  ];
}
