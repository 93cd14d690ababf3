import type { Declaration, Range } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node } from "../../syntax/tree.ts";
import { testAttribute } from "../language.ts";
import type { Walk } from "./walk.ts";

/** An item with what stands before it. The grammar has attributes as the item's siblings. */
export interface Item {
  readonly node: Node;
  readonly span: Range;
  /** Where the sibling before it ends. */
  readonly after: number;
  /** `pub`, `restricted`, `cfg`, `test`, `macro_use`, `macro_export`, `macro input`, `hidden`, `path FILE` and `derive TRAIT`. */
  readonly marks: readonly string[];
}

/** The language's own, and those of tools. Any other may be a macro. */
const inertAttribute =
  /^(?:allow|warn|deny|forbid|expect|inline|cold|must_use|doc|repr|deprecated|non_exhaustive|track_caller|no_mangle|default|ignore|should_panic|serde|(?:rustfmt|clippy)::\w+)$/;

export function itemsIn({ file }: Walk, parent: Node | undefined, given: readonly string[] = []): Item[] {
  const items: Item[] = [];
  let after = parent?.type === "source_file" ? 0 : (parent?.start ?? 0);
  let start: number | undefined;
  let marks = [...given];
  for (const node of parent?.children ?? []) {
    if (!node.named) continue;
    if (node.type === "attribute_item") {
      start ??= node.start;
      marks.push(...marksOf(file.textOf(node.children.find(({ named }) => named))));
      continue;
    }
    const visibility = childOfType(node, "visibility_modifier");
    if (visibility) marks.push(file.textOf(visibility) === "pub" ? "pub" : "restricted");
    if (parent?.type === "declaration_list" && isRequired(node)) marks.push("required");
    items.push({ node, span: { start: start ?? node.start, end: node.end }, after, marks });
    [after, start, marks] = [node.end, undefined, [...given]];
  }
  return items;
}

/** What makes a declaration a symbol. Its signature ends before the body or the value. */
export function symbolOf({ file }: Walk, { node, span, after, marks }: Item): Partial<Declaration> {
  const rest = child(node, "body") ?? child(node, "value");
  const end = rest && rest.type !== "ordered_field_declaration_list" ? rest.start : node.end;
  const isInTrait = file.declarations[file.scopes[file.scope]?.owner ?? -1]?.kind === "interface";
  const isPub = marks.includes("pub") && childOfType(node, "visibility_modifier") !== undefined;
  const isPublic = isPub || marks.includes("macro_export") || isInTrait || node.type === "enum_variant";
  const isTest = node.type === "function_item" && testAttribute.test(file.text.slice(span.start, node.start));
  const modifiers = isTest ? ["test"] : [];
  if (node.type === "macro_definition") modifiers.push("macro");
  return {
    span,
    heading:
      isPublic && modifiers.length === 0 ? undefined : { visibility: isPublic ? "public" : "unexported", modifiers },
    signature: file.line(node.start, end),
    doc: docBetween(file.text, after, span.start) ?? docBetween(file.text, span.start, node.start),
    exported: marks.some((mark) => mark === "pub" || mark === "restricted" || mark === "macro_export"),
    marks,
  };
}

/** The `//!` lines or the `/*!` block before a file's first item. */
export function innerDocOf(text: string, end: number): Range | undefined {
  const found = /\/\/!.*(?:\r?\n[ \t]*\/\/!.*)*|\/\*![\s\S]*?\*\//.exec(text.slice(0, end));
  return found ? { start: found.index, end: found.index + found[0].length } : undefined;
}

/** In a trait, an item without a body or a value. */
function isRequired(node: Node): boolean {
  return /^(?:function_signature_item|associated_type|const_item)$/.test(node.type) && !child(node, "value");
}

function docBetween(text: string, start: number, end: number): Range | undefined {
  const comments = text.slice(start, end).matchAll(/\/\/.*|\/\*[\s\S]*?\*\//g);
  const docs = [...comments].filter(([comment]) => /^(?:\/\/\/(?!\/)|\/\*\*[^*/])/.test(comment));
  const [first, last] = [docs[0], docs.at(-1)];
  return first && last && { start: start + first.index, end: start + last.index + last[0].length };
}

function marksOf(attribute: string): string[] {
  const name = /^[\w:]*/.exec(attribute)?.[0] ?? "";
  if (name === "cfg") return /^cfg\s*\(\s*(?:all\s*\(\s*)?test\b/.test(attribute) ? ["cfg", "cfg test"] : ["cfg"];
  if (name === "macro_use" || name === "macro_export") return [name];
  if (/^doc\s*\(\s*hidden\b/.test(attribute)) return ["hidden"];
  if (/(?:^|::|_|^rs)test$|^(?:test_case|quickcheck)$/.test(name)) return ["test"];
  if (name !== "path" && name !== "derive" && name !== "cfg_attr")
    return inertAttribute.test(name) ? [] : ["macro input"];
  const path = /\bpath\s*=\s*r?#*"([^"]*)"/.exec(attribute)?.[1]?.replace(/\\+/g, "/");
  if (path !== undefined) return name === "path" ? [`path ${path}`] : [`path ${path}`, "cfg path"];
  const derived = /\bderive\s*\(([^)]*)/.exec(attribute)?.[1]?.match(/\w+(?=\s*(?:,|$))/g) ?? [];
  return derived.map((trait) => `derive ${trait}`);
}
