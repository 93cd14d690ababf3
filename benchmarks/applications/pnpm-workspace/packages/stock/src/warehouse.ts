import type { Order } from "@depot/schema";

export interface Receipt {
  shipped: number;
  missing?: number;
}

export class Warehouse {
  readonly #counts = new Map<string, number>();

  receive({ sku, quantity }: Order): void {
    this.#counts.set(sku, this.available(sku) + quantity);
  }

  available(sku: string): number {
    return this.#counts.get(sku) ?? 0;
  }

  ship({ sku, quantity }: Order): Receipt {
    const shipped = Math.min(quantity, this.available(sku));
    this.#counts.set(sku, this.available(sku) - shipped);
    return shipped < quantity ? { shipped, missing: quantity - shipped } : { shipped };
  }
}
