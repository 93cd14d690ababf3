import { textAt } from "@rie/files";
import type { CompilerState } from "../compiler/state.ts";

/** The sources of a state whose text has a match. Only those need to be shown to the compiler. */
export function sourcesMatching(state: CompilerState, pattern: RegExp): string[] {
  return [...state.files.keys()].filter((file) => pattern.test(textIn(state, file)));
}

export function textIn({ layout, unsaved }: CompilerState, file: string): string {
  return textAt(layout.root, file, unsaved);
}
