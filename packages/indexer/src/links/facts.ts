import type { Facts } from "@rie/frameworks";
import { LineMap, memoizeWeak } from "@rie/model";
import { type Index, perFile } from "../index-view.ts";

/** What plugins see of one state of the index, with the problems that they have reported so far. */
export const factsOf = memoizeWeak((index: Index): Facts & { readonly problems: ReadonlySet<string> } => {
  const { layout, graph } = index;
  const files = layout.allFiles();
  const known = new Set(files);
  const imported = graph.allImports().flatMap(({ target }) => (target.kind === "package" ? target.name : []));
  const problems = new Set<string>();
  const text = perFile((file) => (known.has(file) ? index.textOf(file) : undefined));
  return {
    files,
    has: (file) => known.has(file),
    text,
    dependencies: new Set([...layout.dependencies, ...imported]),
    packageDirectories: layout.packageDirectories,
    problems,
    report: (problem) => void problems.add(problem),
    graph,
    aliases: layout.aliases,
    lines: perFile((file) => (graph.has(file) ? index.lines(file) : new LineMap(text(file) ?? ""))),
    symbolsIn: index.symbolsIn,
    referencesFrom: index.referencesFrom,
    referencesTo: (symbol) => index.referencesTo(symbol),
  };
});
