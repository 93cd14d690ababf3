import type { Refactor } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { linesOf } from "../languages.ts";
import { parseFile } from "../syntax/parse-file.ts";
import { symbolsOf } from "../syntax/symbols.ts";
import { declarationsOf, removable, verbatimRanges } from "./declarations.ts";
import { moveFiles } from "./move/move-files.ts";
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
    moveFiles: (copy, moves, folders) => moveFiles(index, copy, moves, folders),
    async moveSymbols(copy, move) {
      const { file = "" } = move.symbols[0] ?? {};
      const mover = await (await rulesOf(file)).symbolMover?.();
      const refused = `RIE moves no symbols in the language of ${file}. Use delete and write_file.`;
      return mover?.moveSymbols(index, copy, move) ?? { refused };
    },
    async followSymbols(copy, rehoming) {
      const mover = await (await rulesOf(rehoming.from)).symbolMover?.();
      return mover?.followSymbols(index, copy, rehoming) ?? [];
    },
  };
}
