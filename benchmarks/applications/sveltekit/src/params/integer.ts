export function match(value: string): boolean {
  return /^\d+$/.test(value);
}
