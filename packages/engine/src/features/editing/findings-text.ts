import { count, fallbackText, groupBy, series, some, type Warning } from "@rie/model";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import type { Findings } from "./findings.ts";

/** Ends a first line, which so never sounds cleaner than the warnings below it. */
export function checkedText(findings: Findings): string {
  return caveatsText(findings) + coverageText(findings);
}

/** Says that a checker gave no answer. It takes the place of "no new errors", which nobody knows then. */
export function fallbackClause({ checked: { fallbacks, syntax_only, unparsed } }: Findings): string | undefined {
  if (fallbacks) return `without a type check, as ${fallbackText(fallbacks)}`;
  if (unparsed) return "without a check of the files that RIE does not parse";
  return syntax_only && `with only a syntax check of ${syntax_only}`;
}

/** The runs of the languages' own checkers. */
export function delegatedRuns({ checkers }: Findings["checked"]): string[] {
  return checkers.flatMap(({ name, version, files }) =>
    name === "typescript" || name === "rie" ? [] : `${name} ${version} checked ${count(files, "file")}`,
  );
}

function coverageText({ checked, old_errors }: Findings): string {
  const { files, mode, compiler, checkers } = checked;
  const old = old_errors > 0 ? `, with ${count(old_errors, "old error")}` : "";
  if ((compiler === "tree-sitter" && checked.syntax_only) || (checked.unparsed && files === 0))
    return "Build it to be sure.";
  if (compiler === "tree-sitter") return `The syntax and names of ${count(files, "file")} were checked, and no types.`;
  const runs = delegatedRuns(checked);
  if (runs.length === 0 || checkers.some(({ name, version }) => name === "typescript" && version === compiler))
    runs.unshift(`TypeScript ${compiler} checked ${count(files, "file")} in ${mode} mode`);
  return `${series(runs, "and")}${old}.`;
}

function caveatsText({ warnings, checked }: Findings): string {
  const unchecked = warnings.filter(({ kind, places }) => kind === "unchecked" && !places);
  const files = unchecked.filter(({ file }) => file).length;
  const places = new Set(warnings.flatMap((warning) => warning.places ?? [])).size;
  const others = warnings.filter(({ kind }) => kind !== "unchecked").length;
  const caveats = [
    places > 0 && count(places, "doubtful place"),
    unchecked.length > files && `${count(unchecked.length - files, "warning")} of what may break unseen`,
    files > 0 &&
      !checked.fallbacks &&
      !checked.syntax_only &&
      !checked.unparsed &&
      `${count(files, "file")} without a type check`,
    others > 0 && count(others, unchecked.length > files ? "other warning" : "warning"),
  ].filter((caveat) => caveat !== false);
  return caveats.length > 0 ? `Note ${new Intl.ListFormat("en-GB").format(caveats)}. ` : "";
}

export function findingsPage({ errors, total, warnings }: Findings, style: Style): Page {
  const place = (file?: string, line?: number): string =>
    file ? `${style.strong(line ? `${file}:${line}` : file)} ` : "";
  return [
    {
      total,
      items: errors.map(
        ({ file, line, source, code, message, text }) =>
          `${place(file, line)}${source === "typescript" ? `TS${code}: ` : ""}${message}${text && `\n  ${text}`}`,
      ),
    },
    {
      items: folded(warnings).map(
        ({ kind, file, line, message }) => `${style.warning(`Warning (${kind}):`)} ${place(file, line)}${message}`,
      ),
    },
  ];
}

/** One line for the files that went unchecked for the same reason. */
export function folded(warnings: readonly Warning[]): Warning[] {
  const alike = groupBy(warnings, (one) => (one.kind === "unchecked" && one.file && !one.line ? one.message : one));
  return [...alike.values()].map(([first, ...others]) => {
    const files = others.flatMap(({ file }) => file ?? []);
    const more = files.length > 0 ? ` So too ${count(files.length, "more file")} (${some(files)}).` : "";
    return { ...first, message: first.message + more };
  });
}
