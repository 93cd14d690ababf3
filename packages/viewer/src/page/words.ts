export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function series(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}
