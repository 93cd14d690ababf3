import type { Read, Reading } from "../jvm/readings.ts";
import type { Expression } from "../parsed/expression.ts";
import type { FileBuilder } from "../parsed/file-builder.ts";

export interface Walk {
  readonly file: FileBuilder;
  readonly read: Read;
  /** What a `return` expects. */
  result: Expression | undefined;
}

export type Readings = Record<string, Reading<Walk>>;

export function returning<T>(walk: Walk, result: Expression | undefined, read: () => T): T {
  const outer = walk.result;
  walk.result = result;
  const value = read();
  walk.result = outer;
  return value;
}
