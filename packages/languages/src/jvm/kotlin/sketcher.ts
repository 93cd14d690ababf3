import type { Field, Term } from "@rie/model";
import {
  binary,
  callTerm,
  first,
  inside,
  last,
  libraryImport,
  list,
  name,
  type Rule,
  type Sketcher,
  type Sketching,
  textTerm,
  unescaped,
} from "../../syntax/sketcher.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";

const call: Rule = (node, file) => {
  const all = namedChildren(childOfType(node, "value_arguments"));
  const named = all
    .filter((one) => childOfType(one, "="))
    .map((one): Field => [file.text(one.children[0]), file.term(one)]);
  const args = all.filter((one) => !childOfType(one, "=")).map((one) => file.term(one));
  const [callee] = namedChildren(node);
  return file.text(callee) === "arrayOf"
    ? { kind: "list", items: args }
    : { ...callTerm(file.term(callee), args, node), named };
};

const type: Rule = (node, file) => {
  const id = child(node, "name");
  return file.define(id, {
    kind: "class",
    name: file.text(id),
    at: (id ?? node).start,
    bases: file
      .inside(childOfType(node, "delegation_specifiers"))
      .map((base) => (base.kind === "call" ? base.callee : base)),
    decorators: annotationsOf(node, file),
    members: file.inside(childOfType(node, "class_body")).filter((term) => term.kind === "define"),
  });
};

/** Only declarations, annotations and constants. The bodies of functions are left out. */
export const sketcher: Sketcher = {
  identifier: name,
  binary_expression: binary,
  parenthesized_expression: first,
  delegation_specifier: first,
  value_argument: last,
  annotation: last,
  class_body: inside,
  collection_literal: list,
  call_expression: call,
  constructor_invocation: call,
  class_declaration: type,
  object_declaration: type,
  companion_object: (node, file) => file.terms(childOfType(node, "class_body")),
  navigation_expression: (node, file) => file.member(file.term(namedChildren(node)[0]), namedChildren(node).at(-1)),
  user_type(node, file) {
    const [head, ...rest] = node.children.filter((one) => one.type === "identifier");
    return rest.reduce((of, part) => file.member(of, part), file.term(head));
  },
  string_literal(node, file) {
    const parts = file
      .text(node)
      .replace(/^"+|"+$/g, "")
      .split(/((?<!\\)\$(?:\w+|\{[^}]*\}))/);
    const interpolations = node.children.filter((one) => one.type === "interpolation");
    const partOf = (part: string, at: number): Term => {
      if (at % 2 === 0) return textTerm(unescaped(part).replaceAll("\\$", "$"));
      const written = interpolations.find((one) => file.text(one) === part);
      return written
        ? file.term(namedChildren(written)[0])
        : { kind: "name", name: part.slice(1), at: node.start + file.text(node).indexOf(part) + 1 };
    };
    return { kind: "join", parts: parts.map(partOf) };
  },
  import(node, file) {
    const [path = "", alias] = file
      .text(node)
      .replace(/^import\s+|[\s;]+$/g, "")
      .split(/\s+as\s+/);
    return libraryImport(path, node, alias);
  },
  property_declaration: (node, file) =>
    file.define(
      namedChildren(childOfType(node, "variable_declaration"))[0],
      file.term(childOfType(node, "=") && namedChildren(node).at(-1)),
    ),
  function_declaration(node, file) {
    const id = child(node, "name");
    const decorators = annotationsOf(node, file);
    return file.define(id, {
      kind: "function",
      name: file.text(id),
      at: (id ?? node).start,
      end: node.end,
      parameters: [],
      decorators,
      body: [],
    });
  },
};

function annotationsOf(node: Node, file: Sketching): Term[] {
  return file.inside(childOfType(node, "modifiers")).filter(({ kind }) => kind !== "other");
}
