import ts from "@typescript/typescript6";
import { seededOrder } from "../measure/seeded.ts";
import { isBlockFunction, parse, withFirstStatement } from "../tools/sources.ts";
import type { BodyEdit } from "../warm/body-edit.ts";

/** An edit that makes it throw, for each top-level function and method of some files, in seeded order. */
export function throwingEdits(root: string, files: readonly string[]): BodyEdit[] {
  const edits = new Map<string, BodyEdit>();
  for (const file of files) {
    for (const statement of parse(root, file).statements) {
      const owner = ts.isClassDeclaration(statement) ? statement : undefined;
      for (const fn of [...(owner?.members ?? [statement])].filter(isBlockFunction)) {
        const symbol = `${file}#${owner ? `${owner.name?.text}.` : ""}${fn.name?.getText()}`;
        edits.set(symbol, { file, symbol, edited: withFirstStatement(fn, 'throw new Error("Made to throw.");') });
      }
    }
  }
  return seededOrder([...edits.keys()], "tests").map((symbol) => edits.get(symbol) as BodyEdit);
}
