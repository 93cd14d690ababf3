/** Spaces and comments. */
const gap = String.raw`\s*(?:(?:/\*(?:[^*]|\*(?!/))*\*/|//.*(?!.))\s*)*`;

const keyword = String.raw`from|import|(?:import(?:\.defer)?|require(?:\?\.)?)${gap}\(|reference\s+path\s*=`;
/** It only looks ahead, since what follows a "from" in a comment or a string may hold a real import. */
const specifier = new RegExp(
  String.raw`(?<![\w$]|(?<!\.\.)\.)(?:${keyword})(?=${gap}["'\x60]([^"'\x60\r\n]+)["'\x60])`,
  "g",
);

/** Every specifier of a source that is not parsed, and some strings that only look like one. */
export function specifiersIn(text: string): string[] {
  // No specifier of a source ends in a space, or has a part that is computed. The quotes of SQL and of prose often do.
  return Array.from(text.matchAll(specifier), ([, found = ""]) => found).filter(
    (one) => !/^[\s$,)]|\s$|\$\{/.test(one) || /^\$[\w/]/.test(one),
  );
}
