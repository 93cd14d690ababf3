import * as z from "zod";
import { defineOperation } from "../define.ts";
import { indexAll, renderCounts } from "./reindex.ts";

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
