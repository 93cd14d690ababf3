import { isGeneratedFile } from "@rie/files";
import { backendOf, type Index, traitsOf } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";
import { isCall } from "../../calls/calls.ts";
import { isImplicitMember, ownerOf } from "../../symbols/hierarchy.ts";
import { registeringDecorators } from "../registered.ts";

/** With one of these, a member answers to something other than its name. */
const bound = ["abstract", "declare", "override", "operator", "native", "external", "test"];

/** Whether a symbol is a member that could be unused, by what its own declaration says. */
export function mayBeListed(index: Index, member: SymbolFact): boolean {
  const { file, name, kind } = member;
  const owner = ownerOf(index, member);
  if (!owner || (owner.kind !== "class" && owner.kind !== "enum") || owner.modifiers.includes("declare")) return false;
  const traits = traitsOf(file);
  // Without a compiler, RIE does not know which fields a library reads, nor which constants it makes from their names.
  const kinds = backendOf(file)?.hasCompiler ? ["method", "accessor", "property", "enum_member"] : ["method"];
  return (
    kinds.includes(kind) &&
    /^#?[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name) &&
    !isImplicitMember(member) &&
    !traits.implicitMembers?.test(name) &&
    !traits.isDeclarationFile?.(file) &&
    !member.modifiers.some((modifier) => bound.includes(modifier)) &&
    registeringDecorators(member).length === 0 &&
    (kind !== "property" || isPlainField(index, member, owner)) &&
    !isGeneratedFile(file, index.lines(file).text.slice(0, 300))
  );
}

/** A parameter or an assignment that declares a field has more to do, and so has a value that takes a call. */
function isPlainField(index: Index, field: SymbolFact, owner: SymbolFact): boolean {
  const isInside = ({ kind, spans }: SymbolFact): boolean =>
    kind !== "property" && spans.some(([first, last]) => first <= field.line && field.line <= last);
  return (
    !index.membersOf(owner).some(isInside) &&
    !index.referencesWithin(field.file, field.key).some((use) => isCall(use, undefined))
  );
}
