import { expect, it } from "vitest";
import { pickingRoute } from "./index.js";

it("visits each aisle once", () => {
  expect(pickingRoute(["b2", "a1", "b7"].map((sku) => ({ sku, quantity: 1 })))).toEqual(["A", "B"]);
});
