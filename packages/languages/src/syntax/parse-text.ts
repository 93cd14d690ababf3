import { type Captures, parseCaptures } from "./captures.ts";
import { type FlatTree, parseFlat } from "./flat-tree.ts";
import { grammarOf } from "./grammar.ts";

export { grammarOf };

export interface ParseRequest {
  readonly grammar: string;
  readonly text: string;
  /** With them, the answer is what they capture, and not the tree. */
  readonly queries?: readonly string[];
}

export type Parsed = FlatTree | Captures;

/** All the work in WASM for one file, which another thread can do. */
export async function parseText({ grammar: name, text, queries }: ParseRequest): Promise<Parsed> {
  const grammar = await grammarOf(name);
  return queries ? parseCaptures(grammar, queries, text) : parseFlat(grammar, text);
}
