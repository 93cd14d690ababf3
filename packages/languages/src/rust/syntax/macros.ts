import { builtin, type Expression, headOf, instance, operation, unknown } from "../../syntax/expression.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { type Item, symbolOf } from "./attributes.ts";
import { scanTokens } from "./tokens.ts";
import { readPath } from "./types.ts";
import { addFact, type Walk } from "./walk.ts";

/** Their arguments are text, settings, or code for another crate. */
const notCode = /^(?:stringify|cfg|(?:parse_)?quote(?:_spanned)?)$/;

/** The standard macros whose arguments are ordinary expressions. */
const plainCode = /^(?:(?:debug_)?assert(?:_eq|_ne)?|e?print(?:ln)?|write(?:ln)?|format|panic|vec|dbg)$/;

/** A rule that does what `?` does with its first argument, as many crates have one. */
const unwrapping =
  /^.\s*(\$\w+):expr\b[^=]*=>[\s{(]*match\s+\1\s*\{\s*[\w:$]*\b(?:Ok|Some)\((\w+)\)\s*=>\s*\2\s*,[^{}]*(?:\{[^{}]*\}[^{}]*)*\}[\s})]*$/;

/** Macros are not expanded. Arguments are read as expressions or statements where they are, and else as tokens. */
export function readMacroCall(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const { macro, name, tokens } = readHead(walk, node);
  if (!tokens || notCode.test(name)) return unknown;
  readPlaceholders(walk, tokens);
  const first = hasName(tokens) ? file.unsure(!plainCode.test(name), () => readArguments(walk, name, tokens)) : unknown;
  if (name === "vec") return operation("make Vec", first);
  if (name === "dbg" && !file.textOf(tokens).includes(",")) return first;
  return name === "format" ? instance(builtin("String")) : { kind: "call", callee: macro, args: [first] };
}

/** Where items stand, a macro that is given whole items is taken to declare them, under conditions of its own. */
export function readItemMacro(walk: Walk, node: Node, marks: readonly string[]): void {
  const { file } = walk;
  const { name, tokens } = readHead(walk, node);
  if (!tokens) return;
  const { holder } = file;
  if (holder) holder.marks = [...(holder.marks ?? []), "macro input"];
  const given = [...marks.filter((mark) => mark !== "pub"), "cfg", "macro input"];
  const branches = tokens.children.filter(({ type, start }) => type === "token_tree" && file.text[start] === "{");
  for (const part of name === "cfg_if" || name === "cfg_select" ? branches : [tokens]) {
    const text = insideOf(walk, part);
    const items = /\b(?:fn|mod|use|struct|enum|impl|trait|type|const|static|macro_rules)\b|!/.test(text)
      ? file.parse(asItems(name, text), part.start + 1)
      : undefined;
    if (items?.errors.length === 0) file.unsure(true, () => walk.statements(items.root, given));
    else file.unsure(true, () => scanTokens(walk, part));
  }
  if (file.scopes[file.scope]?.kind === "module") addFact(walk, "macros", "items");
}

export function readMacroDefinition(walk: Walk, item: Item): void {
  const { file } = walk;
  const name = child(item.node, "name");
  if (!name) return;
  const signature = `macro_rules! ${file.textOf(name)}`;
  const rules = item.node.children.filter(({ type }) => type === "macro_rule");
  const marks =
    rules.length > 0 && rules.every((rule) => unwrapping.test(file.textOf(rule)))
      ? [...item.marks, "unwraps"]
      : item.marks;
  const declaration = file.declare(name, "function", { ...symbolOf(walk, item), signature, marks, space: "macro" });
  // These traits may have impls that no file spells out.
  for (const [, trait = ""] of file.textOf(item.node).matchAll(/\b(\p{Lu}\w*)\s*(?:<[^{};]{0,200}>)?\s+for\s/gu))
    addFact(walk, "generated", trait);
  file.inScope("function", declaration, () => {
    for (const rule of rules) file.unsure(true, () => scanTokens(walk, child(rule, "right")));
  });
}

/** `include!` makes a file part of the crate, though its names are not followed. */
function readHead(walk: Walk, node: Node): { macro: Expression; name: string; tokens: Node | undefined } {
  const { file } = walk;
  const macro = readPath(walk, child(node, "macro"), "macro", "call");
  const [name, tokens] = [headOf(macro)?.name ?? "", childOfType(node, "token_tree")];
  const specifier = name === "include" ? /^.\s*"([^"]+\.rs)"/.exec(file.textOf(tokens))?.[1] : undefined;
  const { start, end } = node;
  if (specifier)
    file.import({ start, end, specifier, load: "runtime", form: "import", marks: ["mod", `path ${specifier}`] });
  return { macro, name, tokens };
}

/** Returns the first argument. */
function readArguments(walk: Walk, name: string, tokens: Node): Expression {
  const { file } = walk;
  const text = insideOf(walk, tokens);
  const parse = (before: string, inside: string, after: string): Node | undefined => {
    const { root, errors } = file.parse(`${before}${inside}\n${after};`, tokens.start + 1 - before.length);
    return errors.length === 0 ? root.children[0]?.children[0] : undefined;
  };
  const comma = name.endsWith("matches") ? firstComma(walk, tokens) - tokens.start - 1 : -1;
  const match =
    comma > 0 && parse("match ", `${text.slice(0, comma)}{${text.slice(comma + 1).replace(/,\s*$/, "")}`, "=>0}");
  const list = match ? undefined : parse("[", text, "]");
  if (list) {
    // In `name = value`, the name is the macro's own.
    const values = namedChildren(list).map((one) =>
      one.type === "assignment_expression" && one.children[0]?.type === "identifier" ? child(one, "right") : one,
    );
    return values.map((one) => (one?.type === "attribute_item" ? unknown : walk.expression(one)))[0] ?? unknown;
  }
  const code = match || parse("{", text, "}");
  if (code) walk.expression(code);
  else scanTokens(walk, tokens);
  return unknown;
}

/** `{LIMIT}` and `{:LIMIT$}` in a format string read that constant. */
function readPlaceholders({ file }: Walk, tokens: Node): void {
  const literal = childOfType(tokens, "string_literal");
  if (!literal) return;
  for (const { 0: placeholder, index } of file.textOf(literal).matchAll(/\{\{|\{[^{}]*\}/g)) {
    for (const found of placeholder.matchAll(/(?<=^\{)[A-Z][A-Z\d_]*(?=[:}])|(?<![a-zA-Z_])[A-Z][A-Z\d_]*(?=\$)/g)) {
      const start = literal.start + index + found.index;
      file.name({ start, end: start + found[0].length }).space = "value";
    }
  }
}

/** Two well-known macros have a syntax of their own. Blanks make it Rust's, and keep every offset. */
function asItems(name: string, text: string): string {
  if (name === "lazy_static") return text.replace(/(?<=\bstatic\s+)ref\b/g, "   ");
  if (name !== "bitflags") return text;
  return text.replace(/(?<=\bstruct\s+\w+\s*):[^{]*\{[^}]*\}/g, (rest) => ";".padEnd(rest.length));
}

function insideOf({ file }: Walk, { start, end }: Node): string {
  return file.text.slice(start + 1, end - 1);
}

function hasName({ type, children }: Node): boolean {
  return type === "identifier" || type === "self" || children.some(hasName);
}

/** Separators are no nodes, so it stands between two. */
function firstComma({ file }: Walk, { children }: Node): number {
  for (const [position, { end }] of children.entries()) {
    const found = file.text.slice(end, children[position + 1]?.start ?? end).indexOf(",");
    if (found >= 0) return end + found;
  }
  return -1;
}
