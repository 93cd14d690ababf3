import { isRefusal, type Side } from "@rie/model";
import { declaration, defineEdit, name } from "./define-edit.ts";

export const insertBefore = insert("before");
export const insertAfter = { ...insert("after"), example: "rie edit insert_after Loader.load < method.txt" };

function insert<const S extends Side>(side: S) {
  return defineEdit({
    op: `insert_${side}`,
    input: { symbol: name, code: declaration },
    async plan({ symbol: target, code }: { symbol: string; code: string }, batch) {
      const symbol = await batch.findSymbol(target, ({ spans }, line) =>
        spans.some(([first, last]) => line === first || (line === last && side === "after")),
      );
      if (isRefusal(symbol))
        return (await import("../plan/test-edits.ts")).editTest(batch, target, symbol, { side, code });
      return (await import("../plan/symbol-edits.ts")).insertBeside(batch, symbol, code, side);
    },
  });
}
