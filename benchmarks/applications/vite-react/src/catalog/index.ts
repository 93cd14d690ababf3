import type { Product } from "./product.ts";

export type { Product };

const shelves = import.meta.glob<() => Product[]>("./shelves/*.ts", { eager: true, import: "stock" });

export function allProducts(): Product[] {
  return Object.values(shelves).flatMap((stock) => stock());
}
