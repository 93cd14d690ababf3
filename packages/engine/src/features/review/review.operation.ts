import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { paging, text } from "../../operation/inputs.ts";
import type { Review } from "./result.ts";
import { reviewPage } from "./text/page.ts";

const input = z.strictObject({
  since: text("A git ref. By default the main branch").optional(),
  format: z.enum(["markdown", "sarif"]).optional().describe("For a pull request, or for code scanning"),
  ...paging,
});

export type ReviewInput = z.output<typeof input>;

export const review = defineOperation({
  name: "review",
  command: "review",
  description:
    "What a branch does and can break: changed symbols, public API changes and the version bump, new errors and cycles, routes, newly unused code, and the tests to run.",
  effect: "read",
  input,
  examples: [{}, { since: "v1.2.0" }, { since: "origin/main", format: "markdown" }],
  run: async (session, given) => (await import("./review.ts")).runReview(session, given),
  multiline: ["report"],
  restsOn: ({ files }: Review) => ({ checked: files.map(({ file }) => file) }),
  room: () => 3900,
  wantsMore: ({ format }) => format !== undefined,
  render: (result: Review, _input, style) =>
    result.report === undefined ? reviewPage(result, style) : [result.report],
});
