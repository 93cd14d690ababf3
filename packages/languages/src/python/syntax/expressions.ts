import type { ReferenceDetail } from "@rie/model";
import {
  builtin,
  type Expression,
  either,
  headOf,
  instance,
  nothing,
  operation,
  type Use,
  unknown,
} from "../../syntax/expression.ts";
import type { Parameter } from "../../syntax/parsed-file.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { readDynamicImport } from "./imports.ts";
import { readKeywords } from "./keywords.ts";
import { knowing, narrowed, readCondition } from "./narrowing.ts";
import { awaited, iterates } from "./protocols.ts";
import { flowOf, inside, type Walk } from "./walk.ts";

const literals: Readonly<Record<string, string>> = {
  string: "str",
  concatenated_string: "str",
  integer: "int",
  float: "float",
  true: "bool",
  false: "bool",
  dictionary: "dict",
};

/** Subscripting one of these makes a type, wherever it stands. */
const typeMakers = /^(?:\w+\.)?(?:Optional|Union|Annotated|Literal|Callable|Type|[lL]ist|[dD]ict|[sS]et|[tT]uple)$/;

/** Records the names that an expression uses, and returns what decides its type. */
export function readExpression(walk: Walk, node: Node | undefined): Expression {
  if (!node) return unknown;
  const { file } = walk;
  const part = (field: string): Expression => readExpression(walk, child(node, field));
  const parts = (): Expression[] => namedChildren(node).map((one) => readExpression(walk, one));
  switch (node.type) {
    case "identifier":
    case "attribute":
      return narrowed(walk, node, readUse(walk, node));
    case "call":
      return readCall(walk, node);
    case "keyword_argument":
      return operation("keyword", part("value"));
    case "none":
      return nothing;
    case "parenthesized_expression":
      return parts()[0] ?? unknown;
    case "await":
      return operation("await", ...parts());
    case "boolean_operator":
      return readCondition(walk, node, readExpression).value;
    case "conditional_expression": {
      const [first, test, second] = namedChildren(node);
      const { whenTrue, whenFalse } = readCondition(walk, test, readExpression);
      return either(
        readExpression(knowing(walk, whenTrue, first), first),
        readExpression(knowing(walk, whenFalse, second), second),
      );
    }
    case "subscript": {
      if (typeMakers.test(file.textOf(child(node, "value")))) return readType(walk, node);
      const [of = unknown] = parts();
      const [key] = childrenIn(node, "subscript");
      return operation(
        key?.type === "slice" ? "slice" : `index ${key?.type === "integer" ? file.textOf(key) : ""}`,
        of,
      );
    }
    case "tuple":
    case "expression_list":
    case "list":
    case "set": {
      const items = parts();
      const isPlain = items.length <= 16 && !node.children.some(({ type }) => type === "list_splat");
      return operation(node.type === "expression_list" ? "tuple" : node.type, ...(isPlain ? items : []));
    }
    case "named_expression": {
      const [name, value] = [child(node, "name"), part("value")];
      if (name)
        file.declare(name, "variable", { ...flowOf(walk, node.end), scope: walk.scope, value, marks: ["elsewhere"] });
      return value;
    }
    case "lambda":
      return readLambda(walk, node);
    case "list_comprehension":
    case "set_comprehension":
    case "generator_expression":
    case "dictionary_comprehension":
      return readComprehension(knowing(walk, [], node), node);
    default: {
      for (const one of node.children)
        if (one.children.length > 0 || one.type === "identifier") readExpression(walk, one);
      const literal = literals[node.type];
      return literal ? instance(builtin(literal)) : unknown;
    }
  }
}

/** What is called or written to: a name stays the bare use, whatever is known of its value. */
export function readUse(walk: Walk, node: Node | undefined): Expression {
  if (node?.type === "identifier") return walk.file.name(node);
  if (node?.type !== "attribute") return readExpression(walk, node);
  const [object, name] = [child(node, "object"), child(node, "attribute")];
  const receiver = readUse(walk, object);
  if (!object || !name) return receiver;
  return Object.assign(walk.file.member(receiver, name), { of: narrowed(walk, object, receiver) });
}

/** An annotation or a base. The forms of `typing` that only wrap a type are taken off here. */
export function readType(walk: Walk, node: Node | undefined, detail?: ReferenceDetail): Expression {
  const { file } = walk;
  const read = (one: Node | undefined): Expression => readType(walk, one, detail);
  const parts = namedChildren(node);
  switch (node?.type) {
    case "type":
    case "parenthesized_expression":
    case "expression_statement":
      return read(parts[0]);
    case "identifier":
    case "attribute":
    case "member_type": {
      const name = parts[1] ?? node;
      const use = parts[1] ? file.member(read(parts[0]), name, "type") : file.name(name, "type");
      if (detail) use.detail = detail;
      if (use.name === "Self") return { kind: "self", scope: file.scope };
      return use.name === "Any" ? unknown : use;
    }
    case "union_type":
    case "binary_operator":
    case "list":
      return either(...parts.map(read));
    case "ellipsis":
      return builtin("...");
    case "string": {
      const content = childOfType(node, "string_content");
      const quoted = content && file.parse(`(${file.textOf(content)})`, content.start - 1);
      // Some libraries give a string there a meaning of their own.
      return quoted?.errors.length === 0 ? file.unsure(true, () => read(quoted.root.children[0])) : unknown;
    }
    case "generic_type":
    case "subscript": {
      const of = read(parts[0]);
      const written = node.type === "subscript" ? parts.slice(1) : namedChildren(parts[1]);
      const name = headOf(of)?.name ?? "";
      const isCode = (position: number): boolean => name === "Literal" || (name === "Annotated" && position > 0);
      const args = written.map((one, position) => (isCode(position) ? readExpression(walk, one) : read(one)));
      if (name === "Optional" || name === "Union") return either(...args);
      if (/^(?:Annotated|Final|ClassVar|InitVar|Mapped|(?:Not)?Required)$/.test(name)) return args[0] ?? unknown;
      if (name === "Type" || name === "type") return { kind: "meta", of: args[0] ?? unknown };
      return name === "Literal" ? unknown : { kind: "apply", of, args };
    }
    default:
      return readExpression(walk, node);
  }
}

/** Reads annotations and defaults, and returns the names to declare. */
export function parametersOf(
  walk: Walk,
  list: Node | undefined,
): ({ readonly node: Node } & Omit<Parameter, "name">)[] {
  const all = namedChildren(list);
  const slash = all.findIndex(({ type }) => type === "positional_separator");
  const star = all.findIndex(({ start }) => walk.file.text[start] === "*");
  return all.flatMap((parameter, position): ReturnType<typeof parametersOf> => {
    const pattern = /^(?:typed|default)_/.test(parameter.type) ? parameter.children[0] : parameter;
    const node = pattern?.type === "identifier" ? pattern : childOfType(pattern, "identifier");
    const annotation = child(parameter, "type");
    const type = annotation && readType(walk, annotation, "parameter");
    readExpression(walk, child(parameter, "value"));
    const afterStar = star >= 0 && position > star ? "keyword" : undefined;
    const form = {
      optional: parameter.type.includes("default"),
      by: position < slash ? "position" : afterStar,
    } as const;
    if (!node || node === pattern) return node ? [{ node, type, rest: false, ...form }] : [];
    const many = pattern?.type === "list_splat_pattern" ? builtin("tuple", type ?? unknown, builtin("...")) : undefined;
    const by = many ? "position" : "keyword";
    return [{ node, type: many ?? builtin("dict", builtin("str"), type ?? unknown), rest: true, by }];
  });
}

function readCall(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const [callee, list] = [child(node, "function"), child(node, "arguments")];
  const written = list?.type === "argument_list" ? namedChildren(list) : [list];
  const name = callee && callee.end - callee.start < 30 ? file.textOf(callee) : "";
  if (name === "super" && (written.length === 0 || file.textOf(written[0]) === walk.self?.type.name)) {
    for (const argument of written) readExpression(walk, argument);
    return { kind: "super", scope: file.scope };
  }
  if (/^(?:(?:importlib\.)?import_module|__import__)$/.test(name)) readDynamicImport(walk, node, written[0]);
  const isCast = /^(?:(?:t|typing|typing_extensions)\.)?cast$/.test(name) && written.length === 2;
  const target = readUse(walk, callee);
  const args = written.map((one, position) => (isCast && position === 0 ? readType : readExpression)(walk, one));
  readKeywords(walk, { callee, target, written, args });
  if (/^(?:globals|locals|vars|exec)$/.test(name)) file.facts.computesNames = [];
  notePassing(walk, headOf(target), written);
  return file.call(target, args);
}

function notePassing({ file }: Walk, callee: Use | undefined, written: readonly (Node | undefined)[]): void {
  if (!callee) return;
  const keywords = written.flatMap((one) => (one?.type === "keyword_argument" ? file.textOf(child(one, "name")) : []));
  if (keywords.length > 0) callee.keywords = keywords;
  if (written.some((one) => one?.type.endsWith("_splat"))) callee.isUnsure = true;
}

function readLambda(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const parameters = parametersOf(walk, child(node, "parameters"));
  file.inScope("function", undefined, () => {
    for (const { node: name, type } of parameters) file.declare(name, "variable", { type, value: unknown });
    readExpression({ ...inside(walk), load: "lazy" }, child(node, "body"));
  });
  return unknown;
}

/** Each `for` opens a scope, and what it goes through is read outside that. */
function readComprehension(walk: Walk, node: Node): Expression {
  const { file } = walk;
  const declare = (target: Node | undefined, value: Expression): void => {
    if (target?.type === "identifier") file.declare(target, "variable", { value });
    const parts = namedChildren(target);
    const hasStar = target?.type === "list_splat_pattern" || parts.some(({ type }) => type === "list_splat_pattern");
    for (const [position, one] of parts.entries())
      declare(one, hasStar ? unknown : operation(`part ${position}`, value));
  };
  const from = (here: Walk, [clause, ...rest]: readonly Node[]): Expression => {
    if (!clause) return readExpression(here, child(node, "body"));
    if (clause.type !== "for_in_clause")
      return from(
        knowing(here, readCondition(here, namedChildren(clause)[0], readExpression).whenTrue, child(node, "body")),
        rest,
      );
    const source = readExpression(here, child(clause, "right"));
    iterates(here, clause, source);
    return file.inScope("block", undefined, () => {
      declare(child(clause, "left"), operation(awaited(clause, "element"), source));
      return from(knowing(here, [], clause), rest);
    });
  };
  const element = from(
    walk,
    namedChildren(node).filter(({ field }) => field !== "body"),
  );
  return node.type === "dictionary_comprehension" ? instance(builtin("dict")) : operation("list", element);
}
