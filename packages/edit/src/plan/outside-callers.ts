import { type Hazard, isRefusal, type SymbolFact, signatureHazard } from "@rie/model";
import { sureMatch } from "../verdict/wiring/lost-entries.ts";
import type { Batch } from "./batch.ts";
import { linksNaming } from "./linked-names.ts";

/** Where a config names a top-level function, or a framework asks its file for it. Those calls cannot be changed. */
export function outsideCallers(batch: Batch, symbol: SymbolFact): Hazard[] {
  const { index, copy } = batch;
  const names = sureMatch(index, symbol.file)?.place.names;
  const isAsked = symbol.exportedAs.some((name) => names?.test(name));
  return [...linksNaming(batch, symbol), ...(isAsked ? [{ from: symbol.file, line: symbol.line }] : [])].flatMap(
    ({ from, line }) =>
      isRefusal(copy.open(from)) ? [] : signatureHazard("called-by-framework", from, copy.lines(from).startOf(line)),
  );
}
