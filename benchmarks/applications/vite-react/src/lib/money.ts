export function formatPrice(cents: number): string {
  return `$${(cents / 100).toFixed(2)}`;
}

export function discounted(cents: number, percent = 0): number {
  return Math.round(cents * (1 - percent / 100));
}

export function parsePrice(text: string): number {
  return Math.round(Number(text.replace("$", "")) * 100);
}
