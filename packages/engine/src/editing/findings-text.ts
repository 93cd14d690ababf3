import type { Warning } from "@rie/edit";
import { groupBy } from "@rie/model";
import { count, some } from "../queries/words.ts";
import type { Page } from "../text/page.ts";
import type { Style } from "../text/style.ts";
import type { Findings } from "./findings.ts";

export function checkedText({ checked: { files, mode, compiler }, old_errors }: Findings): string {
  const old = old_errors > 0 ? `, with ${count(old_errors, "old error")}` : "";
  if (compiler === "tree-sitter") return `The syntax of ${count(files, "file")} was checked, and no types.`;
  return `TypeScript ${compiler} checked ${count(files, "file")} in ${mode} mode${old}.`;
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
function folded(warnings: readonly Warning[]): Warning[] {
  const alike = groupBy(warnings, (one) => (one.kind === "unchecked" && one.file && !one.line ? one.message : one));
  return [...alike.values()].map(([first, ...others]) => {
    const files = others.flatMap(({ file }) => file ?? []);
    const more = files.length > 0 ? ` So too ${count(files.length, "more file")} (${some(files)}).` : "";
    return { ...first, message: first.message + more };
  });
}
