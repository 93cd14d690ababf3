const specifier =
  /(?<![\w$.])(?:from|import|(?:import|require)\s*\(|reference\s+path\s*=)\s*(?:\/\*[\s\S]*?\*\/\s*|\/\/.*\s+)*["'`]([^"'`\r\n]+)["'`]/g;

/** Every specifier of a source that is not parsed, and some strings that only look like one. */
export function specifiersIn(text: string): string[] {
  // No specifier of a source ends in a space, or has a part that is computed. The quotes of SQL and of prose often do.
  return Array.from(text.matchAll(specifier), ([, found = ""]) => found).filter(
    (one) => !/^[\s$,)]|\s$|\$\{/.test(one) || /^\$\w/.test(one),
  );
}
