import { groupBy, isTsFile, type SourceImport } from "@rie/model";
import type { WrittenImport, WrittenName } from "./lowering/import-uses.ts";
import type { Route, Sources } from "./sources.ts";

/** All that one file imports from another at runtime. */
export interface Dependency {
  readonly from: string;
  readonly to: string;
  readonly facts: readonly [SourceImport, ...SourceImport[]];
  /** The names that bring values. */
  readonly values: readonly ImportedValue[];
  /** Its statements, if rewriting them is enough to undo it. */
  readonly rewritable: readonly WrittenImport[] | undefined;
}

export interface ImportedValue {
  readonly written: WrittenName;
  readonly keyword: "import" | "export";
  /** Where it is declared, as far as that is known. */
  readonly home: Route | undefined;
}

/** The dependencies between the files of a group. */
export function dependenciesIn(sources: Sources, group: readonly string[]): Dependency[] {
  const members = new Set(group);
  const runtime = sources.graph.forward(["runtime"]);
  return group.flatMap((from) => {
    const inner = [...runtime.edgesOf(from)].filter(({ target }) => members.has(target.file));
    return [...groupBy(inner, runtime.endOf)].map(([to, facts]) => dependencyOf(sources, from, to, facts));
  });
}

/** The files that a rewritten dependency imports in its place. */
export function homesOf({ values }: Dependency): string[] {
  return [...new Set(values.flatMap(({ home }) => home?.file ?? []))];
}

function dependencyOf(sources: Sources, from: string, to: string, facts: Dependency["facts"]): Dependency {
  const module = sources.get(from);
  const isTyped = isTsFile(from);
  const statements = (module?.uses().statements ?? []).filter(({ request }) =>
    facts.some(({ line, specifier }) => line === request.line && specifier === request.specifier),
  );
  const bringsValue = ({ imported, local, typeOnly, uses }: WrittenName, keyword: string): boolean => {
    if (typeOnly || !facts.some(({ runtime_names }) => runtime_names.includes(imported))) return false;
    if (!isTyped) return true;
    if (keyword === "export") return local !== "" || mayExportValues(sources, to, new Set());
    // Where the compiler drops what brings no value, it has kept this for a reason, such as JSX.
    return uses.length > 0 || !module?.keepsImports || local === module.options.jsxFactory;
  };
  const values = statements.flatMap(({ keyword, names }) =>
    names
      .filter((name) => bringsValue(name, keyword))
      .map((written) => ({ written, keyword, home: homeOf(sources, to, written.imported) })),
  );
  const isElsewhere = ({ home }: ImportedValue): boolean =>
    home !== undefined && home.file !== to && home.file !== from && (home.local !== undefined || home.name === "*");
  const isRewritable =
    statements.length === facts.length &&
    statements.every(({ names }) => names.length > 0) &&
    values.every(isElsewhere);
  return { from, to, facts, values, rewritable: isRewritable ? statements : undefined };
}

/** Goes on through `export default name`, which is a re-export in all but its timing. */
function homeOf(sources: Sources, file: string, name: string, depth = 0): Route | undefined {
  const route = sources.route(file, name);
  const target = route?.copies && depth < 20 ? sources.targetOf(route.file, route.copies.request) : undefined;
  return (target !== undefined && route?.copies && homeOf(sources, target, route.copies.imported, depth + 1)) || route;
}

function mayExportValues(sources: Sources, file: string | undefined, seen: Set<string>): boolean {
  const links = file === undefined ? undefined : sources.get(file)?.links;
  if (file === undefined || !links || links.assignsExports || links.exports.size > 0) return true;
  if (seen.has(file)) return false;
  seen.add(file);
  return links.stars.some((request) => mayExportValues(sources, sources.targetOf(file, request), seen));
}
