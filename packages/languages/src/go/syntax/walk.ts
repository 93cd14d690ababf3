import type { ReferenceDetail } from "@rie/model";
import { builtin, type Expression, headOf, instance, nothing } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Declaration, Range } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";
import { predeclared } from "../resolve/standard.ts";
import { docAbove } from "./comments.ts";

/** Values, types and statements hold each other, so each part of the reader reaches the others through this. */
export interface Walk {
  readonly file: FileBuilder;
  /** As `scope name`. To one of these, `:=` only assigns. */
  readonly locals: Set<string>;
  /** The field or variable whose type is being read. It owns the members of an unnamed struct or interface there. */
  holder?: Declaration | undefined;
  /** Those of the function that is being read. */
  results?: readonly Expression[] | undefined;
  value(node: Node | undefined): Expression;
  type(node: Node | undefined, detail?: ReferenceDetail): Expression;
  statement(node: Node | undefined): void;
}

export const bool: Expression = instance(builtin("bool"));

/** An embedded type is no supertype: nothing runs in place of its methods. */
const headings = { exported: { bases: [] }, unexported: { visibility: "unexported", bases: [] } } as const;

/** What makes a declaration a symbol. Its signature ends at `head`. */
export function asSymbol(file: FileBuilder, name: Range, { start, end }: Range, head = end): Partial<Declaration> {
  const signature = file.line(start, head);
  const exported = /^\p{Lu}/u.test(file.textOf(name));
  const heading = exported ? headings.exported : headings.unexported;
  return { span: { start, end }, signature, heading, doc: docAbove(file.text, start), exported };
}

export function readTypeOf(
  walk: Walk,
  holder: Declaration | undefined,
  node: Node | undefined,
  detail?: ReferenceDetail,
): Expression {
  const outer = walk.holder;
  walk.holder = holder?.span && holder;
  const type = walk.file.within(holder, () => walk.type(node, detail));
  walk.holder = outer;
  return type;
}

export function declareLocal({ file, locals }: Walk, name: Range, details: Partial<Declaration>): void {
  if (isBlank(file, name)) return;
  locals.add(`${file.scope} ${file.declare(name, "variable", details).name}`);
}

/** Records that a value is used as one of a named type, which may be an interface that it must fit. */
export function noteConversion({ file }: Walk, at: Range, type: Expression | undefined, value?: Expression): void {
  const name = type && headOf(type)?.name;
  if (!name || predeclared.has(name) || !value || value === nothing) return;
  // In a scope of its own, it is no part of the file's shape.
  file.inScope("block", undefined, () =>
    file.declare(at, "variable", { name: "_", type, value, marks: ["conversion"] }),
  );
}

export function isBlank({ text }: FileBuilder, { start, end }: Range): boolean {
  return end - start === 1 && text[start] === "_";
}
