import { type Expression, unknown } from "../../syntax/expression.ts";
import { child, type Node } from "../../syntax/tree.ts";
import type { Walk } from "./walk.ts";

interface Call {
  readonly callee: Node | undefined;
  readonly target: Expression;
  readonly written: readonly (Node | undefined)[];
  readonly args: readonly Expression[];
}

/** A keyword may name a field: where a class's constructor is made from its fields, and where an object is copied. */
export function readKeywords(walk: Walk, call: Call): void {
  const names = call.written.flatMap((one) => (one?.type === "keyword_argument" && child(one, "name")) || []);
  if (names.length === 0) return;
  const callee = walk.file.textOf(call.callee);
  const copied = copiedBy(callee, call);
  const created = copied ? undefined : createdBy(walk, callee, call);
  const details = copied ? { of: copied } : created && { of: created, space: "keyword" };
  if (details) for (const name of names) Object.assign(walk.file.member(unknown, name, "write"), details);
}

function copiedBy(callee: string, { target, written, args }: Call): Expression | undefined {
  if (target.kind === "member" && target.name === "_replace") return target.of;
  const isCopy = /^(?:(?:dataclasses|dc|copy|attrs?)\.)?(?:replace|evolve)$/.test(callee);
  return isCopy && written[0]?.type !== "keyword_argument" ? args[0] : undefined;
}

function createdBy({ file, self }: Walk, callee: string, { target, written, args }: Call): Expression | undefined {
  const isClass = (name: string): boolean => /(?:^|\.)(?:_*[A-Z]\w*|cls|\w+_(?:cls|class))$/.test(name);
  if (isClass(callee)) return target;
  if (/^(?:functools\.)?partial$/.test(callee)) return isClass(file.textOf(written[0])) ? args[0] : undefined;
  if (target.kind === "member" && ["__init__", "__new__"].includes(target.name)) return target.of;
  if (target.kind === "member" && target.name === "__class__") return target.of;
  return callee === `type(${self?.name})` ? { kind: "self", scope: file.scope } : undefined;
}
