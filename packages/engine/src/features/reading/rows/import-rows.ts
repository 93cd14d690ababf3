import { type FileOutline, groupBy, type LineSpan } from "@rie/model";
import { spanText } from "../../../text/numbered-lines.ts";
import { importList } from "../import-list.ts";
import { outlineRow, type Row } from "./row.ts";

/** Imports that no symbol stands between share a row. One inside a symbol is part of its body. */
export function importRows({ imports, symbols }: FileOutline): Row[] {
  const spans = symbols.flatMap(({ parent, spans }) => (parent === undefined ? spans : []));
  const own = imports.filter(
    ({ passesOn, span: [line] }) => !passesOn && !spans.some(([first, last]) => first < line && line <= last),
  );
  return [...groupBy(own, ({ span }) => spans.findIndex(([first]) => first > span[0])).values()].map((group) => {
    const span: LineSpan = [group[0].span[0], group.at(-1)?.span[1] ?? 1];
    return outlineRow(spanText(span), span[0], 0, `imports ${importList(group.map(({ specifier }) => specifier))}`);
  });
}

export function reExportRows({ imports }: FileOutline): Row[] {
  return imports.flatMap(({ passesOn, span, specifier }) =>
    passesOn ? outlineRow(spanText(span), span[0], 0, `export ${passesOn.join(", ")} from ${specifier}`) : [],
  );
}
