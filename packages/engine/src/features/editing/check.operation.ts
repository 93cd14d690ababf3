import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, mode, paging, text } from "../../operation/inputs.ts";
import type { Style } from "../../text/style.ts";
import { checkedText, delegatedRuns, fallbackClause, findingsPage } from "./findings-text.ts";
import type { CheckResult } from "./run-check.ts";

export const check = defineOperation({
  name: "check",
  command: "check",
  description:
    "The type errors and warnings that the changes since a git ref add, whichever editor made them, or all errors.",
  effect: "read",
  input: z.strictObject({
    since: text("A git ref").default("HEAD"),
    all: flag("Every error that there is now, with or without git"),
    mode,
    ...paging,
  }),
  examples: [{}, { since: "main" }, { all: true }],
  run: async (session, input) => {
    const { runCheck, runCheckAll } = await import("./run-check.ts");
    return (input.all ? runCheckAll : runCheck)(session, input);
  },
  failed: ({ status }: CheckResult) => status === "failed",
  restsOn: ({ files, errors }: CheckResult, { all }) => ({ checked: all ? errors.map(({ file }) => file) : files }),
  render(result: CheckResult, { since }, style) {
    if (result.not_checked) return [firstLineOfAll(result, result.not_checked, style), ...findingsPage(result, style)];
    const { files, total } = result;
    if (files.length === 0) return [`No source or config file has changed since ${since}.`];
    const breaches = result.warnings.filter(({ kind }) => kind === "boundary").length;
    const faults = [total > 0 && count(total, "new error"), breaches > 0 && count(breaches, "new boundary violation")];
    const fallback = fallbackClause(result);
    const clean = fallback ? "Nothing shows" : "No new errors";
    const verdict = result.status === "failed" ? style.warning(faults.filter(Boolean).join(" and ")) : clean;
    return [
      `${verdict} from ${count(files.length, "changed file")} since ${since}${fallback ? `, ${fallback}` : ""}. ${checkedText(result)}`,
      ...findingsPage(result, style),
    ];
  },
});

function firstLineOfAll({ total, checked }: CheckResult, left: readonly string[], style: Style): string {
  const own = checked.checkers.flatMap(({ name, version, files }) => {
    if (name === "typescript") return `TypeScript ${version} checked ${count(files, "file")}`;
    return name === "rie" ? `The syntax of ${count(files, "file")} was checked` : [];
  });
  const runs = [...own, ...delegatedRuns(checked)].map((run) => `${run}.`);
  const clean = left.length > 0 ? "No errors in what was checked" : "No errors";
  const rest = left.length > 0 ? [`Not checked: ${left.join("; ")}.`] : [];
  return [`${total > 0 ? style.warning(count(total, "error")) : clean}.`, ...runs, ...rest].join(" ");
}
