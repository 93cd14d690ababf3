/** A line and a symbol that it uses, as one comparable and printable value. */
export function link({ file, line }: { readonly file: string; readonly line: number }, symbol: string): string {
  return `${file}:${line} → ${symbol}`;
}
