import { parseOrder } from "@depot/schema";
import type { Warehouse } from "@depot/stock";
import { Hono } from "hono";

export function orderRoutes(warehouse: Warehouse): Hono {
  return new Hono().post("/", async (context) => {
    const order = parseOrder(await context.req.json());
    return order ? context.json(warehouse.ship(order)) : context.text("Bad order", 400);
  });
}
