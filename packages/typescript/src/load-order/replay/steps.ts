import type { LoadUse } from "../lowering/code.ts";
import type { Moment } from "./values.ts";

/** What a file does while it loads, as far as the order of files bears on it. */
export type Step = { readonly kind: "load"; readonly file: string } | { readonly kind: "await" } | Read;

/** A place in a file, by offset. */
export interface Site {
  readonly file: string;
  readonly at: number;
}

export interface Read extends Site {
  readonly kind: "read";
  readonly name: string;
  /** In the order in which they would fail. */
  readonly needs: readonly Need[];
  readonly use: LoadUse;
  /** Whether it depends on a test whose outcome is not known. */
  readonly conditional: boolean;
  /** The calls that lead to it, from the loading file's own code. */
  readonly calls: readonly Site[];
}

/** A moment that must have passed. */
export interface Need {
  readonly moment: Moment;
  /** Whether a read before it throws, and does not just give `undefined`. */
  readonly throws: boolean;
  /** Set when the value comes by a copy, made as this moment's `require` returned. The copy is never brought up to date. */
  readonly copiedAt?: Moment;
}
