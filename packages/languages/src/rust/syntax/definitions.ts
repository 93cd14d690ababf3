import { type Expression, headOf } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childrenIn, type Node } from "../../syntax/tree.ts";
import { type Item, itemsIn, symbolOf } from "./attributes.ts";
import { readSerdePaths } from "./serde.ts";
import { readBounds, readGenerics, readType } from "./types.ts";
import { plain, type Walk } from "./walk.ts";

/** A struct, a union or an enum. Without named fields, a struct's name is a value too. */
export function readDataType(walk: Walk, item: Item): void {
  const { file } = walk;
  const body = child(item.node, "body");
  const isEnum = item.node.type === "enum_item";
  define(walk, item, isEnum ? "enum" : "class", (declaration) => {
    if (!isEnum && body?.type !== "field_declaration_list") delete declaration.space;
    file.inScope("type", declaration, () => (isEnum ? readVariants(walk, body) : readFields(walk, body)));
  });
}

export function readTrait(walk: Walk, item: Item): void {
  const { file } = walk;
  define(walk, item, "interface", (declaration) => {
    file.inScope("type", declaration, () => {
      const bases = readBounds(walk, child(item.node, "bounds"));
      declaration.bases = bases.map((base) => file.base(base, "extends"));
      walk.statements(child(item.node, "body"), ["pub"]);
    });
  });
}

/** An alias, or an associated type: with a value in an impl, and with bounds in a trait. */
export function readAlias(walk: Walk, item: Item): void {
  define(walk, item, "type", (declaration) => {
    const value = child(item.node, "type");
    if (value) declaration.value = readType(walk, value, "alias");
    else declaration.bases = readBounds(walk, child(item.node, "bounds"));
  });
}

export function readImpl(walk: Walk, item: Item): void {
  const { file } = walk;
  const { node } = item;
  const [self, trait] = [child(node, "type"), child(node, "trait")];
  if (!self) return;
  const outer = file.scope;
  file.inScope("block", undefined, () => {
    const marks = self.type === "reference_type" ? [...item.marks, "reference"] : item.marks;
    const attachment = file.declare(self, "attachment", { marks });
    readGenerics(walk, node, attachment);
    const type = readType(walk, self);
    const head = headOf(type);
    // The head of an impl is its type's, and no part of the module or the function that it stands in.
    if (head) Object.assign(head, { detail: "receiver", within: undefined });
    const name = head?.name ?? (type.kind === "builtin" ? type.name : "impl");
    Object.assign(attachment, { name, type, typeParameters: type.kind === "apply" ? type.args : [] });
    // A type that the repository does not declare has no symbol to list as an implementation, so the impl is one.
    const place = { start: head?.at ?? self.start, end: self.end };
    const details = { ...symbolOf(walk, item), name, scope: outer, space: "impl", merges: true };
    const symbol = trait && isForeign(walk, type, self) ? file.declare(place, "class", details) : undefined;
    file.inScope("type", attachment, () => {
      const isNegative = node.children.some(({ type }) => type === "!");
      const base = trait && file.within(symbol, () => readType(walk, trait));
      if (base) Object.assign(headOf(base) ?? {}, { within: symbol?.id });
      if (base && !isNegative) attachment.bases = [file.base(base, "implements")];
      walk.statements(child(node, "body"), trait ? ["pub"] : []);
    });
  });
}

function isForeign({ file }: Walk, type: Expression, node: Node): boolean {
  const name = headOf(type)?.name;
  if (name === undefined || /^(?:std|core|alloc)::/.test(file.textOf(node))) return true;
  const known = file.declarations.findLast(
    (one) => one.name === name && one.kind !== "attachment" && one.space !== "impl",
  );
  if (known?.isTypeParameter) return known.scope === file.scope;
  if (known) return /^(?:::)?(?:std|core|alloc)\b/.test(file.imports[known.entry ?? -1]?.specifier ?? "");
  return /^(?:Option|Result|Box|Vec|String)$/.test(name);
}

function define(walk: Walk, item: Item, kind: Declaration["kind"], read: (declaration: Declaration) => void): void {
  const { file } = walk;
  const name = child(item.node, "name");
  if (!name) return;
  const declaration = file.declare(plain(file.text, name), kind, { ...symbolOf(walk, item), space: "type" });
  file.within(declaration, () =>
    file.inScope("block", undefined, () => {
      readGenerics(walk, item.node, declaration);
      read(declaration);
      if (kind === "class" || kind === "enum") readSerdePaths(walk, item);
    }),
  );
}

function readVariants(walk: Walk, body: Node | undefined): void {
  const { file } = walk;
  for (const item of itemsIn(walk, body, ["pub"])) {
    const name = child(item.node, "name");
    if (!name) continue;
    const type: Expression = { kind: "self", scope: file.scope };
    const details = { ...symbolOf(walk, item), type, static: true };
    const variant = file.declare(plain(file.text, name), "enum_member", details);
    // Not a type's scope, so that `Self` stays the enum.
    file.inScope("block", variant, () => {
      readFields(walk, child(item.node, "body"), ["pub"]);
      walk.expression(child(item.node, "value"));
    });
  }
}

function readFields(walk: Walk, body: Node | undefined, marks: readonly string[] = []): void {
  const { file } = walk;
  for (const [position, node] of childrenIn(body, "type").entries())
    file.declare(node, "property", { name: `${position}`, space: "field", type: readType(walk, node, "field") });
  if (body?.type !== "field_declaration_list") return;
  for (const item of itemsIn(walk, body, marks)) {
    const name = child(item.node, "name");
    if (!name) continue;
    const field = file.declare(plain(file.text, name), "property", { ...symbolOf(walk, item), space: "field" });
    field.type = readType(walk, child(item.node, "type"), "field");
  }
}
