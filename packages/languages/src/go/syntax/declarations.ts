import { type Expression, operation, unknown } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, type Node, namedChildren } from "../../syntax/tree.ts";
import { readMembers } from "./members.ts";
import { giveSignature, readBody, readSignature, type Slot, withTypeParameters } from "./signatures.ts";
import { asSymbol, isBlank, readTypeOf, type Walk } from "./walk.ts";

export function readFunction(walk: Walk, node: Node, receiver?: () => Slot): void {
  const { file } = walk;
  const name = child(node, "name");
  if (!name) return;
  const details = isBlank(file, name) ? {} : asSymbol(file, name, node, child(node, "body")?.start);
  const declaration = file.declare(name, receiver ? "method" : "function", details);
  file.within(declaration, () =>
    withTypeParameters(walk, declaration, node, () => {
      const self = receiver ? [receiver()] : [];
      const signature = readSignature(walk, node);
      giveSignature(walk, declaration, signature);
      readBody(walk, node, declaration, signature, self);
    }),
  );
}

/** A method is attached to its receiver's type, which may stand in another file. */
export function readMethod(walk: Walk, node: Node): void {
  const { file } = walk;
  const [receiver] = namedChildren(child(node, "receiver"));
  let written = child(receiver, "type");
  while (written?.type === "pointer_type" || written?.type === "parenthesized_type") [written] = namedChildren(written);
  const name = written?.type === "generic_type" ? child(written, "type") : written;
  if (!name) return;
  const attachment = file.declare(name, "attachment");
  attachment.type = file.pointer(attachment);
  const names = namedChildren(child(written, "type_arguments"));
  const read = (): void =>
    file.inScope("type", attachment, () =>
      readFunction(walk, node, () => ({
        name: child(receiver, "name"),
        type: walk.type(child(receiver, "type")),
        rest: false,
      })),
    );
  if (names.length === 0) read();
  else
    file.inScope("block", undefined, () => {
      // The receiver gives the type's parameters names of its own.
      for (const [position, one] of names.entries())
        file.declare(one, "type", { value: operation(`parameter ${position}`, attachment.type as Expression) });
      read();
    });
}

export function readTypeDeclaration(walk: Walk, node: Node): void {
  const { file } = walk;
  for (const spec of namedChildren(node)) {
    const [name, written] = [child(spec, "name"), child(spec, "type")];
    if (!name || !written) continue;
    const isAlias = spec.type === "type_alias";
    const kind = kinds[written.type] ?? "type";
    const { whole, prefix } = placeOf(walk, node, spec);
    const symbol = asSymbol(file, name, whole, kind === "type" ? spec.end : written.children[0]?.end);
    const type = file.declare(name, isAlias && isEmpty(written) ? "type" : kind, {
      ...(!isBlank(file, name) && { ...symbol, signature: `${prefix}${symbol.signature}` }),
      ...(file.scope !== 0 && { from: name.start, exported: false }),
      ...(isAlias && (kind === "type" || isEmpty(written)) && { value: unknown }),
    });
    file.within(type, () =>
      withTypeParameters(walk, type, spec, () => {
        if (type.kind !== "type") readMembers(walk, type, written);
        else if (isAlias)
          type.value = walk.type(
            written,
            /^(?:type_identifier|qualified_type)$/.test(written.type) ? "alias" : undefined,
          );
        else type.type = readTypeOf(walk, type, written);
      }),
    );
  }
}

/** A declaration's one spec spans the keyword too. In a group it does not, so its signature is given the keyword. */
export function placeOf({ file }: Walk, node: Node, spec: Node): { whole: Node; prefix: string } {
  const [keyword = node] = node.children;
  const isGrouped = /^\s*\(/.test(file.text.slice(keyword.end, Math.min(spec.start, keyword.end + 80)));
  return isGrouped ? { whole: spec, prefix: `${keyword.type} ` } : { whole: node, prefix: "" };
}

const kinds: Readonly<Record<string, Declaration["kind"]>> = { struct_type: "class", interface_type: "interface" };

function isEmpty(type: Node): boolean {
  return namedChildren(childOfType(type, "field_declaration_list") ?? type).length === 0;
}
