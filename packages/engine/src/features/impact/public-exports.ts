import type { Index } from "@rie/indexer";
import { parsedLanguageOf, type SymbolFact, symbolName } from "@rie/model";
import { isOfferedBy, publicFiles } from "../../roles/entry-points.ts";
import { declarationsOfMember, ownerOf } from "../symbols/hierarchy.ts";
import type { Hit } from "./hit.ts";

/** The certainly affected symbols that a package offers to the outside, themselves or as members. */
export function publicExports(index: Index, hits: readonly Hit[]): SymbolFact[] {
  const offered = publicFiles(index);
  if (offered.size === 0) return [];
  const symbols = hits.flatMap(({ code: { symbol }, certain }) => (symbol && certain ? [symbol] : []));
  return [...new Map(symbols.map((symbol) => [symbolName(symbol), symbol])).values()].filter((symbol) => {
    const owner = ownerOf(index, symbol);
    const isHidden = owner !== undefined && (owner.kind === "function" || isPrivate(index, symbol, owner));
    return !isHidden && isOfferedBy(index, owner ?? symbol, offered);
  });
}

function isPrivate(index: Index, member: SymbolFact, owner: SymbolFact): boolean {
  const { file, name, kind, signature } = member;
  switch (parsedLanguageOf(file)) {
    case "go":
      return !/^\p{Lu}/u.test(name);
    case "python":
      return name.startsWith("_") && !name.endsWith("__");
    case "rust": {
      const isTraits = owner.kind === "interface" || declarationsOfMember(index, member).length > 0;
      return !signature.startsWith("pub ") && kind !== "enum_member" && !isTraits;
    }
    default:
      return name.startsWith("#") || signature.startsWith("private ");
  }
}
