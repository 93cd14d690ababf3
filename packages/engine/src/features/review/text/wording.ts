// The words that the text, the Markdown and the SARIF share.
import { count, fallbackText, type MemberChange } from "@rie/model";
import type { ReportedError } from "../../editing/findings.ts";
import type { ChangedFile, Review } from "../result.ts";

export const signs = { added: "+", removed: "-", deleted: "-", changed: "~" } as const;

const warningNames = { new_cycle: "new cycle", boundary: "boundary violation", type_regression: "weaker type" };

/** The whole review in a sentence or two. */
export function summaryOf({ totals, libraries, bump, checked, warnings, api_incomplete }: Review): string {
  const isInDoubt = checked.fallbacks || warnings.some(({ kind }) => kind === "unchecked");
  const clean = isInDoubt ? "no new errors in what was checked" : "no new errors";
  const others = totals.api - totals.breaking;
  const findings = [
    totals.errors > 0 ? count(totals.errors, "new error") : clean,
    ...Object.entries(warningNames).map(([kind, name]) => {
      const found = warnings.filter((warning) => warning.kind === kind).length;
      return found > 0 && count(found, name);
    }),
    totals.breaking > 0 && count(totals.breaking, "breaking API change"),
    others > 0 && count(others, totals.breaking > 0 ? "other API change" : "API change"),
    libraries.length > 0 && totals.api === 0 && `no API change${api_incomplete ? " in what was compared" : ""}`,
    totals.unused > 0 && `${totals.unused} now unused`,
    `${count(totals.tests, "test")} to run`,
  ];
  const fallback = checked.fallbacks ? ` Not all types were checked, as ${fallbackText(checked.fallbacks)}.` : "";
  return `${findings.filter(Boolean).join(", ")}.${libraries.length > 0 ? ` Version bump: ${api_incomplete && bump !== "major" ? "at least " : ""}${bump}.` : ""}${fallback}`;
}

export function errorText({ source, code, message }: ReportedError): string {
  return `${source === "typescript" ? `TS${code}: ` : ""}${message}`;
}

export function symbolWords({ status, symbols }: ChangedFile, most: number): string[] {
  const words = symbols.map(({ name, change }) =>
    status === "added" || status === "deleted" ? name : signs[change] + name,
  );
  return words.length > most ? [...words.slice(0, most), `… ${words.length - most} more`] : words;
}

/** Both signatures within a length. Long ones lose what they share, so that their difference still shows. */
export function excerpts(
  { before, after }: Pick<MemberChange, "before" | "after">,
  longest: number,
): [before: string | undefined, after: string | undefined] {
  let shared = 0;
  while (before?.[shared] !== undefined && before[shared] === after?.[shared]) shared++;
  const head = Math.floor(longest / 4);
  const isLong = Math.max(before?.length ?? 0, after?.length ?? 0) > longest;
  const cut = (text: string | undefined): string | undefined => {
    const kept = text && isLong && shared > 2 * head + 1 ? `${text.slice(0, head)}…${text.slice(shared - head)}` : text;
    return kept && kept.length > longest ? `${kept.slice(0, longest - 1)}…` : kept;
  };
  return [cut(before), cut(after)];
}
