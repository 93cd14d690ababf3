import { read } from "./read.ts";

/** Files and tool output, in few tokens. */
export const reading = [read] as const;
