const specifier =
  /\b(?:from|import|require|path\s*=)\s*(?:\(\s*)?(?:\/\*[\s\S]*?\*\/\s*|\/\/.*\s+)*["'`]([^"'`\r\n]+)["'`]/g;

/** Every specifier of a source that is not parsed, and some strings in comments that are none. */
export function specifiersIn(text: string): string[] {
  return Array.from(text.matchAll(specifier), ([, found = ""]) => found);
}
