import { pathMatcher } from "@rie/files";
import type { Index } from "@rie/indexer";
import type { ImportFact, Load } from "@rie/model";
import type { Config } from "../../session/settings/config.ts";

/** Files that match `from` may not import the files that match `to`, nor the `packages`. */
export type Boundary = Config["boundaries"][number];

export interface Violation {
  readonly file: string;
  readonly line: number;
  /** A file, or a package. */
  readonly to: string;
  readonly load: Load;
  readonly statement: string;
  readonly message: string;
}

/** Tells whether an import breaks a rule, by the first one that it breaks. */
export function boundaryJudge(boundaries: readonly Boundary[]): (fact: ImportFact) => Violation[] {
  const rules = boundaries.map((boundary) => ({
    ...boundary,
    isFrom: pathMatcher(listOf(boundary.from)),
    isTo: pathMatcher(listOf(boundary.to)),
    // A name without a slash would also match the last part of a scoped one.
    isPackage: pathMatcher(listOf(boundary.packages).map((name) => name.replace(/^(!?)(?:node:(?!\*))?/, "$1/"))),
  }));
  return ({ from: file, target, specifier, line, load, statement }) => {
    const files = placesOf(target).slice(0, 1);
    const isNamed =
      target.kind !== "computed" && /^[@\w]/.test(specifier) && (target.kind === "package" || target.kind === "source");
    const names = isNamed ? [specifier, specifier.replace(/^node:/, "")] : [];
    const rule = rules.find(
      ({ isFrom, isTo, isPackage, runtimeOnly }) =>
        !(runtimeOnly && load === "erased") && isFrom(file) && (files.some(isTo) || names.some(isPackage)),
    );
    if (!rule) return [];
    const to = files[0] ?? specifier;
    const from = listOf(rule.from).filter((pattern) => !pattern.startsWith("!"));
    const message = `${from.join(", ")} may not import ${to}${rule.runtimeOnly ? " at runtime" : ""}.${rule.reason ? ` ${rule.reason}` : ""}`;
    return [{ file, line, to, load, statement, message }];
  };
}

/** A rule whose pattern is misspelt would pass for ever. */
export function idleRules({ graph }: Index, boundaries: readonly Boundary[]): string[] {
  const imported = graph.allImports().flatMap(({ target }) => placesOf(target));
  const candidates = { from: graph.files, to: [...graph.files, ...imported] };
  return boundaries.flatMap((boundary) =>
    (["from", "to"] as const).flatMap((key) =>
      listOf(boundary[key])
        .filter((pattern) => !pattern.startsWith("!") && !candidates[key].some(pathMatcher([pattern])))
        .map((pattern) => `The boundary pattern "${pattern}" matches no file. Fix "${key}" in rie.config.json.`),
    ),
  );
}

function placesOf(target: ImportFact["target"]): readonly string[] {
  if (target.kind === "asset") return target.paths;
  return "file" in target ? [target.file] : [];
}

function listOf(patterns: string | readonly string[] | undefined): string[] {
  return [patterns ?? []].flat();
}
