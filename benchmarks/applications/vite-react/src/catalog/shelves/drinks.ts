import type { Product } from "../product.ts";

export function stock(): Product[] {
  return [{ id: "tea", title: "Tea", cents: 500, discount: 10 }];
}
