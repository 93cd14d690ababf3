import type { FileBuilder } from "./file-builder.ts";
import type { ParsedFile, SyntaxFault } from "./parsed-file.ts";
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

/** One that never sees the tree, but only what a query captures in it. */
export interface TagsReader {
  requestFor(file: string, text: string): ParseRequest;
  readCaptures(captures: Captures, file: string, text: string): ParsedFile;
}

export interface ParseRequest {
  readonly grammar: string;
  readonly text: string;
  /** With them, the answer is what they capture, and not the tree. */
  readonly queries?: readonly string[];
}

/** What some queries find in a text, as it can pass between threads. */
export interface Captures {
  /** For each capture: its place in `names`, its start, its end, and the number of its pattern. */
  readonly nodes: Int32Array<ArrayBuffer>;
  readonly names: readonly string[];
  readonly errors: readonly SyntaxFault[];
}
