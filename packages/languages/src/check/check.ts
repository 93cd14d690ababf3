import { type Check, count, type Fallback, fallbackText, pathsOf, titlesOf, version } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import { checkedLanguages } from "../checkers/checked-languages.ts";
import type { Outcome, TypeCheck } from "../checkers/type-check.ts";
import { isManifest, isTreeSitterFile, linesOf, matchesByName, treeSitterLanguageOf } from "../languages.ts";
import { staleBuildEntries } from "./build-files.ts";
import { newSyntaxErrors, syntaxDiagnostic } from "./syntax-errors.ts";

function leftOutOf(file: string): string {
  return matchesByName(file)
    ? "Only its syntax was checked."
    : "Its syntax, names and the number of arguments were checked, but not its types.";
}

/** RIE's own rules, and each language's checker where there is one. It loads a grammar only for a file that has changed. */
export function checkOf(index: TreeSitterIndex): Check {
  const sources = (): string[] =>
    [...index.records.values()].flatMap(({ path, skipped }) => (isTreeSitterFile(path) && !skipped ? path : []));
  return {
    name: "rie",
    version,
    compiler: "tree-sitter",
    concerns: (file) => isTreeSitterFile(file) || isManifest(file),
    seesAssets: false,
    async changes(changeSet, mode) {
      const { changes } = changeSet;
      const paths = pathsOf(changes);
      const { errors: syntaxErrors, limits } = await newSyntaxErrors(index, changeSet);
      const rewired = paths.some(isManifest)
        ? checkedLanguages(sources()).filter(({ tooling }) => paths.some((file) => tooling?.manifests?.test(file)))
        : [];
      const languages =
        mode === "syntax" || syntaxErrors.length > 0 ? [] : new Set([...checkedLanguages(paths), ...rewired]);
      const { checks, checked, ...typed } = await joined(
        [...languages].map(async (one) =>
          (await import("../checkers/type-check.ts")).checkChanges(index, one, changeSet, mode),
        ),
      );
      const written = changes.flatMap(({ after }) => after?.file ?? []).filter(isTreeSitterFile);
      const seen = new Map(checks.flatMap(({ isExact, files }) => files.map((file) => [file, isExact] as const)));
      return {
        ...typed,
        mode: "syntax",
        files: changes.flatMap(({ before, after }) => (after ?? before)?.file ?? []).filter(isTreeSitterFile),
        errors: [...syntaxErrors, ...typed.errors, ...staleBuildEntries(index, changeSet)],
        limits: [...limits, ...typed.limits],
        syntaxOnly: titlesOf(paths.filter(matchesByName).map(treeSitterLanguageOf)),
        tolerated: checks.reduce((sum, { tolerated }) => sum + tolerated, 0),
        covered: new Map(written.map((file) => [file, checked.has(file) ? undefined : leftOutOf(file)])),
        useSites: async () => (await import("./use-sites.ts")).useSitesOf(index, changeSet, seen),
        // An edit does not pay for resolving a family once more.
        ...(changeSet.onDisk === "after" && {
          imports: {
            sources,
            changed: [],
            unsaved: async (files) => (await import("./unsaved-imports.ts")).unsavedImports(index, changeSet, files),
          },
        }),
      };
    },
    async all() {
      // What these grammars cannot parse may be sound, so only a change shows a fault.
      const unjudged = sources().filter(matchesByName);
      const files = sources().filter((file) => !matchesByName(file));
      const {
        checks: _,
        checked,
        ...typed
      } = await joined(
        checkedLanguages(files).map(async (one) => (await import("../checkers/type-check.ts")).checkAll(index, one)),
      );
      // A checker parses for itself, and knows forms that a grammar does not.
      const rest = files.filter((file) => !checked.has(file));
      const errors = rest.flatMap((file) => {
        const syntaxError = index.records.get(file)?.syntaxError;
        if (!syntaxError) return [];
        return syntaxDiagnostic(
          file,
          syntaxError,
          linesOf(file, index.store.files.text(file)).startOf(syntaxError.line),
        );
      });
      const why = typed.fallbacks.length > 0 ? `, as ${fallbackText(typed.fallbacks)}` : "";
      const notChecked = rest.length > 0 ? [`the types of ${count(rest.length, "file")} in other languages${why}`] : [];
      if (unjudged.length > 0)
        notChecked.push(`${count(unjudged.length, "file")} in ${titlesOf(unjudged.map(treeSitterLanguageOf))}`);
      return { ...typed, files: rest.length, errors: [...errors, ...typed.errors], notChecked };
    },
  };
}

async function joined(asked: readonly Promise<Outcome>[]) {
  const outcomes = await Promise.all(asked);
  const checks = outcomes.flatMap((one): TypeCheck | [] => ("answer" in one ? one.answer : []));
  return {
    checks,
    checked: new Set(checks.flatMap(({ files }) => files)),
    errors: checks.flatMap(({ errors }) => errors),
    limits: checks.flatMap(({ limits }) => limits),
    runs: checks.map(({ run }) => run),
    fallbacks: outcomes.flatMap((one): Fallback | [] => ("fallback" in one ? one.fallback : [])),
  };
}
