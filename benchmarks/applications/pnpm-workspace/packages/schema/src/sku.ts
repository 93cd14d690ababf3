export function normalSku(sku: string): string {
  return sku.trim().toUpperCase();
}

export function aisleOf(sku: string): string {
  return normalSku(sku).charAt(0);
}
