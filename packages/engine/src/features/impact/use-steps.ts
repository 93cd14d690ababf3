import type { Index } from "@rie/indexer";
import type { Reference, SymbolFact } from "@rie/model";
import { callsAtLoad } from "../calls/calls.ts";
import { holderOf } from "../symbols/hierarchy.ts";
import type { Hit, Step } from "./hit.ts";

/** What one use of a changed symbol passes on: to the symbol around it, and to the file if it runs at load. */
export function stepsOfUse(index: Index, use: Reference, effect: Hit["effect"], certain: boolean): Step[] {
  const { file, line, kind, detail } = use;
  const step = (symbol: SymbolFact | undefined, effect: Hit["effect"]): Step => ({
    code: { file, symbol },
    effect,
    certain,
    line,
  });
  if (kind === "import" || kind === "export") return effect === "shape" ? [step(undefined, "named")] : [];
  const isTypeUse = kind === "type" || kind === "implements" || detail === "key";
  if (isTypeUse && effect !== "shape") return [];
  const holder = holderOf(index, use);
  if (!holder) return [step(undefined, isTypeUse ? "named" : "behaviour")];
  const takesShape =
    holder.kind === "interface" || holder.kind === "type" || kind === "extends" || kind === "implements";
  const own = step(holder, effect === "shape" && takesShape ? "shape" : "behaviour");
  return callsAtLoad(index, use) ? [own, step(undefined, "behaviour")] : [own];
}
