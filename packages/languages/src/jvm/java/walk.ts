import type { Expression } from "../../syntax/expression.ts";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";
import type { Read, Reading } from "../syntax/readings.ts";

export interface Walk {
  readonly file: FileBuilder;
  readonly read: Read;
  /** What a `return` expects. */
  result: Expression | undefined;
  /** The variables that each `instanceof` binds where it holds. */
  readonly matched: Map<Node, readonly Declaration[]>;
}

export type Readings = Record<string, Reading<Walk>>;

export function declareLocal({ file }: Walk, name: Node | undefined, type?: Expression, value?: Expression): void {
  if (name) file.declare(name, "variable", { from: name.end, space: "value", ...(type ? { type } : { value }) });
}

export function returning<T>(walk: Walk, result: Expression | undefined, read: () => T): T {
  const outer = walk.result;
  walk.result = result;
  const value = read();
  walk.result = outer;
  return value;
}
