import { isRefusal } from "@rie/model";
import * as z from "zod";
import { defineEdit, name } from "./define-edit.ts";

const parameter = z.union([z.strictObject({ keep: name }), z.strictObject({ add: name, value: name.optional() })], {
  error: 'Give { "keep": name } or { "add": declaration, "value": argument }',
});

export const changeSignature = defineEdit({
  op: "change_signature",
  input: {
    symbol: name,
    parameters: z.array(parameter).describe("the new list, each { keep } or { add, value }"),
  },
  example: `rie edit change_signature Log.write --parameters '[{"keep":"text"},{"add":"tag?: string"}]'`,
  isRefactoring: true,
  async plan({ symbol: target, parameters }, batch) {
    const symbol = await batch.findSymbol(target);
    if (isRefusal(symbol)) return symbol;
    const plan = await (await batch.refactorOf(symbol.file)).changeSignature(batch.copy, symbol, parameters);
    if (isRefusal(plan) || !plan.movesArguments || symbol.parent !== undefined) return plan;
    const outside = (await import("../plan/outside-callers.ts")).outsideCallers(batch, symbol);
    return { ...plan, hazards: [...(plan.hazards ?? []), ...outside] };
  },
});
