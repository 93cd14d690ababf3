import { type Field, type FunctionTerm, type Term, unknownTerm } from "@rie/model";
import {
  binary,
  block,
  branch,
  callTerm,
  first,
  inside,
  last,
  libraryImport,
  loopTerm,
  name,
  quoted,
  type Rule,
  returned,
  type Sketcher,
  type Sketching,
  textTerm,
} from "../../syntax/sketcher.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";

const specification: Rule = (node, file) => {
  const values = namedChildren(child(node, "value"));
  const typed: Term = { kind: "typed", type: file.field(node, "type") };
  return childrenIn(node, "name").map((id, at) => file.define(id, values[at] ? file.term(values[at]) : typed));
};

export const sketcher: Sketcher = {
  identifier: name,
  type_identifier: name,
  package_identifier: name,
  interpreted_string_literal: quoted,
  raw_string_literal: (node, file) => textTerm(file.text(node).slice(1, -1)),
  binary_expression: binary,
  block,
  statement_list: inside,
  expression_statement: inside,
  import_declaration: inside,
  import_spec_list: inside,
  var_declaration: inside,
  var_spec_list: inside,
  const_declaration: inside,
  type_declaration: inside,
  field_declaration_list: inside,
  struct_type: inside,
  if_statement: branch,
  expression_switch_statement: branch,
  return_statement: returned,
  expression_list: first,
  parenthesized_expression: first,
  literal_element: first,
  pointer_type: first,
  unary_expression: last,
  var_spec: specification,
  const_spec: specification,
  variadic_argument: (node, file) => ({ kind: "spread", of: file.term(namedChildren(node)[0]) }),
  type_spec: (node, file) => (child(node, "type")?.type === "struct_type" ? file.terms(child(node, "type")) : []),
  field_declaration: (node, file) =>
    childrenIn(node, "name").map((id) => ({
      ...file.define(id, { kind: "typed", type: file.field(node, "type") }),
      detached: true,
    })),
  selector_expression: (node, file) => file.member(file.field(node, "operand"), child(node, "field")),
  qualified_type: (node, file) => file.member(file.field(node, "package"), child(node, "name")),
  call_expression: (node, file) => callTerm(file.field(node, "function"), file.inside(child(node, "arguments")), node),
  composite_literal: (node, file) => literalOf(child(node, "body"), child(node, "type"), file),
  literal_value: (node, file) => literalOf(node, undefined, file),
  short_var_declaration: (node, file) => pairsOf(node, file).map(([id, value]) => file.define(id, value)),
  assignment_statement: (node, file) =>
    pairsOf(node, file).map(([left, value]) => {
      const target = file.term(left);
      return {
        kind: "assign",
        target,
        value: childOfType(node, "+=") ? { kind: "join", parts: [target, value] } : value,
      };
    }),
  for_statement(node, file) {
    const range = childOfType(node, "range_clause");
    if (!range) return branch(node, file);
    return loopTerm(
      node,
      file.text(namedChildren(child(range, "left"))[1]),
      file.field(range, "right"),
      file.terms(child(node, "body")),
    );
  },
  func_literal: functionOf,
  function_declaration: (node, file) => file.define(child(node, "name"), functionOf(node, file)),
  method_declaration: (node, file) => ({ ...file.define(child(node, "name"), functionOf(node, file)), detached: true }),
  import_spec(node, file) {
    const path = file
      .text(child(node, "path"))
      .slice(1, -1)
      .replace(/\/v\d+$/, "");
    const alias = file.text(child(node, "name"));
    return libraryImport(alias === "." ? `${path}.*` : path, node, alias || path.slice(path.lastIndexOf("/") + 1));
  },
};

function pairsOf(node: Node, file: Sketching): [Node, Term][] {
  const values = namedChildren(child(node, "right"));
  return namedChildren(child(node, "left")).map((left, at) => [left, file.term(values[at])]);
}

function literalOf(body: Node | undefined, type: Node | undefined, file: Sketching): Term {
  const elements = namedChildren(body);
  const isList =
    /^(?:slice|array)_type$/.test(type?.type ?? "") || elements.some((one) => one.type !== "keyed_element");
  if (isList) return { kind: "list", items: file.inside(body) };
  if (type?.type === "map_type") return unknownTerm;
  const fields = elements.map(namedChildren).map(([key, value]): Field => [file.text(key), file.term(value)]);
  return { kind: "record", fields, type: type && file.term(type) };
}

function functionOf(node: Node, file: Sketching): FunctionTerm {
  const id = child(node, "name");
  const receiver = child(namedChildren(child(node, "receiver"))[0], "name");
  return {
    kind: "function",
    name: id && file.text(id),
    at: (id ?? node).start,
    end: node.end,
    receiver: receiver && file.text(receiver),
    parameters: namedChildren(child(node, "parameters")).flatMap((one) =>
      childrenIn(one, "name").map((each) => ({ name: file.text(each), type: file.field(one, "type") })),
    ),
    body: file.inside(child(node, "body")),
  };
}
