import type { Product } from "../catalog/index.ts";
import { discounted } from "../lib/money.ts";

export class Cart {
  readonly items: readonly Product[];

  constructor(items: readonly Product[] = []) {
    this.items = items;
  }

  plus(product: Product): Cart {
    return new Cart([...this.items, product]);
  }

  count(): number {
    return this.items.length;
  }

  total(): number {
    return this.items.reduce((sum, { cents, discount }) => sum + discounted(cents, discount), 0);
  }
}
