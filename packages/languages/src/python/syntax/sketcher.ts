import { type Field, type Parameter, type Term, unknownTerm } from "@rie/model";
import {
  binary,
  branch,
  callTerm,
  first,
  inside,
  libraryImport,
  list,
  loopTerm,
  name,
  returned,
  type Sketcher,
  type Sketching,
  textTerm,
  unescaped,
} from "../../syntax/sketcher.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";

export const sketcher: Sketcher = {
  identifier: name,
  block: inside,
  expression_statement: inside,
  try_statement: inside,
  with_statement: inside,
  if_statement: branch,
  elif_clause: branch,
  else_clause: branch,
  except_clause: branch,
  while_statement: branch,
  parenthesized_expression: first,
  await: first,
  type: first,
  decorator: first,
  list,
  tuple: list,
  set: list,
  expression_list: list,
  binary_operator: binary,
  return_statement: returned,
  none: () => ({ kind: "either", options: [] }),
  true: () => textTerm("true"),
  false: () => textTerm("false"),
  list_splat: (node, file) => ({ kind: "spread", of: file.term(namedChildren(node)[0]) }),
  concatenated_string: (node, file) => ({ kind: "join", parts: file.inside(node) }),
  boolean_operator: (node, file) => ({
    kind: "either",
    options: file.inside(node),
    ordered: childOfType(node, "or") !== undefined,
  }),
  conditional_expression: (node, file) => ({ kind: "either", options: file.inside(node).filter((_, at) => at !== 1) }),
  attribute: (node, file) => file.member(file.field(node, "object"), child(node, "attribute")),
  subscript: (node, file) => ({
    kind: "index",
    of: file.field(node, "value"),
    key: file.field(node, "subscript"),
    at: node.end - 1,
  }),
  dictionary: (node, file) => ({ kind: "record", fields: namedChildren(node).map((pair) => pairOf(pair, file)) }),
  string(node, file) {
    const prefix = file.text(childOfType(node, "string_start"));
    const parts = namedChildren(node).flatMap((part) => {
      if (part.type === "interpolation") return file.field(part, "expression");
      if (part.type !== "string_content") return [];
      const text = /f/i.test(prefix) ? file.text(part).replace(/([{}])\1/g, "$1") : file.text(part);
      return textTerm(/r/i.test(prefix) ? text : unescaped(text));
    });
    return parts.length === 1 && parts[0]?.kind === "text" ? parts[0] : { kind: "join", parts };
  },
  call(node, file) {
    const all = namedChildren(child(node, "arguments"));
    const isNamed = ({ type }: Node): boolean => type === "keyword_argument" || type === "dictionary_splat";
    const args = all.filter((one) => !isNamed(one)).map((one) => file.term(one));
    return {
      ...callTerm(file.field(node, "function"), args, node),
      named: all.filter(isNamed).map((one) => pairOf(one, file)),
    };
  },
  assignment(node, file) {
    const left = child(node, "left");
    const value: Term = child(node, "right")
      ? file.field(node, "right")
      : { kind: "typed", type: file.field(node, "type") };
    return left?.type === "identifier" ? file.define(left, value) : { kind: "assign", target: file.term(left), value };
  },
  augmented_assignment(node, file) {
    const target = file.field(node, "left");
    return { kind: "assign", target, value: { kind: "join", parts: [target, file.field(node, "right")] } };
  },
  for_statement(node, file) {
    const left = child(node, "left");
    const item: Term = { kind: "name", name: file.text(left), at: -1 };
    const parts = namedChildren(left).map((part, at) =>
      file.define(part, { kind: "member", of: item, name: String(at), at: -1 }),
    );
    return loopTerm(node, item.name, file.field(node, "right"), [...parts, ...file.terms(child(node, "body"))]);
  },
  lambda: (node, file) => ({
    kind: "function",
    at: node.start,
    end: node.end,
    parameters: parametersOf(node, file),
    body: [{ kind: "return", value: file.field(node, "body") }],
  }),
  function_definition: (node, file) => definitionOf(node, [], file),
  class_definition: (node, file) => definitionOf(node, [], file),
  decorated_definition(node, file) {
    const decorators = node.children.filter(({ type }) => type === "decorator").map((one) => file.term(one));
    return definitionOf(child(node, "definition") ?? node, decorators, file);
  },
  import_statement: (node, file) =>
    childrenIn(node, "name").map((one) => {
      const alias = child(one, "alias");
      if (!alias) return libraryImport(file.text(namedChildren(one)[0]), one);
      return file.define(alias, { kind: "import", specifier: file.text(child(one, "name")), at: node.start });
    }),
  import_from_statement(node, file) {
    const module = { kind: "import", specifier: file.text(child(node, "module_name")), at: node.start } as const;
    if (childOfType(node, "wildcard_import")) return { kind: "wildcard", of: module };
    return childrenIn(node, "name").map((one) =>
      file.define(child(one, "alias") ?? one, { ...module, name: file.text(child(one, "name") ?? one) }),
    );
  },
};

function pairOf(node: Node, file: Sketching): Field {
  if (node.type === "keyword_argument") return [file.text(child(node, "name")), file.field(node, "value")];
  if (node.type !== "pair") return [undefined, file.term(namedChildren(node)[0])];
  const key = file.field(node, "key");
  return key.kind === "text" ? [key.value, file.field(node, "value")] : [undefined, unknownTerm];
}

function definitionOf(node: Node, decorators: readonly Term[], file: Sketching): Term {
  const id = child(node, "name");
  const common = { name: file.text(id), at: id?.start ?? node.start, decorators };
  const body = file.terms(child(node, "body"));
  if (node.type === "class_definition") {
    const members = body
      .filter((term) => term.kind === "define")
      .map((one) => (one.name === "__init__" ? { ...one, name: "constructor" } : one));
    return file.define(id, { kind: "class", ...common, bases: file.inside(child(node, "superclasses")), members });
  }
  const parameters = parametersOf(node, file);
  const receiver = /^(?:self|cls)$/.test(parameters[0]?.name ?? "") ? parameters.shift()?.name : undefined;
  return file.define(id, { kind: "function", ...common, end: node.end, receiver, parameters, body });
}

function parametersOf(node: Node, file: Sketching): Parameter[] {
  return namedChildren(child(node, "parameters"))
    .filter(({ type }) => !type.endsWith("_separator"))
    .map((one) => ({
      name: file.text(namedChildren(one)[0] ?? one),
      type: child(one, "type") && file.field(one, "type"),
      fallback: child(one, "value") && file.field(one, "value"),
    }));
}
