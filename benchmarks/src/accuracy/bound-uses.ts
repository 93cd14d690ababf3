import type { CheckerUse, UsedDeclaration } from "@rie/oracle";
import type { IndexedSymbol } from "../tools/all-symbols.ts";

export interface BoundUse extends CheckerUse {
  /** The RIE symbols that its declarations belong to. None for a parameter or a local. */
  readonly targets: readonly string[];
}

type Declared = Pick<IndexedSymbol, "symbol" | "kind" | "file" | "line" | "name">;

/** The kinds of symbol that a declaration can be, where it is apt to share a line with a namesake. */
const symbolKinds: Readonly<Record<string, readonly Declared["kind"][]>> = {
  Parameter: ["property"],
  PropertySignature: ["property", "method"],
  PropertyAssignment: ["property", "method"],
  ShorthandPropertyAssignment: ["property", "method"],
  BindingElement: ["variable"],
  VariableDeclaration: ["variable", "function", "class", "type", "interface", "namespace"],
};

/** Puts the checker's uses in RIE's terms. A declaration and a symbol are the same when file, line and name agree. */
export function boundUses(uses: readonly CheckerUse[], symbols: readonly Declared[]): BoundUse[] {
  const placeOf = ({ file, line, name }: Declared | UsedDeclaration): string => `${file}:${line} ${name}`;
  const byPlace = new Map<string, Declared[]>();
  for (const symbol of symbols) byPlace.set(placeOf(symbol), [...(byPlace.get(placeOf(symbol)) ?? []), symbol]);
  const symbolsOf = (declaration: UsedDeclaration): string[] =>
    (byPlace.get(placeOf(declaration)) ?? [])
      .filter(({ kind }) => symbolKinds[declaration.kind]?.includes(kind) ?? true)
      .map(({ symbol }) => symbol);
  return uses.map((use) => ({ ...use, targets: [...new Set(use.declarations.flatMap(symbolsOf))] }));
}
