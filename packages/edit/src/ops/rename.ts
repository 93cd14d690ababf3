import { isRefusal, type NamedSymbol, type Refusal, type SymbolFact } from "@rie/model";
import type { Batch } from "../plan/batch.ts";
import { defineEdit, name } from "./define-edit.ts";

export const rename = defineEdit({
  op: "rename",
  input: { symbol: name, name, old: name.optional().describe("Any name on the line, such as a local or an alias") },
  command: { name: "rename", description: "Renames a symbol and every use of it, if that adds no error." },
  example: "rie rename Loader.load fetch --dry-run",
  isRefactoring: true,
  listsDoubts: true,
  relocation: ({ symbol, name, old }) => (old === undefined ? { symbol, name } : undefined),
  async plan({ symbol: target, name, old }, batch) {
    const found = await (old === undefined
      ? symbolOf(batch, target, name)
      : (await import("../plan/find-name.ts")).findName(batch, target, old));
    if (isRefusal(found)) return found;
    const { symbol } = found;
    const isLinked = symbol.parent === undefined && found.changes.length === 0;
    const first = isLinked
      ? (await import("../plan/linked-names.ts")).renameInLinks(batch, symbol, name)
      : found.changes;
    const plan = await (await batch.refactorOf(symbol.file)).rename(batch.copy.with(first), symbol, name);
    return isRefusal(plan) ? plan : { ...plan, changes: [...first, ...plan.changes] };
  },
});

async function symbolOf(batch: Batch, target: string, name: string): Promise<NamedSymbol | Refusal> {
  const found = await batch.findSymbol(target);
  const symbol = isRefusal(found) && !found.candidates ? await renamedAlready(batch, target, name, found) : found;
  return isRefusal(symbol) ? symbol : { symbol, changes: [] };
}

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
