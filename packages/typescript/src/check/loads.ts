import { type ImportFact, isTsFile } from "@rie/model";

export type Import = Pick<ImportFact, "from" | "specifier" | "form" | "target">;
export type ImportsOf = (file: string) => readonly Import[];

/** What the compiler reads by following imports. */
export interface Loads {
  readonly sources: ReadonlySet<string>;
  /** The imports of code that the index does not know, which may declare anything. */
  readonly foreign: readonly Import[];
}

export function loadsOf(roots: Iterable<string>, importsOf: ImportsOf): Loads {
  const sources = new Set(roots);
  const foreign: Import[] = [];
  for (const file of sources) {
    for (const fact of importsOf(file)) {
      const { target, form } = fact;
      if (form === "require" && isTsFile(file)) continue;
      if (target.kind === "source" && !target.built) sources.add(target.types ?? target.file);
      if (target.kind === "unindexed" || (target.kind === "package" && target.installed)) foreign.push(fact);
    }
  }
  return { sources, foreign };
}
