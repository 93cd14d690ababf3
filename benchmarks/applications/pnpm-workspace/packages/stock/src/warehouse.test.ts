import { expect, it } from "vitest";
import { Warehouse } from "./warehouse.js";

it("ships what it has", () => {
  const warehouse = new Warehouse();
  warehouse.receive({ sku: "A1", quantity: 2 });
  expect(warehouse.ship({ sku: "A1", quantity: 3 }).missing).toBe(1);
});
