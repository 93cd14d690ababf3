import { indentAt, insertion, lineEndAt, opensLine, type TextEdit } from "@rie/model";
import type { ImportLayout, ImportStatement } from "../../syntax/fixes/import-layout.ts";
import { braced, type ImportStyle, printImports, type Style } from "../print-imports.ts";

export interface NewImport {
  readonly name: string;
  readonly specifier: string;
  readonly isDefault: boolean;
  readonly isTypeOnly: boolean;
}

/** Joins a statement that imports from the same module, or else adds one. */
export function addImport(
  text: string,
  { statements, after, top }: ImportLayout,
  wanted: NewImport,
  style: Style,
): TextEdit {
  const { name, specifier, isDefault, isTypeOnly } = wanted;
  const same = statements.filter(
    (statement) => statement.specifier === specifier && !statement.isNamespace && (isTypeOnly || !statement.isTypeOnly),
  );
  const example = statements.find(({ list }) => list?.names.length)?.list;
  const own = { ...style, isTight: example !== undefined && example.names[0]?.start === example.start + 1 };
  const [joined] = same
    .toSorted((a, b) => Number(b.isTypeOnly) - Number(a.isTypeOnly))
    .flatMap((statement) => merged(text, statement, wanted, own) ?? []);
  if (joined) return joined;
  const [line] = printImports([{ imported: isDefault ? "default" : name, local: name }], specifier, isTypeOnly, own);
  const lineEnd = lineEndAt(text, after?.offset ?? top);
  // A component's script may be indented.
  const indent = indentAt(text, top);
  return after
    ? insertion(after.offset, lineEnd.repeat(after.isImport ? 1 : 2) + indent + line)
    : insertion(top, line + lineEnd.repeat(2) + indent);
}

function merged(
  text: string,
  statement: ImportStatement,
  { name, isDefault, isTypeOnly }: NewImport,
  style: ImportStyle,
): TextEdit | undefined {
  const { list, defaultName } = statement;
  // `import type` takes a default or a list, but not both.
  if (isDefault) return list && !defaultName && !isTypeOnly ? insertion(list.start, `${name}, `) : undefined;
  if (!list) return defaultName && !isTypeOnly ? insertion(defaultName.end, `, ${braced([name], style)}`) : undefined;
  const entry = isTypeOnly && !statement.isTypeOnly ? `type ${name}` : name;
  const last = list.names.at(-1);
  if (!last) return insertion(list.start + 1, ` ${entry} `);
  if (!opensLine(text, last.start)) return insertion(last.end, `, ${entry}`);
  // A comment after the last name stays with that name.
  const [rest = "", comma, comment = ""] = /^(,)?([ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.end, list.end)) ?? [];
  return {
    start: last.end,
    end: last.end + rest.length,
    text: `,${comment}${lineEndAt(text, last.end)}${indentAt(text, last.start)}${entry}${comma ?? ""}`,
  };
}
