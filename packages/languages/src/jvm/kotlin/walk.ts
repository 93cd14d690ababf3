import type { Expression } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Declaration, Range } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";
import type { Read, Reading } from "../syntax/readings.ts";

export interface Walk {
  readonly file: FileBuilder;
  readonly read: Read;
  /** The types that tests such as `a is B` have given, by the text of what was tested. */
  casts: ReadonlyMap<string, Cast>;
  /** What a `return` expects. */
  result: Expression | undefined;
  /** In a class's body: the scope of its initialisers, which holds the constructor's parameters. */
  initialisers: number | undefined;
  /** The name of the function that is being given a lambda, which `this@name` means. */
  label: string;
}

interface Cast {
  readonly type: Expression;
  /** An assignment ends it, also for the code after the assignment's own block. */
  holds: boolean;
}

export type Readings = Record<string, Reading<Walk>>;

/** Reads with some of the state changed. What tests tell on the way is forgotten too. */
export function having<T>(walk: Walk, state: Partial<Omit<Walk, "file" | "read">>, read: () => T): T {
  const { casts, result, initialisers, label } = walk;
  Object.assign(walk, state);
  const value = read();
  Object.assign(walk, { casts, result, initialisers, label });
  return value;
}

export function inBlock<T>(walk: Walk, read: () => T): T {
  return having(walk, {}, () => walk.file.inScope("block", undefined, read));
}

/** A name without its backticks. */
export function nameIn({ text }: FileBuilder, { start, end }: Range): Range {
  return text[start] === "`" ? { start: start + 1, end: end - 1 } : { start, end };
}

export function declareLocal(walk: Walk, name: Range, details: Partial<Declaration>): void {
  const local = walk.file.declare(nameIn(walk.file, name), "variable", { space: "value", ...details });
  if (walk.casts.size > 0) walk.casts = new Map([...walk.casts].filter(([text]) => !isPartOf(text, local.name)));
}

/** Drops what tests told of a name that is assigned, and of its properties. */
export function forget({ casts }: Walk, name: string): void {
  for (const [text, cast] of casts) if (isPartOf(text, name)) cast.holds = false;
}

function isPartOf(path: string, name: string): boolean {
  return `${path}.`.startsWith(`${name}.`);
}

export function isType({ type }: Node): boolean {
  return type.endsWith("_type");
}
