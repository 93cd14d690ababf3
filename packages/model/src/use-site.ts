import type { Diagnostic } from "./diagnostic.ts";

/** A use or an import, with what is known of its meaning in one state of the repository. */
export interface UseSite {
  readonly file: string;
  /** Where its name stands. */
  readonly at: number;
  readonly name: string;
  /** A `namesake` only has the name of something that the change has removed or altered. */
  readonly kind: "module" | "import" | "name" | "member" | "implementation" | "namesake";
  /** The module or the type that the name is taken from, as a message names it. */
  readonly from?: string | undefined;
  /** How it stands among the lost names, if not by its own. */
  readonly key?: string | undefined;
  readonly status: UseStatus;
  /** The imports that may bring any name. */
  readonly wildcards?: string | undefined;
}

export type UseStatus =
  // It means something of the repository, or something that is imported from a library.
  | "own"
  | "library"
  // It is taken to be a built-in, or inherited from a library.
  | "assumed"
  // It means nothing. With `misfit`, no declaration of the name takes its arguments.
  | "missing"
  | "misfit"
  // An import that looks like a library's. It is missing if it was the repository's own.
  | "foreign"
  // Nothing is found, but something unseen may provide it, such as a macro.
  | "unsure"
  // Its receiver has no known type.
  | "untyped";

/** The uses that a change can bear on, on both of its sides. */
export interface UseSites {
  readonly before: readonly UseSite[];
  readonly after: readonly UseSite[];
  /** The names whose declaration, import or export the change has removed or altered, and members as `Owner.name`. */
  readonly lost: ReadonlySet<string>;
  /** The names of the members that it has removed, and not declared elsewhere. */
  readonly lostMembers: ReadonlySet<string>;
  /** The new errors that are certain, whatever was there before. */
  readonly faults?: readonly Diagnostic[];
}
