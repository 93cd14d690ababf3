import { backendOf } from "@rie/indexer";
import { isRefusal, type NamedSymbol, type Refusal } from "@rie/model";
import type { Batch } from "./batch.ts";

/** What a name means on a line, as in `path:line` or `path:line:column`, or inside a symbol. */
export async function findName(batch: Batch, target: string, name: string): Promise<NamedSymbol | Refusal> {
  const [, path = "", line, column] = /^([^#]+?):(\d+)(?::(\d+))?$/.exec(target) ?? [];
  const around = backendOf(path) ? undefined : await batch.findSymbol(target);
  if (isRefusal(around)) return around;
  if (around?.name === name) return { symbol: around, changes: [] };
  const file = around?.file ?? batch.copy.existing(path);
  if (isRefusal(file)) return file;
  const refactor = await batch.refactorOf(file);
  const lines = around?.spans ?? [[Number(line), Number(line)] as const];
  if (refactor.nameAt)
    return refactor.nameAt(batch.copy, { file, name, lines, column: column ? Number(column) : undefined });
  const [symbol, other] = (await refactor.symbolsIn(file, batch.copy.text(file) ?? "")).filter(
    (one) => one.name === name && lines.some(([first, last]) => first <= one.line && one.line <= last),
  );
  if (symbol && !other) return { symbol, changes: [] };
  return {
    refused: `${target} declares no single symbol "${name}", and in this language locals are not renamed. Name a symbol, or use replace_text.`,
  };
}
