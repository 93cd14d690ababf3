import { type Expression, headOf, instance, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration, Range } from "../../syntax/parsed-file.ts";
import { child, type Node, namedChildren } from "../../syntax/tree.ts";
import { readExportList } from "./exports.ts";
import { readExpression, readType, readUse } from "./expressions.ts";
import { flowOf, type Walk } from "./walk.ts";

const longestValue = 40;

export function readAssignment(walk: Walk, node: Node, statement: Range = node): Expression {
  const { file } = walk;
  const [left, right, annotation] = [child(node, "left"), child(node, "right"), child(node, "type")];
  if (walk.scope === 0 && file.textOf(left) === "__all__") {
    readExportList(file, right, node.type === "assignment" && walk.until === undefined);
    return unknown;
  }
  if (node.type === "augmented_assignment") {
    const target = readUse(walk, left);
    walk.stores.add(headOf(target)?.name ?? "");
    if (target.kind === "name" || target.kind === "member") target.role = "write";
    readExpression(walk, right);
    return unknown;
  }
  const declaration = left && declareTarget(walk, left, statement);
  const isShort = right && right.end - right.start <= longestValue;
  if (declaration?.span) declaration.signature = file.line(node.start, isShort ? node.end : (right?.start ?? node.end));
  return file.within(file.scopes[walk.scope]?.kind === "function" ? undefined : declaration, () => {
    const isAlias = /\bTypeAlias$/.test(file.textOf(annotation));
    const type = annotation && readType(walk, annotation, declaration?.kind === "property" ? "field" : undefined);
    const read = isAlias ? readType : readExpression;
    const value = right?.type === "assignment" ? readAssignment(walk, right, statement) : read(walk, right);
    if (!declaration) bind(walk, left, value, statement.end, statement);
    else if (/^(?:\w+\.)?TypeVar$/.test(file.textOf(child(right, "function"))))
      declareTypeVariable(walk, declaration, right);
    else {
      const saysNoType = isAlias || /\b(?:Final|ClassVar)$/.test(file.textOf(annotation));
      Object.assign(declaration, { value, type: saysNoType ? undefined : type });
      if (file.scopes[walk.scope]?.kind === "type" && !isAlias) passThroughClass(declaration);
    }
    return value;
  });
}

/** An enum or a descriptor changes what is read from an attribute that a class's body declares. */
function passThroughClass(declaration: Declaration): void {
  const { type, value = unknown, scope } = declaration;
  if (type) declaration.type = { kind: "meta", of: operation("attribute", instance(type)) };
  else declaration.value = operation("attribute", value, { kind: "self", scope });
}

/** Binds a name, an attribute of `self`, or each part of a pattern. */
export function bind(walk: Walk, target: Node | undefined, value: Expression, from: number, statement?: Range): void {
  if (!target) return;
  const declaration = declareTarget(walk, target, statement);
  if (declaration) Object.assign(declaration, { value, from });
  else if (/^(?:pattern_list|(?:tuple|list)(?:_pattern)?|expression_list)$/.test(target.type)) {
    const parts = namedChildren(target);
    const star = parts.findIndex(({ type }) => type.startsWith("list_splat"));
    const isGroup = parts.length === 1 && /^\([^,]*\)$/.test(walk.file.textOf(target));
    for (const [position, part] of parts.entries()) {
      const taken = star >= 0 && position >= star ? unknown : operation(`part ${position}`, value);
      bind(walk, part, isGroup ? value : taken, from, statement);
    }
  } else if (/^(?:list_splat|parenthesized)/.test(target.type))
    bind(walk, namedChildren(target)[0], value, from, statement);
  else {
    const written = readUse(walk, target);
    if (target.type === "subscript") walk.stores.add(walk.file.textOf(child(target, "value")));
    if (written.kind === "member") written.role = "write";
  }
}

/** What a statement assigns in a module, in a class or on `self` is a symbol. Its later assignments are writes. */
function declareTarget(walk: Walk, target: Node, statement: Range | undefined): Declaration | undefined {
  const { file, self, symbols } = walk;
  const isField = self && target.type === "attribute" && file.textOf(child(target, "object")) === self.name;
  const name = isField ? child(target, "attribute") : target;
  if (name?.type !== "identifier") return undefined;
  const scope = isField ? (self.type.inner as number) : (walk.outer.get(file.textOf(name)) ?? walk.scope);
  const home = file.scopes[scope]?.kind;
  const slot = `${scope} ${file.textOf(name)}`;
  const declaration = file.declare(name, home === "type" ? "property" : "variable", {
    ...flowOf(walk, (statement ?? target).end),
    scope,
    ...(scope !== walk.scope && { marks: [isField ? "field" : "elsewhere"] }),
  });
  if (home !== "module" && home !== "type") return declaration;
  if (!symbols.has(slot) && statement) {
    symbols.add(slot);
    const { start, end } = statement;
    Object.assign(declaration, { span: { start, end }, signature: file.line(target.start, target.end) });
  } else if (isField) file.member(readExpression(walk, child(target, "object")), name, "write");
  else file.name(name, "write");
  return declaration;
}

function declareTypeVariable(walk: Walk, declaration: Declaration, call: Node | undefined): void {
  const bound = namedChildren(child(call, "arguments")).find((one) => walk.file.textOf(child(one, "name")) === "bound");
  const type = child(bound, "value");
  // The call has been read as code, so its names are on record.
  const recorded = walk.file.uses.length;
  Object.assign(declaration, { isTypeParameter: true, bases: type ? [readType(walk, type)] : [] });
  if (type?.type !== "string") walk.file.uses.length = recorded;
}
