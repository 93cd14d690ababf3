import { filterOutput } from "./filter-output.ts";
import { invalidate } from "./invalidate.ts";
import { read } from "./read.ts";
import { summarize } from "./summarize.ts";

/** Files and tool output, in few tokens. */
export const reading = [read, summarize, invalidate, filterOutput] as const;
