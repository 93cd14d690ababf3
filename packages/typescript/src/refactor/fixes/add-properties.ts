import { indentAt, insertion, lineEndAt, opensLine, type QuickFix, type TextEdit } from "@rie/model";
import type { MemberList } from "../../syntax/fixes/member-list.ts";
import { missingProperties } from "./missing-properties.ts";
import { propertyCode } from "./placeholder-code.ts";
import type { Fixable, FixContext } from "./quick-fixes.ts";
import { styleOf } from "./style.ts";

/** The last three say only that a type does not fit, and give the missing property as the cause. */
const codes = [2739, 2740, 2741, 1360, 2322, 2345];

export async function missingObjectProperties(
  error: Fixable,
  { service, copy, transition, checked }: FixContext,
): Promise<QuickFix | undefined> {
  const { file, code } = error;
  const found = codes.includes(code)
    ? await missingProperties(service.checker, checked(transition.after), error)
    : undefined;
  if (!found) return undefined;
  const style = await styleOf(service, copy, file);
  const entries = found.properties.map((entry) => propertyCode(entry, style));
  const description = `Added placeholders for ${found.properties.map(([name]) => name).join(", ")}.`;
  return { kind: "properties", file, description, edits: [appended(copy.text(file) ?? "", found.list, entries)] };
}

function appended(
  text: string,
  { inside, last, tail, hasTrailingComma }: MemberList,
  entries: readonly string[],
): TextEdit {
  if (!last) {
    const comments = text.slice(inside.start, inside.end);
    return { ...inside, text: ` ${entries.join(", ")}${comments.trim() === "" ? " " : comments}` };
  }
  if (!opensLine(text, last.start)) return insertion(last.end, `, ${entries.join(", ")}`);
  const lines = entries.map((entry) => lineEndAt(text, last.end) + indentAt(text, last.start) + entry).join(",");
  return hasTrailingComma
    ? insertion(tail, `${lines},`)
    : { start: last.end, end: tail, text: `,${text.slice(last.end, tail)}${lines}` };
}
