import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { indexAll, renderCounts } from "./reindex.operation.ts";

export const updateIndex = defineOperation({
  name: "update_index",
  command: "index",
  description: "Brings the whole index up to date ahead of a question, redoing only what changed.",
  effect: "state",
  input: z.strictObject({}),
  examples: [{}],
  run: indexAll,
  render: renderCounts,
});
