import type { ReferenceKind } from "@rie/model";
import type { Name } from "../syntax/expression.ts";
import type { FileBuilder } from "../syntax/file-builder.ts";
import type { Range } from "../syntax/parsed-file.ts";
import { tokensOf } from "./preprocessor/tokens.ts";
import { type Tag, tagsIn } from "./tag-tree.ts";

const valueRoles = new Set(["call", "read", "write"]);

/** Nothing for a local. */
export function readUse(
  file: FileBuilder,
  tag: Range & Pick<Tag, "space">,
  role: ReferenceKind,
  locals: ReadonlySet<string>,
): Name | undefined {
  if (!tag.space && valueRoles.has(role) && locals.has(file.textOf(tag))) return undefined;
  const use = file.name(withoutColon(file, tag), role);
  if (tag.space) use.space = tag.space;
  return use;
}

/** A Ruby symbol stands for the name in it. */
export function withoutColon({ text }: FileBuilder, { start, end }: Range): Range {
  return { start: text[start] === ":" && /\w/.test(text[start + 1] ?? "") ? start + 1 : start, end };
}

/** Code that is not parsed, such as a macro's body. */
export function readWords(file: FileBuilder, range: Range, locals: ReadonlySet<string>): void {
  const tokens = tokensOf(file.textOf(range));
  for (const [position, { type, start, end }] of tokens.entries()) {
    if (type !== "word") continue;
    const isMember = [".", "->"].includes(tokens[position - 1]?.text ?? "");
    const place = { start: range.start + start, end: range.start + end, ...(isMember && { space: "member" }) };
    readUse(file, place, tokens[position + 1]?.text === "(" ? "call" : "read", locals);
  }
}

/** The mark of an import says where it looks: `relative`, `near`, `anywhere`, or for a `module` by its name. */
export function readImport(file: FileBuilder, tag: Tag, isInCode: boolean): void {
  const [path] = tagsIn(tag, "path");
  const parts = path ? [path] : tagsIn(tag, "module");
  const [first, last] = [parts[0], parts.at(-1)];
  const uses = tagsIn(tag, "reference");
  for (const use of uses) readUse(file, use, path || !first ? (use.detail as ReferenceKind) : "type", new Set());
  if (!first || !last) return;
  file.import({
    start: tag.start,
    end: tag.start + file.textOf(tag).trimEnd().length,
    specifier: file.text.slice(first.start, last.end).replace(/^<|>$/g, ""),
    at: file.text[first.start] === "<" ? first.start + 1 : first.start,
    load: isInCode || tag.detail === "lazy" ? "lazy" : "runtime",
    form: "import",
    marks: [path ? (path.detail ?? "anywhere") : "module"],
  });
}
