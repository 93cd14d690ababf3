import { isRefusal, type Refusal, type SymbolFact } from "@rie/model";
import type { Batch } from "../plan/batch.ts";
import { defineEdit, name } from "./define-edit.ts";

export const rename = defineEdit({
  op: "rename",
  input: { symbol: name, name },
  command: { name: "rename", description: "Renames a symbol and every use of it, if that adds no error." },
  example: "rie rename Loader.load fetch --dry-run",
  isRefactoring: true,
  listsDoubts: true,
  relocation: ({ symbol, name }) => ({ symbol, name }),
  async plan({ symbol: target, name }, batch) {
    const found = await batch.findSymbol(target);
    const symbol = isRefusal(found) && !found.candidates ? await renamedAlready(batch, target, name, found) : found;
    if (isRefusal(symbol)) return symbol;
    const inLinks =
      symbol.parent === undefined ? (await import("../plan/linked-names.ts")).renameInLinks(batch, symbol, name) : [];
    const plan = await (await batch.refactorOf(symbol.file)).rename(batch.copy.with(inLinks), symbol, name);
    return isRefusal(plan) ? plan : { ...plan, changes: [...inLinks, ...plan.changes] };
  },
});

/** An earlier rename may have taken this member along. */
async function renamedAlready(
  batch: Batch,
  target: string,
  name: string,
  miss: Refusal,
): Promise<SymbolFact | Refusal> {
  if (isRefusal(await batch.onDisk().findSymbol(target))) return miss;
  const renamed = await batch.findSymbol(target.replace(/[^.#]+$/, () => name));
  return isRefusal(renamed) || renamed.parent === undefined ? miss : renamed;
}
