import { headOf, type Use } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";

/** A line that tells a linter or a checker that a name comes from elsewhere. */
const excusedLine =
  /^[^#\n]*#.*\b(?:F821|name-defined|unresolved-reference|undefined-variable|reportUndefinedVariable)\b/gm;

/** Marks the uses that a file itself shows to be more than their declarations say. */
export function markUnsureUses({ uses, text }: FileBuilder): void {
  const pathOf = (use: Use): string => (use.kind === "member" ? `${headOf(use.of)?.name}.${use.name}` : use.name);
  // `client.send = Mock()` replaces a method, and `module.name = 1` adds a name. A class's own writes are declarations.
  const written = uses.filter((use) => use.kind === "member" && use.role === "write");
  const assigned = new Set(written.map(pathOf).filter((path) => !path.startsWith("self.")));
  const excused = [...text.matchAll(excusedLine)];
  const isExcused = ({ at }: Use): boolean =>
    excused.some(({ 0: line, index }) => index <= at && at < index + line.length);
  for (const use of uses) if (use.kind === "member" ? assigned.has(pathOf(use)) : isExcused(use)) use.isUnsure = true;
}
