import { type Index, traitsOf } from "@rie/indexer";
import type { SymbolFact } from "@rie/model";

/** Whether a runner finds tests in a file: a test file, or a source with tests beside its code. */
export function holdsTests(index: Index, file: string): boolean {
  const marker = traitsOf(file).inlineTests?.marker;
  return index.hasRole(file, "test") || marker?.test(index.store.files.text(file) ?? "") === true;
}

export function isInlineTest(index: Index, { file, kind, modifiers }: SymbolFact): boolean {
  return kind === "function" && modifiers.includes("test") && !index.hasRole(file, "test");
}
