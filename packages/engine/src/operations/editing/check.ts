import * as z from "zod";
import { checkedText, findingsPage } from "../../editing/findings-text.ts";
import type { CheckResult } from "../../editing/run-check.ts";
import { count } from "../../queries/words.ts";
import { defineOperation } from "../define.ts";
import { mode, paging, text } from "../inputs.ts";

export const check = defineOperation({
  name: "check",
  command: "check",
  description: "The type errors and warnings that the changes since a git ref add, whichever editor made them.",
  effect: "read",
  input: z.strictObject({ since: text("A git ref").default("HEAD"), mode, ...paging }),
  examples: [{}, { since: "main" }],
  run: async (session, input) => (await import("../../editing/run-check.ts")).runCheck(session, input),
  failed: ({ status }: CheckResult) => status === "failed",
  render(result: CheckResult, { since }, style) {
    const { files, total } = result;
    if (files.length === 0) return [`No source or config file has changed since ${since}.`];
    const breaches = result.warnings.filter(({ kind }) => kind === "boundary").length;
    const faults = [total > 0 && count(total, "new error"), breaches > 0 && count(breaches, "new boundary violation")];
    const verdict = result.status === "failed" ? style.warning(faults.filter(Boolean).join(" and ")) : "No new errors";
    return [
      `${verdict} from ${count(files.length, "changed file")} since ${since}. ${checkedText(result)}`,
      ...findingsPage(result, style),
    ];
  },
});
