import { isRefusal } from "@rie/model";
import { defineEdit, name } from "./define-edit.ts";

export const deleteSymbol = defineEdit({
  op: "delete",
  input: { symbol: name },
  deletes: true,
  async plan({ symbol: target }, batch) {
    const symbol = await batch.findSymbol(target, ({ spans }, line) => spans.some(([first]) => first === line));
    if (isRefusal(symbol)) return (await import("../plan/test-edits.ts")).editTest(batch, target, symbol, "delete");
    return (await import("../plan/symbol-edits.ts")).removeSymbol(batch, symbol);
  },
});
