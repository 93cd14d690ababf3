/** A pattern for any of some texts. */
export function anyOf(texts: readonly string[]): string {
  return `(?:${texts.map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|")})`;
}

/** A pattern for any of some names, as a whole word. */
export function wordPattern(names: readonly string[]): string {
  return String.raw`(?<![\w$])${anyOf(names)}(?![\w$])`;
}
