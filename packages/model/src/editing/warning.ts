import type { Edge } from "../import.ts";

/** Something that the compiler allows but the author may not want. It never blocks an edit. */
export interface Warning {
  readonly kind: "type_regression" | "new_cycle" | "boundary" | "shotgun" | "fragility" | "unchecked";
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** For uses that a change may have broken: each as `file:line`. */
  readonly places?: string[];
  /** For a new cycle: the loop, starting with the import that closes it. */
  readonly hops?: Edge[];
  /** For fragility: the connectivity of the files around the edit. */
  readonly before?: number;
  readonly after?: number;
}
