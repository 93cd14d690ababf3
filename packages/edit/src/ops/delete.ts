import { isRefusal } from "@rie/model";
import { defineEdit, name } from "./define-edit.ts";

export const deleteSymbol = defineEdit({
  op: "delete",
  input: { symbol: name },
  deletes: true,
  async plan({ symbol: target }, batch) {
    const symbol = await batch.findSymbol(target, ({ spans }, line) => spans.some(([first]) => first === line));
    return isRefusal(symbol) ? symbol : (await import("../plan/symbol-edits.ts")).removeSymbol(batch, symbol);
  },
});
