import { unknown, type Value } from "./value.ts";

/** A name's value, which is worked out once, when it is first needed. */
export type Cell = () => Promise<Value>;

export class Scope {
  readonly file: string;
  readonly parent: Scope | undefined;
  /** One run of a function, or of a file's top level. */
  readonly frame: Frame;
  readonly cells = new Map<string, Cell>();
  readonly wildcards: Cell[] = [];

  constructor(file: string, parent?: Scope, frame = parent?.frame ?? newFrame()) {
    this.file = file;
    this.parent = parent;
    this.frame = frame;
  }

  holderOf(name: string): Scope | undefined {
    return this.cells.has(name) ? this : this.parent?.holderOf(name);
  }

  set(name: string, value: Value): void {
    this.cells.set(name, async () => value);
  }
}

export interface Frame {
  /** The top level of a file that no router can reach. Its statements are skipped, and its definitions wait. */
  readonly isLazy: boolean;
  readonly returns: Value[];
  /** How many branches lie around the current statement. */
  branches: number;
}

export function newFrame(isLazy = false): Frame {
  return { isLazy, returns: [], branches: 0 };
}

/** A value that needs itself is unknown. */
export function lazily(work: () => Promise<Value>): Cell {
  let value: Value | undefined;
  return async () => {
    if (value) return value;
    value = unknown;
    value = await work();
    return value;
  };
}
