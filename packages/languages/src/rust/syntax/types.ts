import type { ReferenceDetail, ReferenceKind } from "@rie/model";
import { builtin, type Expression, headOf, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { keyword, plain, type Space, unnamedMember, type Walk } from "./walk.ts";

/** Bounds that bring no methods. */
const markers = /^(?:Send|Sync|Sized|Unpin|UnwindSafe|RefUnwindSafe)$/;

/** A reference reads as what it refers to, and `dyn` or `impl` as its trait. A function's result is its first argument. */
export function readType(walk: Walk, node: Node | undefined, detail?: ReferenceDetail): Expression {
  const { file } = walk;
  const inner = (field: string): Expression => readType(walk, child(node, field), detail);
  const all = (list: Node | undefined): Expression[] => namedChildren(list).map((one) => readType(walk, one, detail));
  switch (node?.type) {
    case "type_identifier":
    case "scoped_type_identifier":
    case "generic_type":
    case "generic_type_with_turbofish": {
      const type = readPath(walk, node, "type", "type", detail);
      const head = headOf(type);
      if (head && detail) head.detail = detail;
      return type;
    }
    case "primitive_type":
      return builtin(file.textOf(node));
    case "reference_type":
    case "higher_ranked_trait_bound":
    case "type_binding":
    case "parameter":
      return inner("type");
    case "pointer_type":
      return builtin("pointer", inner("type"));
    case "dynamic_type":
    case "abstract_type":
      return inner("trait");
    case "bounded_type": {
      const traits = readBounds(walk, node);
      return traits.length === 1 ? (traits[0] as Expression) : builtin("dyn", ...traits);
    }
    case "array_type":
      walk.expression(child(node, "length"));
      return builtin(child(node, "length") ? "array" : "slice", inner("element"));
    case "unit_type":
    case "tuple_type": {
      const parts = all(node);
      const isGrouping = parts.length === 1 && !/,\s*\)$/.test(file.textOf(node));
      return isGrouping ? (parts[0] as Expression) : builtin("tuple", ...parts);
    }
    case "function_type":
      return builtin("Fn", inner("return_type"), ...all(child(node, "parameters")));
    case "macro_invocation":
    case "block":
      walk.expression(node);
      return unknown;
    default:
      return unknown;
  }
}

/** The names before the last are types or modules. */
export function readPath(
  walk: Walk,
  node: Node | undefined,
  space: Space,
  role: ReferenceKind = "read",
  detail?: ReferenceDetail,
): Expression {
  const { file } = walk;
  if (!node) return unknown;
  const before = role === "import" || role === "type" ? role : "read";
  switch (node.type) {
    case "scoped_identifier":
    case "scoped_type_identifier": {
      const [path, name] = [child(node, "path"), child(node, "name")];
      if (!path || !name) return readPath(walk, name, "crate", role);
      const of = readPath(walk, path, "type", before);
      if (name.type === "super") return unnamedMember(walk, of, "super", name.start, "type");
      return Object.assign(file.member(of, plain(file.text, name), role), { space });
    }
    case "generic_type":
    case "generic_type_with_turbofish":
      return withArguments(walk, readPath(walk, child(node, "type"), space, role), node, detail);
    case "bracketed_type": {
      const [inner] = namedChildren(node);
      if (inner?.type !== "qualified_type") return readType(walk, inner);
      return operation("as", readType(walk, child(inner, "type")), readType(walk, child(inner, "alias")));
    }
    default: {
      const text = file.textOf(node);
      if (text === "_" || node.type === "metavariable") return unknown;
      if (text === "Self") return { kind: "self", scope: file.scope };
      if (text === "crate" || text === "super" || (text === "self" && space === "type"))
        return keyword(walk, text, node.start);
      return Object.assign(file.name(plain(file.text, node), role), { space });
    }
  }
}

/** Lifetimes are left out, as they are of parameters. `Iterator<Item = T>` reads as `Iterator<T>`. */
export function withArguments(walk: Walk, of: Expression, node: Node, detail?: ReferenceDetail): Expression {
  const args = namedChildren(child(node, "type_arguments"))
    .filter(({ type }) => type !== "lifetime")
    .map((one) => readArgument(walk, one, of, detail));
  return args.length > 0 ? { kind: "apply", of, args } : of;
}

function readArgument(walk: Walk, node: Node, generic: Expression, detail: ReferenceDetail | undefined): Expression {
  const { file } = walk;
  const associated = node.type === "type_binding" ? child(node, "name") : undefined;
  if (associated) Object.assign(file.member(unknown, associated, "type"), { of: generic, space: "type" });
  const argument = readType(walk, node, detail);
  // Syntax cannot tell a constant from a type here, so a name in capitals is looked up as either.
  if (argument.kind === "name" && /^[A-Z][A-Z\d_]+$/.test(argument.name)) delete argument.space;
  return argument;
}

export function readBounds(walk: Walk, node: Node | undefined): Expression[] {
  return namedChildren(node).flatMap((one) => {
    if (one.type === "bounded_type") return readBounds(walk, one);
    const bound = readType(walk, one);
    return bound === unknown || markers.test(headOf(bound)?.name ?? "") ? [] : [bound];
  });
}

/** Declares an item's type parameters in the current scope, with the bounds of its `where` clause. */
export function readGenerics(walk: Walk, item: Node, owner: Declaration): void {
  const { file } = walk;
  const parameters = namedChildren(child(item, "type_parameters")).flatMap((node) => {
    const name = node.type === "lifetime_parameter" ? undefined : child(node, "name");
    if (!name) return [];
    const bases = readBounds(walk, child(node, "bounds"));
    readType(walk, child(node, "default_type") ?? child(node, "type"));
    return [file.declare(name, "type", { isTypeParameter: true, bases })];
  });
  if (parameters.length > 0) owner.typeParameters = parameters.map((one) => file.pointer(one));
  for (const predicate of namedChildren(childOfType(item, "where_clause"))) {
    const left = readType(walk, child(predicate, "left"));
    const bounds = readBounds(walk, child(predicate, "bounds"));
    if (left.kind !== "name") continue;
    // A method may add bounds to its impl's parameter. Only code that has them can call what they bring.
    const parameter = file.declarations.findLast(
      ({ name, isTypeParameter, scope }) => isTypeParameter && name === left.name && encloses(walk, scope),
    );
    if (parameter) parameter.bases = [...(parameter.bases ?? []), ...bounds];
  }
}

function encloses({ file }: Walk, outer: number): boolean {
  let scope: number | undefined = file.scope;
  while (scope !== undefined && scope > outer) scope = file.scopes[scope]?.parent;
  return scope === outer;
}
