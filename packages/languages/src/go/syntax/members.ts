import { type Expression, headOf, operation } from "../../syntax/expression.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import { child, childOfType, childrenIn, type Node, namedChildren } from "../../syntax/tree.ts";
import { giveSignature, readSignature } from "./signatures.ts";
import { asSymbol, isBlank, readTypeOf, type Walk } from "./walk.ts";

/** The inside of a struct or an interface. Its members are symbols when it is one, or the type of one. */
export function readMembers(walk: Walk, owner: Declaration, node: Node): void {
  const { file } = walk;
  const bases: Expression[] = [];
  owner.bases = bases;
  const declare = (name: Node, kind: Declaration["kind"], member: Node): Declaration =>
    file.declare(name, kind, (owner.span ?? walk.holder) && asSymbol(file, name, member, child(member, "tag")?.start));
  file.inScope("type", owner, () => {
    for (const member of namedChildren(childOfType(node, "field_declaration_list") ?? node)) {
      const names = childrenIn(member, "name");
      if (member.type === "type_elem") {
        const base = walk.type(member);
        const isSet = namedChildren(member).length > 1 || childOfType(member, "negated_type");
        if (isSet) owner.marks = [...(owner.marks ?? []), "constraint"];
        // An unnamed interface is no symbol, so the one around it would be taken to extend the base.
        bases.push(isSet || !owner.span ? base : file.base(base, "extends"));
      } else if (member.type === "method_elem" && names[0]) {
        const method = declare(names[0], "method", member);
        file.within(method, () => giveSignature(walk, method, readSignature(walk, member)));
      } else if (names.length === 0) bases.push(readEmbedded(walk, member));
      else {
        const fields = names.filter((name) => !isBlank(file, name)).map((name) => declare(name, "property", member));
        const type = readTypeOf(walk, fields[0], child(member, "type"), "field");
        for (const field of fields) field.type = type;
      }
    }
  });
}

/** Such a field is no symbol: it has its type's name, and a use of it is a use of that type. */
function readEmbedded(walk: Walk, member: Node): Expression {
  const written = walk.type(child(member, "type"), "field");
  const type = childOfType(member, "*") ? operation("*", written) : written;
  const head = headOf(written);
  if (head)
    walk.file.declare({ start: head.at, end: head.at + head.name.length }, "property", { type, marks: ["embedded"] });
  return type;
}
