import { isSecretFile } from "@rie/files";
import type { Facts } from "@rie/frameworks";
import { isCompilerSource, LineMap, memoizeWeak, type UnsavedFiles } from "@rie/model";
import { sourceBehind } from "@rie/typescript";
import { type Index, perFile } from "../index-view.ts";
import { languages, traitsOf } from "../language-of.ts";

/** What plugins see of one state of the index, with the problems that they have reported so far. */
export const factsOf = memoizeWeak((index: Index): Facts & { readonly problems: ReadonlySet<string> } => {
  const { layout, graph } = index;
  const imported = graph.allImports().flatMap(({ target }) => (target.kind === "package" ? target.name : []));
  const problems = new Set<string>();
  const among = filesAmong(index, layout.allFiles());
  const text = perFile((file) => (among.has(file) ? index.textOf(file) : undefined));
  return {
    ...among,
    text,
    formerText: () => undefined,
    dependencies: new Set([...layout.dependencies, ...imported]),
    packageDirectories: layout.packageDirectories,
    openPackages: layout.openPackages,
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

/**
 * The same with some files rewritten, added or gone. Imports and symbols stay those of the index. A file with a `former`
 * text counts as there, so that whatever still names it gives a link.
 */
export function factsWith(index: Index, unsaved: UnsavedFiles, former: ReadonlyMap<string, string> = new Map()): Facts {
  const facts = factsOf(index);
  if (unsaved.size + former.size === 0) return facts;
  const isThere = (file: string): boolean => former.has(file) || !unsaved.has(file) || unsaved.get(file) !== undefined;
  const named = [...unsaved.keys(), ...former.keys()].filter((file) => !isSecretFile(file, languages));
  const among = filesAmong(index, [...new Set([...facts.files, ...named])].filter(isThere).sort());
  const text = (file: string): string | undefined =>
    unsaved.has(file) && among.has(file) ? unsaved.get(file) : facts.text(file);
  return {
    ...facts,
    ...among,
    text,
    formerText: (file) => former.get(file),
    aliases: facts.aliases.filter(({ config }) => !unsaved.has(config)),
    report: () => undefined,
    lines: perFile((file) => (unsaved.has(file) ? new LineMap(text(file) ?? "", traitsOf(file)) : facts.lines(file))),
  };
}

function filesAmong({ layout }: Index, files: readonly string[]): Pick<Facts, "files" | "has" | "sourceBehind"> {
  const [known, sources] = [new Set(files), new Set(files.filter(isCompilerSource))];
  return { files, has: (file) => known.has(file), sourceBehind: (file) => sourceBehind(layout, file, sources) };
}
