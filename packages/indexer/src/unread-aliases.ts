import { type ImportFact, type ImportGraph, isInside, moduleStemOf } from "@rie/model";
import type { Layout } from "./layout.ts";

/** Names each config whose aliases cannot be read, as long as an import could be one of them. */
export function unreadAliasProblems(layout: Layout, graph: ImportGraph): string[] {
  if (layout.unreadAliases.length === 0) return [];
  const unknown = graph.allImports().filter((fact) => mayBeAlias(layout, fact));
  const problems = layout.unreadAliases.flatMap(({ config, line, scope }) => {
    const inScope = unknown.filter(({ from }) => isInside(from, scope));
    const files = graph.files.filter((file) => isInside(file, scope));
    const guess = inScope.slice(0, 20).flatMap((fact) => entryFor(fact, files))[0];
    if (guess === undefined && !inScope.some(({ target }) => target.kind === "unresolved")) return [];
    return `${config}:${line} has aliases that are only known by running it. Name them under "aliases" in rie.config.json${guess ? `, such as ${guess}` : ""}.`;
  });
  return [...new Set(problems)];
}

function mayBeAlias({ dependencies, owners }: Layout, { from, target }: ImportFact): boolean {
  if (target.kind === "unresolved") return target.cause === "missing-alias" || target.cause === "not-exported";
  return target.kind === "package" && !target.installed && !dependencies.has(target.name) && owners.has(from);
}

/** The setting that would lead an import to the first file that ends as it does. */
function entryFor({ specifier }: ImportFact, files: readonly string[]): string[] {
  const [name = "", ...rest] = moduleStemOf(specifier).split("/");
  const tail = `/${rest.length > 0 ? rest.join("/") : name.replace(/^\W+/, "")}`;
  const file = files.find((one) => `/${moduleStemOf(one)}`.endsWith(tail));
  if (file === undefined) return [];
  const path = rest.length > 0 ? `/${moduleStemOf(file)}`.slice(1, -tail.length) : moduleStemOf(file);
  return [`"${name}": "${path || "."}"`];
}
