import type { OutlineImport } from "@rie/model";

const patterns = [
  /^(?:import|export|\})[^"'`]*\bfrom\s*["']([^"']+)["']/,
  /^(?:import(?:\s+[\w.]+)?|@import|@use|require(?:_relative|_once)?|include(?:_once)?)\s+["']([^"']+)["']/,
  /\b(?:require|import)\(\s*["']([^"']+)["']\s*\)/,
  /^from\s+([\w.]+)\s+import\b/,
  /^import\s+(?:static\s+)?(\w+(?:\.(?:\w+|\*))*)(?:\s+as\s+\w+)?\s*(?:;|$|,\s*[\w.])/,
  /^(?:pub(?:\([^)]*\))?\s+)?use\s+(\w+(?:(?:::|\\)\w+)*)/,
  /^using\s+(?:static\s+)?([\w.]+);/,
  /^#\s*(?:include|import)\s*[<"]([^>"]+)/,
];

export function importsIn(lines: readonly string[]): OutlineImport[] {
  const imports: OutlineImport[] = [];
  let inGroup = false;
  for (const [position, written] of lines.entries()) {
    const text = written.trim().slice(0, 1000);
    // Go lists its imports between parentheses.
    inGroup = inGroup ? text !== ")" : text === "import (";
    const specifier = (inGroup ? [/"([^"]+)"/] : patterns).map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (specifier) imports.push({ specifier, span: [position + 1, position + 1] });
  }
  return imports;
}
