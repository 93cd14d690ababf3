import * as z from "zod";
import { indexCounts } from "../../queries/index-counts.ts";
import { defineOperation } from "../define.ts";
import { renderCounts } from "./reindex.ts";

export const updateIndex = defineOperation({
  name: "update_index",
  command: "index",
  description: "Brings the whole index up to date ahead of a question, redoing only what changed.",
  effect: "state",
  input: z.strictObject({}),
  examples: [{}],
  run: async (session) => indexCounts(await session.index("references"), session.redone.size),
  render: renderCounts,
});
