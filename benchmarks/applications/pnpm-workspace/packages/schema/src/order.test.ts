import { expect, it } from "vitest";
import { parseOrder } from "./order.js";

it("takes whole quantities only", () => {
  expect(parseOrder({ sku: " a1", quantity: 2 })).toEqual({ sku: "A1", quantity: 2 });
  expect(parseOrder({ sku: "a1", quantity: 0.5 })).toBeUndefined();
});
