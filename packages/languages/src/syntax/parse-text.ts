import { parseCaptures } from "./captures.ts";
import { type FlatTree, parseFlat } from "./flat-tree.ts";
import { grammarOf } from "./grammar.ts";
import type { Captures, ParseRequest } from "./reader.ts";

export { grammarOf };

export type Parsed = FlatTree | Captures;

/** All the work in WASM for one file, which another thread can do. */
export async function parseText({ grammar: name, text, queries }: ParseRequest): Promise<Parsed> {
  const grammar = await grammarOf(name);
  return queries ? parseCaptures(grammar, queries, text) : parseFlat(grammar, text);
}
