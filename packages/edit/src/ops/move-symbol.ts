import { defineEdit, name } from "./define-edit.ts";

export const moveSymbol = defineEdit({
  op: "move_symbol",
  input: { symbol: name, to: name },
  command: { name: "move-symbol", description: "Moves a declaration to another file and mends every import of it." },
  example: "rie move-symbol src/util.ts#gross src/money.ts",
  isRefactoring: true,
  relocation: ({ symbol, to }) => ({ symbol, to }),
  async plan(edit, batch) {
    // Declarations that use each other can only go together.
    const following = batch.following as readonly (typeof edit)[];
    const end = following.findIndex(({ op, to }) => op !== edit.op || to !== edit.to);
    const targets = [edit, ...following.slice(0, end < 0 ? undefined : end)].map(({ symbol }) => symbol);
    return (await import("../plan/symbol-moves.ts")).planSymbolMoves(batch, targets, edit.to);
  },
});
