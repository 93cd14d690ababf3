import type { Use } from "../syntax/expression.ts";
import { symbolsAmong } from "./reference-list.ts";
import type { Resolver } from "./resolver.ts";
import { itemAt } from "./unit.ts";
import { isType } from "./value.ts";

/** What a file's references leave out, and a rename must know. */
export interface BlindSpots {
  /** Where a name stands that may mean any top-level symbol. */
  readonly unbound: readonly number[];
  /** Where a name stands that means one of several symbols, and nothing else. */
  readonly choices: readonly number[];
  /** By a type's key: its ancestors that belong to libraries. */
  readonly libraryBases: ReadonlyMap<string, readonly string[]>;
}

export function blindSpotsOf(resolver: Resolver, file: string, uses: readonly Use[]): BlindSpots {
  const unit = resolver.unitOf(file);
  const mayBeTopLevel = ({ kind, space = "" }: Use): boolean =>
    kind === "name" || !["field", "method", "keyword"].includes(space);
  const unbound = uses
    .filter((use) => mayBeTopLevel(use) && resolver.bind(use, unit).some(({ kind }) => kind === "unknown"))
    .map(({ at }) => at);
  const choices = uses
    .filter((use) => {
      const bound = resolver.bind(use, unit);
      return bound.length > 1 && bound.every((value) => symbolsAmong([value]).length === 1);
    })
    .map(({ at }) => at);
  for (const one of unit.declarations) {
    const { at } = itemAt(unit.imports, one.entry) ?? {};
    if (at !== undefined && resolver.follow([one]).every((value) => symbolsAmong([value]).length === 1))
      choices.push(at);
  }
  const libraryBases = new Map<string, string[]>();
  for (const type of unit.declarations) {
    if (type.key === undefined || !isType(type)) continue;
    const ancestors = resolver.members.ancestry({ kind: "instance", type, args: [] }).flat();
    libraryBases.set(
      type.key,
      ancestors.flatMap((one) => (one.kind === "external" ? [one.name] : [])),
    );
  }
  return { unbound, choices, libraryBases };
}
