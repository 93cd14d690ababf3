import { textIn } from "../refactor/sources-matching.ts";
import type { ProgramView } from "../resolve/program-view.ts";
import { mayHaveTemplates } from "./related-files.ts";

/** Runs `work` on a program in which some sources end in the code of their templates, so that values flow there too. */
export async function withTemplatesShown<T>(
  view: ProgramView,
  files: readonly string[],
  work: (view: ProgramView) => Promise<T>,
): Promise<T> {
  const { state } = view;
  const components = state.layout.angular ? files.filter((file) => mayHaveTemplates(textIn(state, file))) : [];
  if (components.length === 0) return work(view);
  const { blocksOf, withBlocks } = await import("./block/write-blocks.ts");
  return withBlocks(view, await blocksOf(view, components), work);
}
