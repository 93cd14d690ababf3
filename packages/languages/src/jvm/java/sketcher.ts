import type { Field, Term } from "@rie/model";
import {
  binary,
  callTerm,
  first,
  inside,
  libraryImport,
  list,
  name,
  quoted,
  type Rule,
  type Sketcher,
  type Sketching,
} from "../../syntax/sketcher.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";

const annotation: Rule = (node, file) => {
  const all = namedChildren(child(node, "arguments"));
  const pairs = all.filter(({ type }) => type === "element_value_pair");
  const named = pairs.map((pair): Field => [file.text(child(pair, "key")), file.field(pair, "value")]);
  return {
    ...callTerm(file.field(node, "name"), pairs.length > 0 ? [] : all.map((one) => file.term(one)), node),
    named,
  };
};

const type: Rule = (node, file) => {
  const id = child(node, "name");
  const supertypes = node.children.filter((one) =>
    /^(?:superclass|super_interfaces|extends_interfaces)$/.test(one.type),
  );
  return file.define(id, {
    kind: "class",
    name: file.text(id),
    at: (id ?? node).start,
    bases: supertypes.flatMap((one) => file.inside(one)),
    decorators: annotationsOf(node, file),
    members: file.inside(child(node, "body")).filter((term) => term.kind === "define"),
  });
};

const fields: Rule = (node, file) =>
  childrenIn(node, "declarator").map((one) => file.define(child(one, "name"), file.field(one, "value")));

/** Only declarations, annotations and constants. The bodies of methods are left out. */
export const sketcher: Sketcher = {
  identifier: name,
  type_identifier: name,
  string_literal: quoted,
  binary_expression: binary,
  parenthesized_expression: first,
  generic_type: first,
  type_list: inside,
  element_value_array_initializer: list,
  annotation,
  marker_annotation: annotation,
  class_declaration: type,
  interface_declaration: type,
  record_declaration: type,
  annotation_type_declaration: type,
  field_declaration: fields,
  constant_declaration: fields,
  field_access: (node, file) => file.member(file.field(node, "object"), child(node, "field")),
  scoped_identifier: (node, file) => file.member(file.field(node, "scope"), child(node, "name")),
  import_declaration: (node, file) =>
    libraryImport(file.text(node).replace(/^import\s+(?:static\s+)?|[\s;]/g, ""), node),
  method_declaration(node, file) {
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
  return file.inside(childOfType(node, "modifiers"));
}
