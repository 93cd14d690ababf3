import {
  changesOfRewrites,
  defaultNotes,
  type Hazard,
  isRefusal,
  listed,
  missingValue,
  type ParameterChange,
  type Refusal,
  type Rewrite,
  type SignatureEdit,
  type SymbolFact,
  signatureHazard,
  type WorkingCopy,
} from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { placeOf } from "../rename/warnings.ts";
import { bodyHazards } from "./body-hazards.ts";
import { callRewrite } from "./call-rewrite.ts";
import { declarationRewrites } from "./declaration-rewrites.ts";
import { effectsIn } from "./effects.ts";
import { familyOf } from "./family.ts";
import { listHazards } from "./list-hazards.ts";
import { movesArguments } from "./new-list.ts";

/** Gives a function another list of parameters, in every declaration that stands for it and in every call. */
export async function changeSignature(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  parameters: readonly ParameterChange[],
): Promise<SignatureEdit | Refusal> {
  const state = await service.stateWith(copy.unsaved());
  const family = await familyOf(service, copy, state, symbol, parameters);
  if (isRefusal(family)) return family;
  const { list } = family;
  if (list.keepsTail && list.order.length === list.tail && list.order.every((one, at) => one === at))
    return { changes: [] };
  const unvalued = list.order.find((one) => typeof one !== "number" && !one.isOptional && one.value === undefined);
  const [firstCall] = family.calls.filter(({ isForwarded }) => !isForwarded);
  if (typeof unvalued === "object" && firstCall) return missingValue(unvalued.name, placeOf(copy, firstCall));

  const effectOf = effectsIn(state);
  const rewrites: (Rewrite & { readonly file: string })[] = [];
  const hazards: Hazard[] = [...family.hazards];
  const calls = family.calls.map((call) => ({ file: call.file, ...callRewrite(call, list, effectOf) }));
  const declarations = family.signatures.map(({ file, text, node }) => ({
    file,
    ...declarationRewrites(text, node, list),
  }));
  for (const { file, ...own } of [...calls, ...declarations]) {
    rewrites.push(...own.rewrites.map((rewrite) => ({ ...rewrite, file })));
    hazards.push(...own.hazards.map(([code, start]) => signatureHazard(code, file, start)));
  }
  for (const { file, node } of family.signatures)
    hazards.push(...listHazards(node, list, effectOf).map(([code, start]) => signatureHazard(code, file, start)));
  const changesCalls = calls.some((call) => call.rewrites.length > 0);
  const dropped = calls.flatMap(({ file, dropped }) => dropped.map((span) => ({ ...span, file })));
  hazards.push(...(await bodyHazards(service, state, family.signatures, list, dropped, changesCalls)));
  const changes = changesOfRewrites(copy, rewrites);
  if (isRefusal(changes)) return changes;
  const doubts = family.doubts.map((doubt) => placeOf(copy, doubt));
  const warning = `"${symbol.name}" was left as it is where no type says whose member it is: ${listed(doubts)}.`;
  const notes = defaultNotes(
    parameters,
    family.unchanged.map((place) => placeOf(copy, place)),
  );
  return {
    changes,
    hazards,
    notes,
    movesArguments: movesArguments(list),
    warnings: doubts.length > 0 ? [warning] : [],
  };
}
