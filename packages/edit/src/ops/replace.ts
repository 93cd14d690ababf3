import { isRefusal, wordAt } from "@rie/model";
import { declaration, defineEdit, name } from "./define-edit.ts";

export const replace = defineEdit({
  op: "replace",
  input: { symbol: name, code: declaration },
  example: "rie edit replace src/db.ts#connect --from new-connect.ts",
  async plan({ symbol: target, code }, batch) {
    // Code that names the symbol shows that all of it is meant.
    const symbol = await batch.findSymbol(
      target,
      ({ spans, name }, line) => spans.some(([first]) => first === line) || wordAt(code, name) !== undefined,
    );
    if (isRefusal(symbol)) return (await import("../plan/test-edits.ts")).editTest(batch, target, symbol, { code });
    return (await import("../plan/symbol-edits.ts")).replaceSymbol(batch, symbol, code);
  },
});
