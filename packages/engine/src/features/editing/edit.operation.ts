import { type Edit, editInput } from "@rie/edit/ops";
import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, mode, paging } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { afterEdit } from "../memory/guard/after-edit.ts";
import { checkedText, fallbackClause, findingsPage } from "./findings-text.ts";
import type { EditResult } from "./run-edit.ts";
import { withoutEcho } from "./without-echo.ts";

export const edit = defineOperation({
  name: "edit",
  command: "edit",
  description:
    "Type-checks a batch of edits in memory, and writes it only if it adds no error. Refactorings update every use.",
  effect: "write",
  input: z.strictObject({
    edits: z.array(editInput).min(1).describe("In order, all or nothing. A symbol's code is its whole declaration"),
    dry_run: flag("Check without writing"),
    heal: z.boolean().default(true).describe("Add a missing import, async or override"),
    placeholders: flag("Also heal with stubs for missing members"),
    allow_errors: flag("Write it even if it adds errors"),
    mode,
    ...paging,
  }),
  examples: [{ edits: [{ op: "rename", symbol: "src/db.ts#connect", name: "open" }], dry_run: true }],
  async run(session, input) {
    const { runEdit } = await import("./run-edit.ts");
    return runEdit(session, { ...input, mode: input.mode ?? session.config().edit.mode });
  },
  after: afterEdit,
  failed: ({ status }: EditResult) => status === "blocked" || status === "refused",
  restsOn: ({ files }: EditResult) => ({ checked: files }),
  render: renderEdit,
});

function renderEdit(result: EditResult, { edits }: { edits: readonly Edit[] }, style: Style): Page {
  const { status, id, files, total, healed, diff } = result;
  if (status === "refused")
    return [
      style.warning(`Refused, and nothing is written. ${result.reason}`),
      { items: result.candidates?.map((candidate) => `  ${candidate}`) ?? [] },
    ];
  if (files.length === 0) return ["The files are like that already. Nothing is written."];
  const fallback = fallbackClause(result);
  const found = fallback ? `, found ${fallback}` : "";
  const errors = total > 0 ? `with ${count(total, "new error")}${found}` : (fallback ?? "with no new errors");
  const headings = {
    written: `Wrote ${count(files.length, "file")} as edit ${id}, ${errors}.`,
    valid: `Dry run: ${count(files.length, "file")} would be written, ${errors}.`,
    blocked: style.warning(`Blocked, and nothing is written: it would add ${count(total, "error")}${found}.`),
  };
  return [
    `${headings[status]} ${checkedText(result)}`,
    { items: healed.map(({ file, line, description }) => `Healed ${file}:${line}: ${description}`) },
    ...findingsPage(result, style),
    status === "blocked"
      ? style.faint(
          `Mend them in the same batch, or write a knowingly broken step with ${style.option("allow_errors", true)}.`,
        )
      : { items: status === "written" ? withoutEcho(diff, edits) : diff },
  ];
}
