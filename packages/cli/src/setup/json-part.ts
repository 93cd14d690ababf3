import { RieError } from "@rie/engine";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type Insertion, lineEndOf, lineOf, type Part } from "./part.ts";

export interface JsonEntry {
  readonly file: string;
  readonly title: string;
  /** To a property, or with `isOurs`, to the list that gets an item. */
  readonly path: readonly string[];
  readonly value: object;
  isOurs?(item: unknown): boolean;
}

/** An entry of a JSON file with comments. No other byte of the file changes. */
export function jsonPart({ file, title, path, value, isOurs }: JsonEntry): Part {
  const ours = (root: Node | undefined): Node | undefined => {
    const node = root && findNodeAtLocation(root, [...path]);
    return isOurs ? node?.children?.find((item) => isOurs(getNodeValue(item))) : node?.parent;
  };
  const nested = (keys: readonly string[]): unknown =>
    keys.reduceRight<unknown>((inner, key) => ({ [key]: inner }), isOurs ? [value] : value);
  return {
    file,
    title,
    insertion(text) {
      let node = treeOf(file, text);
      if (!node) return { at: text.length, text: `${JSON.stringify(nested(path), null, 2)}\n` };
      if (ours(node)) return undefined;
      for (const [depth, key] of path.entries()) {
        expectType(file, text, node, "object");
        const inner: Node | undefined = findNodeAtLocation(node, [key]);
        if (!inner) return asFirst(text, node, `${JSON.stringify(key)}: `, nested(path.slice(depth + 1)));
        node = inner;
      }
      expectType(file, text, node, "array");
      return asFirst(text, node, "", value);
    },
    without(text) {
      let node = ours(treeOf(file, text));
      // What held nothing else goes too.
      while (node?.parent?.children?.length === 1 && node.parent.parent && isAlone(text, node))
        node = node.parent.parent;
      return node ? removed(text, node) : text;
    },
    isBare: (text) => /^[\s{}]*$/.test(text),
  };
}

function treeOf(file: string, text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return root;
  const words = printParseErrorCode(errors[0].error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
  throw unreadable(file, lineOf(text, errors[0].offset), `invalid JSON (${words})`);
}

function expectType(file: string, text: string, node: Node, type: "object" | "array"): void {
  if (node.type !== type) throw unreadable(file, lineOf(text, node.offset), `expected an ${type}`);
}

export function unreadable(file: string, line: number, fault: string): RieError {
  return new RieError(
    "bad_input",
    `${file}:${line}: ${fault}.`,
    "Fix the file and run the command again. Nothing was changed.",
  );
}

/** In front, since that needs no comma after somebody else's entry. */
function asFirst(text: string, container: Node, label: string, value: unknown): Insertion {
  const indentAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  const [first] = container.children ?? [];
  const at = container.offset + 1;
  const isSpread = text.slice(at, first?.offset ?? container.offset + container.length).includes("\n");
  if (first && !isSpread) return { at, text: `${label}${JSON.stringify(value)}, ` };
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newLine = lineEndOf(text) + (first ? indentAt(first.offset) : indentAt(container.offset) + unit);
  const entry = newLine + label + JSON.stringify(value, null, unit).replaceAll("\n", newLine);
  const comment = /^[ \t]*\/\/[^\r\n]*/.exec(text.slice(at))?.[0] ?? "";
  return {
    at: at + comment.length,
    text: entry + (first ? "," : isSpread ? "" : lineEndOf(text) + indentAt(container.offset)),
  };
}

function isAlone(text: string, { offset, length, parent }: Node): boolean {
  const { offset: start, length: size } = parent as Node;
  return /^[\s,]*$/.test(text.slice(start + 1, offset) + text.slice(offset + length, start + size - 1));
}

function removed(text: string, { offset, length, parent }: Node): string {
  const start = offset - (/(?:\r?\n)?[ \t]*$/.exec(text.slice(0, offset))?.[0].length ?? 0);
  const comma = /^(?:\s|\/\*.*?\*\/)*,/.exec(text.slice(offset + length))?.[0];
  const rest = text.slice(offset + length + (comma?.length ?? 0));
  const previous = parent?.children?.findLast((other) => other.offset < offset);
  if (comma || !previous) return text.slice(0, start) + rest;
  const end = previous.offset + previous.length;
  return text.slice(0, end) + text.slice(end, start).replace(",", "") + rest;
}
