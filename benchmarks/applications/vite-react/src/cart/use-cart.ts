import { useState } from "react";
import type { Product } from "../catalog/index.ts";
import { Cart } from "./cart.ts";
import { loadItems, saveItems } from "./storage.ts";

export function useCart() {
  const [cart, setCart] = useState(() => new Cart(loadItems()));
  const add = (product: Product) => {
    const next = cart.plus(product);
    saveItems(next.items);
    setCart(next);
  };
  return { cart, add };
}
