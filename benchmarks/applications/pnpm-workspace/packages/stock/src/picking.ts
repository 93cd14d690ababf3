import type { Order } from "@depot/schema";
import { aisleOf } from "@depot/schema/sku";

export function pickingRoute(orders: Order[]): string[] {
  return [...new Set(orders.map(({ sku }) => aisleOf(sku)))].sort();
}

export function totalQuantity(orders: Order[]): number {
  return orders.reduce((sum, { quantity }) => sum + quantity, 0);
}
