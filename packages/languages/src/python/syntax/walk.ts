import type { Load } from "@rie/model";
import type { FileBuilder } from "../../syntax/file-builder.ts";
import type { Declaration } from "../../syntax/parsed-file.ts";
import type { Node } from "../../syntax/tree.ts";
import type { Narrowing } from "./narrowing.ts";

/** Where the reader is. A nested construct gets a changed copy. */
export interface Walk {
  readonly file: FileBuilder;
  readonly block: (walk: Walk, node: Node | undefined) => void;
  readonly load: Load;
  /** Whether an `except` takes the failure of an import. */
  readonly isGuarded?: boolean;
  /** The end of the branch, when the code may not run; and where the loops around it start. */
  readonly until: number | undefined;
  readonly loops: readonly number[] | undefined;
  /** The scope that an assignment binds in, and those of the names declared `global` or `nonlocal`. */
  readonly scope: number;
  readonly outer: Map<string, number>;
  /** The symbols that are declared already, as `scope name`. Binding one again is a write. */
  readonly symbols: Set<string>;
  /** The names of the containers that `+=` or an assignment to an index adds to. */
  readonly stores: Set<string>;
  readonly narrowings: readonly Narrowing[];
  /** In a method: the name of its first parameter, and its class. */
  readonly self: { readonly name: string; readonly type: Declaration } | undefined;
}

export function startWalk(file: FileBuilder, block: Walk["block"]): Walk {
  const place = { until: undefined, loops: undefined, scope: 0, self: undefined, narrowings: [] };
  return { file, block, load: "runtime", outer: new Map(), symbols: new Set(), stores: new Set(), ...place };
}

/** The walk for the scope that the builder has just entered. */
export function inside(walk: Walk): Walk {
  return { ...walk, until: undefined, loops: undefined, scope: walk.file.scope, outer: new Map(), narrowings: [] };
}

/** What every binding records, so that a use can tell which ones reach it. */
export function flowOf({ until, loops }: Walk, from: number): Pick<Declaration, "from" | "until" | "loops" | "merges"> {
  return { from, until, loops, merges: true };
}
