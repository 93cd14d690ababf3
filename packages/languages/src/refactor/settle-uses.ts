import { groupBy, type Reference, symbolName, type WorkingCopy } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { declaredAt, describeNames } from "../checkers/describe.ts";
import { linesOf } from "../languages.ts";
import { offsetOf, placeOf, type ResolvedFiles } from "./resolved-files.ts";

export interface Uses {
  readonly uses: readonly Reference[];
  /** Those that may or may not mean one of the symbols. */
  readonly doubtful: readonly Reference[];
}

/** Asks the language's checker what each doubtful use means. `symbols` are the names of those that are looked for. */
export async function settleUses(
  index: TreeSitterIndex,
  copy: WorkingCopy,
  files: ResolvedFiles,
  symbols: ReadonlySet<string>,
  { uses, doubtful }: Uses,
): Promise<Uses> {
  const asked = [...groupBy(doubtful, columnOf).values()].map(([first]) => first);
  const places = asked.map((use) => ({ ...use, at: offsetOf(linesOf(use.file, files.get(use.file)?.text), use) }));
  const said = await describeNames(index, places, copy.unsaved());
  if (!said || "fallback" in said) return { uses, doubtful };
  const verdicts = new Map<string, boolean>();
  for (const [position, use] of asked.entries()) {
    const meanings = (said.answer[position]?.definitions ?? []).map(({ file, at }) => {
      if (file === undefined) return false;
      // What is no symbol, such as a method of an unnamed interface, may have to fit one.
      const key = declaredAt(files.get(file)?.unit.declarations, use.name, at)?.key;
      return key === undefined ? undefined : symbols.has(symbolName({ file, key }));
    });
    const [only, ...others] = new Set(meanings);
    if (only !== undefined && others.length === 0) verdicts.set(columnOf(use), only);
  }
  const isOpen = (use: Reference): boolean => !verdicts.has(columnOf(use));
  return {
    uses: [...uses.filter(isOpen), ...asked.filter((use) => verdicts.get(columnOf(use)))],
    doubtful: doubtful.filter(isOpen),
  };
}

export function columnOf(use: Reference): string {
  return `${placeOf(use)}:${use.column}`;
}
