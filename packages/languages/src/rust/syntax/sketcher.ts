import { type Field, type FunctionTerm, type Term, unknownTerm } from "@rie/model";
import {
  binary,
  block,
  callTerm,
  first,
  inside,
  last,
  libraryImport,
  list,
  loopTerm,
  name,
  quoted,
  type Rule,
  returned,
  type Sketcher,
  type Sketching,
  skipped,
  textTerm,
} from "../../syntax/sketcher.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";

const path: Rule = (node, file) => file.member(file.field(node, "path"), child(node, "name"));
const constant: Rule = (node, file) => file.define(child(node, "name"), file.field(node, "value"));

export const sketcher: Sketcher = {
  identifier: name,
  type_identifier: name,
  self: name,
  string_literal: quoted,
  raw_string_literal: (node, file) => textTerm(file.text(node).replace(/^r#*"|"#*$/g, "")),
  scoped_identifier: path,
  scoped_type_identifier: path,
  const_item: constant,
  static_item: constant,
  binary_expression: binary,
  block,
  async_block: last,
  else_clause: last,
  expression_statement: inside,
  declaration_list: inside,
  attribute_item: skipped,
  array_expression: list,
  tuple_expression: list,
  return_expression: returned,
  parenthesized_expression: first,
  await_expression: first,
  try_expression: first,
  generic_function: first,
  generic_type: first,
  reference_expression: last,
  reference_type: last,
  if_expression: (node, file) => ({
    kind: "either",
    options: ["consequence", "alternative"].map((part) => ({ kind: "branch", body: file.terms(child(node, part)) })),
  }),
  for_expression: (node, file) =>
    loopTerm(node, file.text(child(node, "pattern")), file.field(node, "value"), file.terms(child(node, "body"))),
  field_expression: (node, file) => file.member(file.field(node, "value"), child(node, "field")),
  call_expression(node, file) {
    const args = file.inside(child(node, "arguments"));
    const isWrapper = /^(?:Ok|Some|String::from|(?:Arc|Box)::new)$/.test(file.text(child(node, "function")));
    return isWrapper ? (args[0] ?? unknownTerm) : callTerm(file.field(node, "function"), args, node);
  },
  struct_expression: (node, file) => ({
    kind: "record",
    type: file.field(node, "name"),
    fields: namedChildren(child(node, "body")).map(
      (one): Field => [file.text(namedChildren(one)[0]), file.term(namedChildren(one).at(-1))],
    ),
  }),
  let_declaration: (node, file) => file.define(child(node, "pattern"), file.field(node, "value")),
  assignment_expression: (node, file) => ({
    kind: "assign",
    target: file.field(node, "left"),
    value: file.field(node, "right"),
  }),
  closure_expression: functionOf,
  function_item: (node, file) => file.define(child(node, "name"), functionOf(node, file)),
  impl_item: (node, file) =>
    file.terms(child(node, "body")).map((term) => (term.kind === "define" ? { ...term, detached: true } : term)),
  mod_item: (node, file) =>
    /^tests?$/.test(file.text(child(node, "name"))) ? [] : { kind: "block", body: file.terms(child(node, "body")) },
  use_declaration: (node, file) => usesIn(child(node, "argument"), "", file),
  macro_invocation: formatOf,
};

function functionOf(node: Node, file: Sketching): FunctionTerm {
  const id = child(node, "name");
  const parameters = namedChildren(child(node, "parameters")).filter(({ type }) => type !== "attribute_item");
  return {
    kind: "function",
    name: id && file.text(id),
    at: (id ?? node).start,
    end: node.end,
    receiver: parameters[0]?.type === "self_parameter" ? "self" : undefined,
    parameters: parameters
      .filter(({ type }) => type !== "self_parameter")
      .map((one) => ({ name: file.text(child(one, "pattern") ?? one) })),
    body: [{ kind: "return", value: file.field(node, "body") }],
  };
}

function usesIn(node: Node | undefined, prefix: string, file: Sketching): Term[] {
  if (!node) return [];
  const dotted = (part: Node | undefined): string =>
    `${prefix}${file.text(part).replaceAll("::", ".")}`.replace(/\.self$/, "");
  if (node.type === "use_list") return namedChildren(node).flatMap((one) => usesIn(one, prefix, file));
  if (node.type === "scoped_use_list") return usesIn(child(node, "list"), `${dotted(child(node, "path"))}.`, file);
  if (node.type !== "use_as_clause") return [libraryImport(dotted(node), node)];
  return [libraryImport(dotted(child(node, "path")), node, file.text(child(node, "alias")))];
}

/** `format!` and `concat!`, as far as their arguments are single tokens. */
function formatOf(node: Node, file: Sketching): Term {
  const macro = file.text(child(node, "macro"));
  const tokens = childOfType(node, "token_tree");
  const isPlain = /^\(\s*"[^"]*"(?:\s*,\s*(?:\w+|"[^"]*"))*[\s,]*\)$/.test(file.text(tokens));
  const [format, ...args] = isPlain ? file.inside(tokens) : [];
  if (format?.kind !== "text") return unknownTerm;
  if (macro !== "format") return macro === "concat" ? { kind: "join", parts: [format, ...args] } : unknownTerm;
  const parts = format.value.split(/(\{\{|\}\}|\{[^{}]*\})/).map((part, at): Term => {
    if (at % 2 === 0) return textTerm(part);
    if (part[0] === part[1]) return textTerm(part.slice(1));
    return part === "{}" ? (args.shift() ?? unknownTerm) : { kind: "name", name: part.slice(1, -1), at: -1 };
  });
  return { kind: "join", parts };
}
