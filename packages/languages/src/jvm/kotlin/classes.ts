import { builtin, type Expression, headOf, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { anonymous, delegation, symbol, typeNamed } from "../syntax/terms.ts";
import { readCall } from "./calls.ts";
import { declareSymbol, marksOf } from "./modifiers.ts";
import { initialiserOf, readParameter } from "./parameters.ts";
import { initialising } from "./properties.ts";
import { readTypeParameters } from "./types.ts";
import { declareLocal, having, isType, nameIn, type Readings, type Walk } from "./walk.ts";

/** A supertype, and what is written after it: its constructor's arguments, or the value that it is delegated to. */
interface Base {
  readonly type: Expression;
  readonly node: Node;
  readonly isDelegated: boolean;
}

export const classes: Readings = {
  class_declaration: readClass,
  object_declaration: readClass,
  // It is no symbol, so that its members' owner is the class around it.
  companion_object(walk, node) {
    const { file } = walk;
    const name = child(node, "name");
    const details = { space: "type", marks: ["object", ...marksOf(walk, node).filter((mark) => mark !== "private")] };
    const companion = file.declare(name ?? node, "class", { ...details, name: "<companion>" });
    file.declare(name ?? node, "type", {
      ...details,
      name: name ? file.textOf(name) : "Companion",
      value: typeNamed(file, companion),
    });
    const bases = basesOf(walk, node);
    companion.bases = bases.map(({ type }) => type);
    file.inScope("type", companion, () => readInside(walk, node, companion, bases));
  },
  object_literal(walk, node) {
    const bases = basesOf(walk, node);
    for (const base of bases) readBase(walk, base, true);
    const types = bases.map(({ type }) => type);
    return anonymous(walk.file, node, types, () => {
      markDelegation(walk.file.holder, bases);
      having(walk, { initialisers: undefined }, () => walk.read(bodyOf(node)));
    });
  },
  enum_entry(walk, node) {
    const { file } = walk;
    const [name, args, body] = [childOfType(node, "identifier"), childOfType(node, "value_arguments"), bodyOf(node)];
    if (!name) return;
    const type = typeNamed(file, file.holder);
    const entry = file.declare(nameIn(file, name), "enum_member", {
      ...symbol(file, node, name),
      type,
      static: true,
      space: "value",
    });
    file.inScope("function", entry, () => {
      walk.read(childOfType(node, "modifiers"));
      if (args) readCall(walk, delegation(file, name, "this"), namedChildren(args));
      if (body) anonymous(file, body, [type], () => having(walk, { initialisers: undefined }, () => walk.read(body)));
    });
  },
};

function markDelegation(type: Declaration | undefined, bases: readonly Base[]): void {
  if (type && bases.some(({ isDelegated }) => isDelegated)) type.marks = [...(type.marks ?? []), "delegating"];
}

function bodyOf(node: Node): Node | undefined {
  return node.children.find(({ type }) => type.endsWith("class_body"));
}

function kindOf(walk: Walk, node: Node): Declaration["kind"] {
  if (childOfType(node, "interface")) return "interface";
  return marksOf(walk, node).includes("enum") ? "enum" : "class";
}

function readClass(walk: Walk, node: Node): void {
  const { file } = walk;
  const name = child(node, "name");
  if (!name) return;
  const body = bodyOf(node);
  const kind = kindOf(walk, node);
  const marks = ["object", "fun"].filter((keyword) => childOfType(node, keyword));
  const headEnd = body?.start ?? node.end;
  const type = declareSymbol(walk, node, name, kind, headEnd, { space: "type", marks });
  // The bases see the type's parameters, and not its members.
  file.within(type, () =>
    file.inScope("block", undefined, () => {
      readTypeParameters(walk, node, type);
      const bases = basesOf(walk, node);
      type.bases = bases.map((base) => {
        const isClass = base.node.type === "constructor_invocation" && !base.isDelegated;
        return file.base(base.type, isClass || kind === "interface" ? "extends" : "implements");
      });
      if (kind === "enum") type.bases = [builtin("Enum"), ...type.bases];
      file.inScope("type", type, () => readInside(walk, node, type, bases));
    }),
  );
}

function basesOf({ file, read }: Walk, owner: Node): Base[] {
  return namedChildren(childOfType(owner, "delegation_specifiers")).map((specifier) => {
    const node = specifier.children.at(-1) ?? specifier;
    const written = isType(node) ? node : node.children.find(isType);
    return { type: read(written), node, isDelegated: file.text.startsWith(" by ", written?.end) };
  });
}

/** An object expression creates its base, as Java's `new A() {}` does. A class calls its base's constructor. */
function readBase(walk: Walk, { type, node, isDelegated }: Base, isCreated: boolean): void {
  const args = childOfType(node, "value_arguments");
  const head = headOf(type);
  if (!args || isDelegated || !head) return void (isType(node) || walk.read(node.children.at(-1)));
  const callee = isCreated ? head : delegation(walk.file, { start: head.at, end: head.at }, "super");
  readCall(walk, callee, namedChildren(args));
}

function readInside(walk: Walk, node: Node, type: Declaration, bases: readonly Base[]): void {
  const { file } = walk;
  markDelegation(type, bases);
  const written = childOfType(node, "primary_constructor");
  const primary =
    written &&
    declareSymbol(walk, written, written, "constructor", written.end, { name: "constructor", space: "call" });
  if (primary?.signature?.startsWith("(")) primary.signature = `constructor${primary.signature}`;
  const initialisers = file.inScope("function", primary, () => file.scope);
  having(walk, { initialisers, casts: new Map() }, () => {
    const parameters = namedChildren(childOfType(written, "class_parameters")).map((one) => {
      const isProperty = childOfType(one, "val") ?? childOfType(one, "var");
      const name = childOfType(one, "identifier") ?? one;
      const headEnd = one.children.find(isType)?.end ?? one.end;
      const details = { space: "value", marks: ["parameter"] };
      const property = isProperty && declareSymbol(walk, one, name, "property", headEnd, details);
      return initialising(walk, () => {
        const read = file.within(property ?? primary, () =>
          readParameter(walk, one, childOfType(one, "modifiers"), initialiserOf(one)),
        );
        if (property) property.type = read.type ?? unknown;
        else declareLocal(walk, name, { type: read.type });
        return read.parameter;
      });
    });
    if (primary) primary.parameters = type.parameters = parameters;
    initialising(walk, () => {
      for (const base of bases) readBase(walk, base, false);
    });
    walk.read(bodyOf(node));
  });
}
