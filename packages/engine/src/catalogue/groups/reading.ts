import { filterOutput } from "../../features/filter/filter-output.operation.ts";
import { read } from "../../features/reading/read.operation.ts";
import { invalidate } from "../../features/summary/invalidate.operation.ts";
import { summarize } from "../../features/summary/summarize.operation.ts";

/** Files and tool output, in few tokens. */
export const reading = [read, summarize, invalidate, filterOutput] as const;
