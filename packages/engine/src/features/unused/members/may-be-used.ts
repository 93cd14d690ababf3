import { type Index, inSameFamily } from "@rie/indexer";
import { type SymbolFact, symbolName } from "@rie/model";
import { declarationsOfMember, implementationsOfMember, ownerOf, supertypesOf } from "../../symbols/hierarchy.ts";
import { textAround } from "../text-around.ts";
import { containerOf } from "./containers.ts";
import type { Exposures } from "./exposure.ts";

/** Whether a member that no live code names may still be used, or be needed by a type. */
export async function mayBeUsed(index: Index, member: SymbolFact, exposures: Exposures): Promise<boolean> {
  const owner = ownerOf(index, member) as SymbolFact;
  if (owner.kind === "enum") return exposures.isUsedUnseen(owner) || isUsedWhole(index, owner);
  if (member.name.startsWith("#")) return false;
  if (fillsContract(index, member, owner) || containerOf(index, owner)?.hooks.test(member.name)) return true;
  const exposure = await exposures.of(owner);
  // Whoever is handed an object can list its fields, private or not.
  return (
    exposure === "open" || (exposure === "handed" && (member.visibility !== "private" || member.kind === "property"))
  );
}

/** As by `Object.values(Color)`, `Color[name]`, `keyof typeof Color` or `stored as Color`. */
function isUsedWhole(index: Index, type: SymbolFact): boolean {
  return index.referencesTo(type).some((use) => {
    const { before, after } = textAround(index, use);
    if (use.kind === "import" || use.kind === "export" || /^\s*\.[\p{L}_$]/u.test(after)) return false;
    return use.kind !== "type" || /(?:\b(?:typeof|as|in)\s+|\$\{\s*)$/.test(before) || /^\s*=\s*-?\d/.test(after);
  });
}

/** Whether it stands for a member of another type, which its class names as a base, or only fits. */
function fillsContract(index: Index, member: SymbolFact, owner: SymbolFact): boolean {
  if (declarationsOfMember(index, member).length > 0 || implementationsOfMember(index, member).length > 0) return true;
  if (member.visibility === "private") return false;
  const names = new Set(membersOfClass(index, owner).map(({ name }) => name));
  return index.symbolsNamed(member.name).some((other) => {
    const type = ownerOf(index, other);
    if (!type || type.kind === "enum" || !inSameFamily(other.file, member.file)) return false;
    if (symbolName(type) === symbolName(owner)) return false;
    if (type.kind !== "class" || type.key === owner.key) return true;
    // A class can serve as an interface, whole or by `Partial` and `Pick`.
    const fits = index.membersOf(type).every((one) => one.kind === "constructor" || names.has(one.name));
    return index
      .referencesTo(type)
      .some((use) => use.kind === "type" && (fits || /\w<\s*$/.test(textAround(index, use).before)));
  });
}

/** With those that it inherits. */
function membersOfClass(index: Index, type: SymbolFact): SymbolFact[] {
  return [type, ...supertypesOf(index, type).map(({ symbol }) => symbol)].flatMap((one) => index.membersOf(one));
}
