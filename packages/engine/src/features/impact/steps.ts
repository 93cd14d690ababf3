import type { Index } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";
import { constructions, untypedCalls } from "../calls/calls.ts";
import { declarationsOfMember, implementationsOfMember } from "../symbols/hierarchy.ts";
import { codeAt, codeOf, type Hit, type Step } from "./hit.ts";
import { stepsThroughNamespaces, stepsToOwner } from "./unnamed-steps.ts";
import { stepsOfUse } from "./use-steps.ts";

/** The code that depends directly on a hit. */
export function stepsFrom(index: Index, { code: { file, symbol }, effect }: Hit): Step[] {
  if (effect === "named") return [];
  if (!symbol) return stepsToLoaders(index, file);
  const uses = symbol.kind === "constructor" ? constructions(index, symbol) : index.referencesTo(symbol);
  const named = [
    ...uses.flatMap((use) => stepsOfUse(index, use, effect, use.resolution === "resolved")),
    ...stepsByDispatch(index, symbol),
  ];
  return [
    ...named,
    ...stepsOnAny(index, symbol),
    ...(effect === "shape" ? stepsToOverrides(index, symbol) : []),
    ...stepsToOwner(index, symbol, named.length > 0),
    ...stepsThroughNamespaces(index, symbol),
  ];
}

/** What runs when a file loads runs for all who load it. Only those who import no name certainly care. */
function stepsToLoaders(index: Index, file: string): Step[] {
  return index.graph.importersOf(file).flatMap(({ from, line, load, names }) => {
    if (load === "erased") return [];
    const loaders = load === "lazy" ? codeAt(index, from, line) : [{ file: from }];
    return loaders.map((code): Step => ({ code, effect: "behaviour", certain: names.length === 0, line }));
  });
}

function stepsByDispatch(index: Index, member: SymbolFact): Step[] {
  return declarationsOfMember(index, member)
    .flatMap((via) => index.referencesTo(via))
    .filter(({ detail }) => detail !== "key" && detail !== "on-super" && detail !== "overrides")
    .flatMap((use) => stepsOfUse(index, use, "behaviour", false));
}

function stepsOnAny(index: Index, member: SymbolFact): Step[] {
  if (member.owner === undefined) return [];
  return untypedCalls(index, member).flatMap((use) => stepsOfUse(index, use, "behaviour", false));
}

function stepsToOverrides(index: Index, member: SymbolFact): Step[] {
  return implementationsOfMember(index, member).map(
    ({ symbol, certain }): Step => ({ code: codeOf(symbol), effect: "shape", certain, line: symbol.line }),
  );
}
