import type { Declared } from "../../resolve/unit.ts";
import type { Instance, Named, Value } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";
import { hasForm } from "./candidates.ts";
import type { Impl } from "./impls.ts";
import type { Type } from "./types.ts";

/** A member, with the impl through which a type has it. */
export interface Found extends Named {
  readonly impl?: Impl;
}

/** An impl's own member, or else the one that its trait provides. */
export function through(impl: Impl, type: Type, use: Use): Found[] {
  const { block, trait } = impl;
  const own = membersIn(block, use);
  const found =
    own.length === 0 && trait?.kind === "instance"
      ? held(membersIn(trait.type, use), type, trait)
      : held(own, type, type.kind === "instance" ? type : undefined);
  return found.map((one) => ({ ...one, impl }));
}

export function membersIn({ unit, inner }: Declared, use: Use): Declared[] {
  return unit.named(inner, use.name).filter((one) => hasForm(one, use));
}

export function held(members: readonly Declared[], receiver: Value, holder: Instance | undefined): Named[] {
  return members.map((declaration) => ({ kind: "declared", declaration, receiver, ...(holder && { holder }) }));
}
