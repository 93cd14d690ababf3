import { indentAt, insertion, lineEndAt, opensLine, type TextEdit } from "@rie/model";
import type { ImportLayout, ImportStatement } from "../../syntax/fixes/import-layout.ts";
import { braced, type ImportedName, type ImportStyle, printImports, quoted, type Style } from "../print-imports.ts";
import { sortedPlace, sortedPosition } from "./import-order.ts";

/** Without a `local` name, it only loads the module. */
export interface NewImport extends ImportedName {
  readonly specifier: string;
  /** Other than `import … from`: a `require`, `import a = require()`, or a tag of a doc comment. */
  readonly form?: "require" | "equals" | "doc" | undefined;
  /** Such as `with { type: "json" }`. */
  readonly attributes?: string | undefined;
}

/** Joins a statement that imports from the same module, or else adds one. Sorted names and imports stay sorted. */
export function addImport(
  text: string,
  { statements, movable, after, top }: ImportLayout,
  wanted: NewImport,
  style: Style,
): TextEdit {
  const { imported, local, specifier, typeOnly, form } = wanted;
  const same = statements.filter(
    (statement) => statement.specifier === specifier && !statement.isNamespace && (typeOnly || !statement.isTypeOnly),
  );
  const example = statements.find(({ list }) => list?.names.length)?.list;
  const own = { ...style, isTight: example !== undefined && example.names[0]?.start === example.start + 1 };
  const [joined] = (form || imported === "*" || local === "" ? [] : same)
    .toSorted((a, b) => Number(b.isTypeOnly) - Number(a.isTypeOnly))
    .flatMap((statement) => merged(text, statement, wanted, own) ?? []);
  const required =
    form === "require" && imported === local && local !== "" ? requireList(text, specifier, style) : undefined;
  if (required !== undefined) return insertion(required, `, ${local}`);
  if (joined) return joined;
  const line = printed(wanted, own);
  const lineEnd = lineEndAt(text, after?.offset ?? top);
  // A component's script may be indented.
  const indent = indentAt(text, top);
  const { above, below } = sortedPlace(movable, specifier) ?? {};
  if (above) return insertion(above.start, line + lineEnd + indent);
  if (below) return insertion(below.end, lineEnd + indent + line);
  if (after) return insertion(after.offset, lineEnd.repeat(after.isImport ? 1 : 2) + indent + line);
  const opensImports = /^(?:(?:const|let|var)\s[^=]+=\s*)?require\(/.test(text.slice(top, top + 400));
  return insertion(top, line + lineEnd.repeat(opensImports ? 1 : 2) + indent);
}

function printed(wanted: NewImport, style: ImportStyle): string {
  const { imported, local, specifier, typeOnly = false, form, attributes } = wanted;
  const [module, end] = [quoted(specifier, style), attributes ? ` ${attributes}${style.end}` : style.end];
  if (local === "") return (form ? `require(${module})` : `import ${module}`) + end;
  if (form === "equals") return `import ${typeOnly ? "type " : ""}${local} = require(${module})${end}`;
  if (form === "doc")
    return `/** @${printImports([{ imported, local }], specifier, false, { ...style, end: "" })[0]} */`;
  if (!form) return printImports([wanted], specifier, typeOnly, { ...style, end })[0] as string;
  const pattern = imported === "*" ? local : braced([imported === local ? local : `${imported}: ${local}`], style);
  return `const ${pattern} = require(${module})${end}`;
}

/** The end of the last name in a top-level `const { a } = require(specifier)`. */
function requireList(text: string, specifier: string, style: Style): number | undefined {
  const lists = text.matchAll(/^((?:const|let|var) \{[\w$\s,:]*[\w$])[\s,]*\} = require\(([^()]*)\);?\r?$/gm);
  const found = [...lists].find(([, , module]) => module === quoted(specifier, style));
  return found && found.index + (found[1] ?? "").length;
}

function merged(
  text: string,
  statement: ImportStatement,
  { imported, local, typeOnly }: NewImport,
  style: ImportStyle,
): TextEdit | undefined {
  const { list, defaultName } = statement;
  // `import type` takes a default or a list, but not both.
  if (imported === "default")
    return list && !defaultName && !typeOnly ? insertion(list.start, `${local}, `) : undefined;
  const name = imported === local ? local : `${imported} as ${local}`;
  if (!list) return defaultName && !typeOnly ? insertion(defaultName.end, `, ${braced([name], style)}`) : undefined;
  const entry = typeOnly && !statement.isTypeOnly ? `type ${name}` : name;
  const last = list.names.at(-1);
  if (!last) return insertion(list.start + 1, ` ${entry} `);
  const entries = list.names.map(({ start, end }) => text.slice(start, end));
  const next = list.names[sortedPosition(entries, entry)];
  // A comment stays with its name.
  if (next && !/\/[/*]/.test(text.slice(list.start, list.end))) {
    const gap = opensLine(text, last.start) ? lineEndAt(text, last.start) + indentAt(text, last.start) : " ";
    return insertion(next.start, `${entry},${gap}`);
  }
  if (!opensLine(text, last.start)) return insertion(last.end, `, ${entry}`);
  // A comment after the last name stays with that name.
  const [rest = "", comma, comment = ""] = /^(,)?([ \t]*\/\/[^\r\n]*)?/.exec(text.slice(last.end, list.end)) ?? [];
  return {
    start: last.end,
    end: last.end + rest.length,
    text: `,${comment}${lineEndAt(text, last.end)}${indentAt(text, last.start)}${entry}${comma ?? ""}`,
  };
}
