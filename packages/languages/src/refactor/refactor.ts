import { type Moves, type Refactor, some, type WorkingCopy } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { linesOf } from "../languages.ts";
import { parseFile } from "../syntax/parse-file.ts";
import { symbolsOf } from "../syntax/symbols.ts";
import { declarationsOf, removable, verbatimRanges } from "./declarations.ts";
import { rename } from "./rename.ts";
import { rulesOf } from "./rules.ts";
import { staleImport } from "./stale-import.ts";

export function refactorOf(index: TreeSitterIndex): Refactor {
  return {
    symbolsIn: async (file, text) => symbolsOf((await parseFile(file, text)).outline, linesOf(file, text)),
    declarationsOf,
    removable,
    verbatimRanges,
    leftoverIn: (file) => staleImport(file),
    formatOf: async (file) => (await rulesOf(file)).format,
    rename: (copy, symbol, name) => rename(index, copy, symbol, name),
    changeSignature: async (copy, symbol, parameters) =>
      (await rulesOf(symbol.file)).changeSignature?.(index, copy, symbol, parameters) ?? {
        refused: "RIE does not change signatures in this language. Use replace, and replace_text for the calls.",
      },
    moveFiles: (copy, moves) => moveFiles(index, copy, moves),
  };
}

/** It rewrites no import, so it moves a file only where none needs that, or the batch has seen to them. */
async function moveFiles(
  { graph }: TreeSitterIndex,
  copy: WorkingCopy,
  moves: Moves,
): ReturnType<Refactor["moveFiles"]> {
  const changed = new Set(copy.unsaved().keys());
  const warnings: string[] = [];
  for (const [file, to] of moves) {
    if (!(await rulesOf(file)).movesFreely?.(file, to)) {
      const users = [...new Set(graph.importersOf(file).map(({ from }) => from))].filter((user) => !changed.has(user));
      const refused = `RIE does not rewrite imports in this language, and ${file} is used by ${some(users, 5)}. Change those earlier in the batch.`;
      if (users.length > 0) return { refused, file };
      warnings.push(`${to}: its own imports and its package line were not changed for its new place.`);
    }
    changed.add(file);
  }
  return { changes: [...moves].map(([file, to]) => ({ kind: "move", file, to })), warnings };
}
