import { hasTestName } from "@rie/files";
import type { Hazard, SymbolFact } from "@rie/model";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import type { DeclarationId } from "../mentions/declarations.ts";
import type { Mention } from "../mentions/mentions.ts";
import { calledByName, computedCalls, soleCalls } from "../mentions/unseen-calls.ts";
import { nameReaders } from "./name-readers.ts";

/** The places that would go on asking for a symbol by its old name, where no check would tell. */
export async function renameHazards(
  { checker, symbolsNamed }: LanguageService,
  state: CompilerState,
  symbol: SymbolFact,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
): Promise<Hazard[]> {
  const { parent, name, kind, modifiers } = symbol;
  if (parent === undefined || modifiers.includes("local")) return nameReaders(state, symbol, mentions);
  const isSibling = (key: string): boolean =>
    symbolsNamed(key).some((one) => one.file === symbol.file && one.parent === parent);
  const inTests = testHazards(name, mentions, declarations, isSibling);
  const at = (places: readonly Pick<Hazard, "file" | "start">[], code: string, message: string): Hazard[] =>
    places.map(({ file, start }) => ({ file, start, code, message }));
  const declared = mentions.filter(({ declares, means }) => declares && means.some((id) => declarations.has(id)));
  const isMethod = kind === "method";
  const sole = await soleCalls(checker, state, mentions, declarations);
  const computed = isMethod ? await computedCalls(checker, state, name, declarations) : [];
  const bound = state.layout.angular
    ? await (await import("../../angular/bound-names.ts")).boundNames(checker, state, name, declarations)
    : [];
  return [
    ...inTests,
    ...bound,
    ...at(
      sole.filter(({ file, start }) => !inTests.some((one) => one.file === file && one.start === start)),
      "untyped-use",
      `This calls "${name}" on a value without a type, and nothing else declares it. Change it in the same batch.`,
    ),
    ...at(
      computed.filter(({ isListed }) => !isListed),
      "untyped-use",
      `This call works out the name of a method, which may be "${name}".`,
    ),
    ...at(
      isMethod && calledByName.test(name) ? declared.slice(0, 1) : [],
      "called-by-framework",
      `The runtime calls a member named "${name}" on its own, and would no longer find it.`,
    ),
  ];
}

/**
 * A test that reads a member without a type, as from a response, would fail. It means this one where there is no
 * namesake, or where the other keys of its object are all members of the same type.
 */
function testHazards(
  name: string,
  mentions: readonly Mention[],
  declarations: ReadonlySet<DeclarationId>,
  isSibling: (key: string) => boolean,
): Hazard[] {
  const others = mentions.filter(({ key, means }) => !(key ?? means).some((id) => declarations.has(id)));
  const hasNamesake = others.some(({ isUntyped, declares }) => !isUntyped && declares?.isMember);
  const isMeant = ({ otherKeys = [] }: Mention): boolean =>
    !hasNamesake || (otherKeys.length > 0 && otherKeys.every(isSibling));
  const message = `This test names "${name}" on a value without a type, which is likely to have this member. Change it in the same batch.`;
  return others
    .filter((mention) => mention.isUntyped && hasTestName(mention.file) && isMeant(mention))
    .map(({ file, start }) => ({ file, start, code: "untyped-use", message }));
}
