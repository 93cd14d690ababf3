import type { FoundError, MemberList } from "@rie/typescript";
import { insertion, missingProperties } from "@rie/typescript/compiler";
import { indentAt, lineEndAt, opensLine } from "../../plan/indentation.ts";
import type { Splice } from "../../plan/splice.ts";
import type { Attempt, Fix } from "../heal.ts";
import { styleOf } from "../style.ts";
import { propertyCode } from "./placeholder-code.ts";

/** The last three say only that a type does not fit, and give the missing property as the cause. */
const codes = [2739, 2740, 2741, 1360, 2322, 2345];

export async function missingObjectProperties(
  error: FoundError,
  { copy, transition, verdict }: Attempt,
): Promise<Fix | undefined> {
  const { file, code } = error;
  const found = codes.includes(code)
    ? await missingProperties(copy.host.checker, verdict.checked(transition.after), error)
    : undefined;
  if (!found) return undefined;
  const style = await styleOf(copy, file);
  const entries = found.properties.map((entry) => propertyCode(entry, style));
  const description = `Added placeholders for ${found.properties.map(([name]) => name).join(", ")}.`;
  return { kind: "properties", file, description, splices: [appended(copy.text(file) ?? "", found.list, entries)] };
}

function appended(
  text: string,
  { inside, last, tail, hasTrailingComma }: MemberList,
  entries: readonly string[],
): Splice {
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
