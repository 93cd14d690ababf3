import {
  changesOfRewrites,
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
import { movesArguments, newListOf } from "./new-list.ts";

/** Gives a function another list of parameters, in every declaration that stands for it and in every call. */
export async function changeSignature(
  service: LanguageService,
  copy: WorkingCopy,
  symbol: SymbolFact,
  parameters: readonly ParameterChange[],
): Promise<SignatureEdit | Refusal> {
  const state = await service.stateWith(copy.unsaved());
  const family = await familyOf(service, copy, state, symbol);
  if (isRefusal(family)) return family;
  const list = await newListOf(service, symbol, family.own, parameters);
  if (isRefusal(list)) return list;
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
  const dropped = calls.flatMap(({ file, dropped }) => dropped.map((span) => ({ ...span, file })));
  hazards.push(...(await bodyHazards(service, state, family.signatures, list, dropped)));
  const changes = changesOfRewrites(copy, rewrites);
  if (isRefusal(changes)) return changes;
  const doubts = family.doubts.map((doubt) => placeOf(copy, doubt));
  const warning = `"${symbol.name}" was left as it is where no type says whose member it is: ${listed(doubts)}.`;
  return { changes, hazards, movesArguments: movesArguments(list), warnings: doubts.length > 0 ? [warning] : [] };
}
