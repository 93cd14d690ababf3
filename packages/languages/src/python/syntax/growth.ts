import { headOf, operation } from "../../syntax/expression.ts";
import type { Walk } from "./walk.ts";

const adders = new Set(["append", "extend", "insert", "add", "update", "appendleft"]);

/**
 * Without an annotation, a container's first elements speak for all only while nothing can add others: when it is a
 * local, and no namesake in the file is added to.
 */
export function markGrowth({ file, stores }: Walk): void {
  const grown = new Set(stores);
  for (const use of file.uses) if (use.kind === "member" && adders.has(use.name)) grown.add(headOf(use.of)?.name ?? "");
  for (const declaration of file.declarations) {
    const { name, value, span, type } = declaration;
    const isShared = span !== undefined || declaration.kind === "property";
    const mayHold = value?.kind === "operation" || value?.kind === "call" || value?.kind === "either";
    if (!type && mayHold && (isShared || grown.has(name))) declaration.value = operation("grown", value);
  }
}
