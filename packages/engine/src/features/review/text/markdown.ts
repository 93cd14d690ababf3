import { count, type MemberChange } from "@rie/model";
import { printable } from "../../../text/printable.ts";
import { folded } from "../../editing/findings-text.ts";
import type { ApiEntry, Review } from "../result.ts";
import { errorText, summaryOf, symbolWords } from "./wording.ts";

/** GitHub refuses a comment of more than 65,536 characters, and there are eight sections. */
const longestSection = 7500;

/** Whatever comes from the repository stands in a code span, where it can make no link, image, mention or HTML. */
export function markdownOf(given: Review): string {
  const review = printable(given);
  const { since, totals, libraries, notes } = review;
  const heading = `## Review of the changes since ${code(since)}`;
  const remarks = section("Notes", notes.length, notes.map(code));
  if (totals.files === 0) return `${heading}\n\nNothing has changed.\n\n${remarks}`.trimEnd();
  const place = (file?: string, line?: number): string => (file ? `${code(line ? `${file}:${line}` : file)} ` : "");
  const warnings = folded(review.warnings);
  const bumped = libraries.length > 1 ? libraries.filter(({ bump }) => bump !== "none") : [];
  const files = review.files.map((one) => {
    const status = one.from ? `renamed from ${code(one.from)}` : one.status;
    const symbols = symbolWords(one, 12).map(code).join(", ");
    return `${code(one.file)} ${status}${symbols && `: ${symbols}`}`;
  });
  return [
    heading,
    `${count(totals.files, "file")} changed: ${plain(summaryOf(review))}`,
    bumped.map(({ name, bump }) => `${code(name)}: ${bump}`).join(", "),
    section(
      "New errors",
      totals.errors,
      review.errors.map((one) => place(one.file, one.line) + code(errorText(one))),
    ),
    section(
      "Warnings",
      warnings.length,
      warnings.map((one) => place(one.file, one.line) + code(one.message)),
    ),
    section("Public API", totals.api, review.api.map(apiItem)),
    section(
      "Routes",
      totals.routes,
      review.routes.map(
        ({ change, method, path, reason }) =>
          `${code(`${method} ${path}`)} ${change}${reason ? `: ${code(reason)}` : ""}`,
      ),
    ),
    section(
      "Now unused",
      totals.unused,
      review.unused.map(({ symbol, kind }) => `${code(symbol)} (${kind})`),
    ),
    section(
      "Tests to run",
      totals.tests,
      review.tests.map(({ file }) => code(file)),
      true,
    ),
    section("Files", totals.files, files, true),
    remarks,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, total: number, items: readonly string[], isFolded = false): string {
  if (total === 0) return "";
  let room = longestSection;
  const shown = items.filter((item) => {
    room -= item.length + 3;
    return room >= 0;
  });
  const list = [...shown, ...(total > shown.length ? [`… ${total - shown.length} more`] : [])]
    .map((item) => `- ${item}`)
    .join("\n");
  return isFolded
    ? `<details><summary>${title} (${total})</summary>\n\n${list}\n\n</details>`
    : `### ${title} (${total})\n\n${list}`;
}

function apiItem(change: ApiEntry): string {
  const title = `${code(change.name)} in ${code(change.entry)}`;
  if (!change.members) return changeItem(title, change);
  const members = change.members.slice(0, 12).map((one) => `  - ${changeItem(code(one.name), one)}`);
  const more = change.members.length > members.length ? [`  - … ${change.members.length - members.length} more`] : [];
  return [changeItem(title, { ...change, before: undefined, after: undefined }), ...members, ...more].join("\n");
}

function changeItem(title: string, { change, breaking, reason, before, after }: MemberChange): string {
  const signatures = [before, after].flatMap((text) => (text ? code(text) : [])).join(" → ");
  return `${breaking ? "**Breaking:** " : ""}${title} ${change}${reason ? ` (${code(reason)})` : ""}${signatures && `: ${signatures}`}`;
}

/** Its fence is longer than any run of backticks in it. */
function code(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const pad = /^[` ]|[` ]$/.test(text) ? " " : "";
  return `${fence}${pad}${text}${pad}${fence}`;
}

/** RIE's own sentence may quote a checker's words. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>&#@~|]/g, "\\$&");
}
