import { builtin, type Expression } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { anonymous, called, delegation, headingOf, symbol, typeNamed, typeParameters } from "../syntax/terms.ts";
import { parametersOf } from "./parameters.ts";
import type { Readings, Walk } from "./walk.ts";

export const declarations: Readings = {
  class_declaration: (walk, node) => readType(walk, node, "class"),
  record_declaration: (walk, node) => readType(walk, node, "class"),
  interface_declaration: (walk, node) => readType(walk, node, "interface"),
  annotation_type_declaration: (walk, node) => readType(walk, node, "interface"),
  enum_declaration: (walk, node) => readType(walk, node, "enum"),
  enum_constant(walk, node) {
    const { file, read } = walk;
    const [name, body, args] = [child(node, "name"), child(node, "body"), child(node, "arguments")];
    if (!name) return;
    const type = typeNamed(file, file.holder);
    const heading = headingOf(modifiersOf(file, node), "public");
    const details = { ...symbol(file, node, name), heading, type, static: true, space: "value", marks: ["public"] };
    file.inScope("function", file.declare(name, "enum_member", details), () => {
      read(childOfType(node, "modifiers"));
      if (args) called(delegation(file, name, "this"), namedChildren(args), read);
      if (body) anonymous(file, body, [type], () => read(body));
    });
  },
};

/** Declares what has modifiers, and reads its annotations. */
export function declareSymbol(
  { file, read }: Walk,
  node: Node,
  name: Node,
  kind: Declaration["kind"],
  headEnd: number,
): Declaration {
  const modifiers = childOfType(node, "modifiers");
  const marks = modifiersOf(file, node);
  if (node.type === "record_declaration") marks.push("record");
  if (node.type === "annotation_type_declaration") marks.push("annotation");
  if (file.holder?.kind === "interface" && !marks.includes("private")) marks.push("public");
  const first = modifiers?.children.find(({ named }) => !named) ?? node.children.find((part) => part !== modifiers);
  const declaration = file.declare(name, kind, {
    ...symbol(file, node, { start: first?.start ?? node.start, end: headEnd }),
    heading: headingOf(marks, "internal"),
    exported: marks.includes("public"),
    static: marks.includes("static"),
    marks,
  });
  file.within(declaration, () => read(modifiers));
  return declaration;
}

/** Its keywords, and its annotations as `@Name`. */
function modifiersOf(file: Walk["file"], node: Node): string[] {
  const written = childOfType(node, "modifiers")?.children ?? [];
  return written.map((one) => (one.named ? `@${file.textOf(child(one, "name"))}` : one.type));
}

export function readTypeParameters({ file, read }: Walk, node: Node, owner: Declaration): void {
  const list = namedChildren(child(node, "type_parameters"));
  const names = list.map((one) => childOfType(one, "type_identifier") ?? one);
  typeParameters(file, owner, names, (position) =>
    namedChildren(childOfType(list[position], "type_bound")).map((bound) => read(bound)),
  );
}

function readType(walk: Walk, node: Node, kind: Declaration["kind"]): void {
  const { file, read } = walk;
  const [name, body] = [child(node, "name"), child(node, "body")];
  if (!name) return;
  const headEnd = node.children.findLast((part) => part !== body)?.end ?? name.end;
  const type = declareSymbol(walk, node, name, kind, headEnd);
  type.space = "type";
  const isLocal = file.scope !== 0 && !file.holder;
  if (isLocal) type.from = node.start;
  const listed = (clause: string, role: "extends" | "implements"): Expression[] => {
    const list = childOfType(node, clause);
    return namedChildren(childOfType(list, "type_list") ?? list).map((one) => file.base(read(one), role));
  };
  // The bases see the type's parameters, and not its members.
  file.within(type, () =>
    file.inScope("block", undefined, () => {
      readTypeParameters(walk, node, type);
      type.bases = [
        ...(kind === "enum" ? [builtin("Enum")] : listed("superclass", "extends")),
        ...listed("extends_interfaces", "extends"),
        ...listed("super_interfaces", "implements"),
      ];
      read(child(node, "permits"));
      file.inScope("type", type, () => {
        if (node.type === "record_declaration") readComponents(walk, node, type);
        read(body);
      });
    }),
  );
}

/** A record's component is its field and its accessor in one. */
function readComponents(walk: Walk, node: Node, record: Declaration): void {
  const { file } = walk;
  const components = parametersOf(walk, child(node, "parameters"));
  record.parameters = components.map(({ parameter }) => parameter);
  for (const { whole, name, type } of components)
    file.declare(name, "property", {
      ...symbol(file, whole, whole),
      heading: headingOf(modifiersOf(file, whole), "public"),
      type,
      marks: ["public", "component"],
    });
}
