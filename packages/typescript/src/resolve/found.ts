/** A declaration as the compiler names it: by the index of its node in the file. */
export interface Address {
  readonly file: string;
  readonly index: number;
}

/** What the checker says a name refers to, before declarations are linked to symbols. */
export interface Found {
  /** Its declarations in the repository. */
  readonly addresses: readonly Address[];
  /** Whether it is also, or only, declared in a library. */
  readonly external: boolean;
  /** Whether the declarations are alternatives, as for a member of a union, and not parts of one symbol. */
  readonly alternatives: boolean;
  /** The compiler's symbol flags. */
  readonly flags: number;
}

/** A key of the same file, the checker's answer, or nothing when it has none. */
export type Answer = string | Found | undefined;

export const inLibrary: Found = { addresses: [], external: true, alternatives: false, flags: 0 };
export const notASymbol: Found = { addresses: [], external: false, alternatives: false, flags: 0 };
