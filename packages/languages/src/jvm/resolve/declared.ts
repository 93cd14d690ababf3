import type { Declared, Unit } from "../../resolve/unit.ts";
import type { Value } from "../../resolve/value.ts";
import type { Use } from "../../syntax/expression.ts";

/** A mark is a modifier, an annotation as `@Name`, or what the reader noted, such as `extension`. */
export function has({ marks }: Declared, mark: string): boolean {
  return marks?.includes(mark) ?? false;
}

export function isExtension(value: Value): boolean {
  return value.kind === "declared" && has(value.declaration, "extension");
}

/** As in `A::b`. */
export function isReference({ space, role }: Use): boolean {
  return space === "call" && role !== "call";
}

export function isJava({ file }: Unit): boolean {
  return file.endsWith(".java");
}

export function packageOf({ facts }: Unit): string {
  return facts.package?.[0] ?? "";
}

/** Whether a file can name a declaration. reach.ts tells more for a place in it, and `internal` counts as public. */
export function isAccessible(declaration: Declared, from: Unit): boolean {
  const { unit } = declaration;
  if (unit === from) return true;
  if (has(declaration, "private")) return false;
  return (
    !isJava(unit) || has(declaration, "public") || has(declaration, "protected") || packageOf(unit) === packageOf(from)
  );
}

export function companionOf({ unit, inner }: Declared): Declared | undefined {
  return unit.named(inner, "<companion>")[0];
}
