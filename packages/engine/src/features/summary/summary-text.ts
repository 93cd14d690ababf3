import { count } from "@rie/model";
import type { Style } from "../../text/style.ts";
import { importList } from "../reading/import-list.ts";
import type { Declaration, Summary } from "./summary.ts";

/** A summary as a few lines, with at most `most` entries in each list. No name is said twice. */
export function summaryText(summary: Summary, most: number, style: Style): string {
  const { file, kind, purpose, exports, imports, declarations, lines, summarizer, syntax_error } = summary;
  if (kind === "binary" || kind === "minified" || kind === "huge") return `${style.strong(file)}: ${purpose}`;
  const cut = (items: readonly string[], join = (shown: readonly string[]) => shown.join(", ")): string =>
    join(items.slice(0, most)) + (items.length > most ? `, … ${items.length - most} more` : "");
  const exported = new Set(exports);
  const declared = new Set(declarations.map(({ name }) => name));
  const entry = ({ kind, name, line, members }: Declaration): string =>
    `${kind === "section" || kind === "property" ? "" : `${kind} `}${name}:${line}${members ? ` {${cut(members)}}` : ""}`;
  const row = (title: string, text: string): string[] => (text === "" ? [] : [` ${title} ${text}`]);
  const marks = [
    count(lines, "line"),
    ...(summarizer && kind !== "lock" ? ["by regex"] : []),
    ...(syntax_error ? [`syntax error near line ${syntax_error}`] : []),
  ];
  const own = declarations.filter(({ name }) => exported.has(name)).map(entry);
  return [
    `${style.strong(file)} (${marks.join(", ")}) ${purpose}`,
    ...row("exports", cut([...own, ...exports.filter((name) => !declared.has(name))])),
    ...row("declares", cut(declarations.filter(({ name }) => !exported.has(name)).map(entry))),
    ...row("imports", cut(imports, importList)),
  ].join("\n");
}
