// The ways in which code runs a symbol without naming it.

import { type Index, inSameFamily, traitsOf } from "@rie/indexer";
import { type SymbolFact, symbolName } from "@rie/model";
import { isCall } from "../calls/calls.ts";
import { declarationsOfMember, hasLibraryBase, isImplicitMember, ownerOf } from "../symbols/hierarchy.ts";
import { untracedImports } from "../symbols/untraced-imports.ts";
import { codeAt, codeOf, possibly, type Step } from "./hit.ts";
import { stepsOfUse } from "./use-steps.ts";

/** A nested function or a member is part of what its owner does, wherever nothing shows who calls it. */
export function stepsToOwner(index: Index, member: SymbolFact, hasUses: boolean): Step[] {
  const owner = ownerOf(index, member);
  if (!owner || ["interface", "type", "namespace"].includes(owner.kind)) return [];
  if (["variable", "property", "enum"].includes(owner.kind)) return stepsToWholeUses(index, owner);
  const step = (certain: boolean): Step[] => [{ code: codeOf(owner), effect: "behaviour", certain, line: member.line }];
  if (owner.kind !== "class") return step(false);
  const ownUses = index.referencesWithin(member.file, member.key);
  if (member.kind === "property" && ownUses.some((use) => isCall(use, undefined))) return step(true);
  // The compiler writes members for these, which use the others.
  const isGenerated = owner.modifiers.some((modifier) => modifier === "record" || modifier === "data");
  const isCalledUnseen =
    !hasUses || isGenerated || isImplicitMember(member) || hasLibraryBase(index, owner) || mayFit(index, member);
  return isCalledUnseen ? step(false) : [];
}

/** Whether a namesake is called on a type that the method's class could fit without saying so. */
function mayFit(index: Index, method: SymbolFact): boolean {
  if (method.kind !== "method" || method.static || method.visibility === "private") return false;
  if (traitsOf(method.file).interfaces === "explicit") return false;
  const declared = declarationsOfMember(index, method).map(symbolName);
  const isCalledContract = (namesake: SymbolFact): boolean =>
    inSameFamily(namesake.file, method.file) &&
    !["class", "variable", "namespace", undefined].includes(ownerOf(index, namesake)?.kind) &&
    !declared.includes(symbolName(namesake)) &&
    index.referencesTo(namesake).some(({ kind }) => kind === "call");
  return (
    index.unresolvedCalls(method).some(({ detail }) => detail === "local") ||
    index.symbolsNamed(method.name).some(isCalledContract)
  );
}

/** An object that is handed on whole may have any member used. Its other uses name the member that they want. */
function stepsToWholeUses(index: Index, object: SymbolFact): Step[] {
  const whole = index.referencesTo(object).filter(({ detail }) => detail !== "receiver");
  return [
    ...whole.flatMap((use) => stepsOfUse(index, use, "behaviour", false)),
    ...(object.kind === "property" ? stepsToOwner(index, object, true) : stepsThroughNamespaces(index, object)),
  ];
}

export function stepsThroughNamespaces(index: Index, symbol: SymbolFact): Step[] {
  return untracedImports(index, symbol)
    .filter(({ load }) => load !== "erased")
    .flatMap(({ from, line, value_use }) =>
      [line, value_use?.line ?? line].flatMap((at) => codeAt(index, from, at).map((code) => possibly(code, at))),
    );
}
