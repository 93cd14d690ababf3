import type { Product } from "../catalog/index.ts";

const key = "cart";

export function saveItems(items: readonly Product[]): void {
  sessionStorage.setItem(key, JSON.stringify(items));
}

export function loadItems(): Product[] {
  return JSON.parse(sessionStorage.getItem(key) ?? "[]");
}

export function clearSaved(): void {
  sessionStorage.removeItem(key);
}
