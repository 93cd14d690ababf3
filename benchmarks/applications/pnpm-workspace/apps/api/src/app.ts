import type { Warehouse } from "@depot/stock";
import { Hono } from "hono";
import { orderRoutes } from "#routes/orders";

export function createApp(warehouse: Warehouse): Hono {
  return new Hono().route("/orders", orderRoutes(warehouse));
}
