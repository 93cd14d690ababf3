export function formatWeight(grams: number): string {
  return grams >= 1000 ? `${grams / 1000} kg` : `${Math.round(grams)} g`;
}
