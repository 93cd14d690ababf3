import { Warehouse } from "@depot/stock";
import { expect, it } from "vitest";
import { createApp } from "./app.js";

it("ships an order", async () => {
  const warehouse = new Warehouse();
  warehouse.receive({ sku: "A1", quantity: 5 });
  const body = JSON.stringify({ sku: "a1", quantity: 2 });
  const response = await createApp(warehouse).request("/orders", { method: "POST", body });
  expect(await response.json()).toEqual({ shipped: 2 });
});
