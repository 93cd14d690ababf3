import type { FileBuilder } from "./file-builder.ts";
import type { SyntaxFault } from "./parsed-file.ts";
import type { Node } from "./tree.ts";

/** A language's syntax: it tells a builder what one file declares, imports and uses. */
export interface Reader {
  read(root: Node, file: FileBuilder): void;
  /** Another text of the same length to parse, where the grammar misreads the real one. */
  prepare?(text: string): string;
  /** The errors in a tree that the grammar let pass. */
  faults?(root: Node, text: string): SyntaxFault[];
  /** Whether only the last parameter may take any number of arguments. The grammars allow it anywhere. */
  readonly endsWithRest?: boolean;
}
