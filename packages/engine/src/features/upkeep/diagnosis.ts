import { type Index, traitsOf, unreadAliasProblems } from "@rie/indexer";
import { compareText, groupBy, type UnresolvedCause } from "@rie/model";
import { type Paging, page, pageAll } from "../../text/paging.ts";
import { packagesOf, type UnresolvedEntry, unresolvedOf } from "../imports/other-imports.ts";

interface Lists {
  /** `tsconfig` is null for the files that no config covers. `unlisted` of the files only borrow its options. */
  readonly projects: { tsconfig: string | null; files: number; unlisted: number }[];
  /** How configs are read for the native compiler. `projects` counts those that it applies to. */
  readonly translations: { translation: string; projects: number; example: string }[];
  readonly config_problems: string[];
  readonly packages_not_installed: { name: string; files: number }[];
  readonly skipped: { file: string; reason: string }[];
  /** Code whose symbols and uses are missing from answers. */
  readonly unindexed: { file: string; reason: string }[];
  readonly syntax_errors: { file: string; line: number; message: string }[];
  readonly computed_imports: { file: string; line: number; statement: string }[];
}

export interface Diagnosis extends Lists {
  readonly files: number;
  /** Largest group first. Each group's `imports` are paged apart. */
  readonly unresolved: { cause: UnresolvedCause; remedy: string; total: number; imports: UnresolvedEntry[] }[];
  readonly totals: Record<keyof Lists | "unresolved", number>;
}

const remedies: Readonly<Record<UnresolvedCause, string>> = {
  "missing-file": "No file is at that path. Fix the path, or run the step that generates the file.",
  "needs-extension": 'Node\'s ESM resolution needs the whole file name. Add ".js" or "/index.js".',
  "missing-alias":
    'No alias leads to a file. Fix its target, or add it to a tsconfig or to "aliases" in rie.config.json.',
  "not-exported": 'The package.json does not offer that path. Add it to "exports" or "imports", or fix its target.',
};

/** All that the index was built from, and every way in which it is partial. */
export function diagnose(index: Index, optionProblems: readonly string[], paging: Paging): Diagnosis {
  const { layout, graph } = index;
  const imports = graph.allImports();
  const records = [...index.records.values()]
    .filter(({ program }) => program !== "")
    .sort((a, b) => compareText(a.path, b.path));
  const owned = groupBy(
    records.filter(({ path }) => layout.owners.has(path)),
    ({ project }) => project,
  );
  const projects = [...layout.projects.values()]
    .filter(({ id }) => id !== "" || owned.has(id))
    .sort((a, b) => compareText(a.id, b.id));
  const translations = groupBy(
    projects.flatMap(({ id, translations }) => translations.map((translation) => ({ id, translation }))),
    ({ translation }) => translation,
  );
  const importedOnly = new Map<string, string>();
  for (const { from, line, target } of imports) {
    if (target.kind === "unindexed" && !index.records.get(target.file)?.skipped && !importedOnly.has(target.file))
      importedOnly.set(target.file, `ignored or outside the root, but imported at ${from}:${line}`);
  }
  const lists = {
    projects: projects.map(({ id }) => ({
      tsconfig: id === "" ? null : id,
      files: owned.get(id)?.length ?? 0,
      unlisted: owned.get(id)?.filter(({ path }) => !layout.owners.get(path)?.listed).length ?? 0,
    })),
    translations: [...translations].map(([translation, group]) => ({
      translation,
      projects: group.length,
      example: group[0].id,
    })),
    config_problems: [...index.warnings, ...layout.problems, ...unreadAliasProblems(layout, graph), ...optionProblems],
    packages_not_installed: packagesOf(imports).flatMap(({ name, installed, files }) =>
      installed ? [] : [{ name, files }],
    ),
    skipped: records.flatMap(({ path, skipped }) => (skipped ? [{ file: path, reason: skipped }] : [])),
    unindexed: [...[...importedOnly].map(([file, reason]) => ({ file, reason }))].sort((a, b) =>
      compareText(a.file, b.file),
    ),
    syntax_errors: records.flatMap(({ path, syntaxError }) =>
      syntaxError && !traitsOf(path).matchesByName ? [{ file: path, ...syntaxError }] : [],
    ),
    computed_imports: imports.flatMap(({ from, line, statement, target }) =>
      target.kind === "computed" ? [{ file: from, line, statement }] : [],
    ),
  } satisfies Lists;
  const unresolved = unresolvedOf(imports);
  const paged = pageAll(lists, paging);
  return {
    files: graph.files.length,
    ...paged,
    unresolved: [...groupBy(unresolved, ({ cause }) => cause)]
      .map(([cause, group]) => ({ cause, remedy: remedies[cause], total: group.length, imports: page(group, paging) }))
      .sort((a, b) => b.total - a.total),
    totals: { ...paged.totals, unresolved: unresolved.length },
  };
}
