import * as z from "zod";
import { editMode } from "../session/settings/config.ts";
import { defaultLimit } from "../text/paging.ts";

const longestText = 4096;

export function text(description: string): z.ZodString {
  return z.string().min(1).max(longestText).describe(description);
}

/** A list, for which agents often send its only item. */
export function texts(description: string): z.ZodType<string[], string | readonly string[]> {
  const list = z.array(z.string().min(1).max(longestText));
  const asList = (value: string | readonly string[]): unknown => (typeof value === "string" ? [value] : value);
  return z.preprocess(asList, list).describe(description) as z.ZodType<string[], string | readonly string[]>;
}

const longestQuery = 200 * 1024;

/** A query, which may be a whole issue with its logs, or empty. */
export function words(description: string): z.ZodString {
  return z
    .string()
    .max(longestQuery, "It is over 200 KB. Keep the title, the description and the stack trace")
    .describe(description);
}

export function budget(characters: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(500).max(1_000_000).default(characters).describe("Characters");
}

export function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean().default(false).describe(description);
}

export const symbol = text("name, Owner.name, path#Owner.name or path:line");
export const file = text("A path, or a unique end of one");
export const target = text("A path or a symbol");
export const scope = text("Only this folder or file").optional();
export const depth = z.int().min(0).default(1).describe("0 means transitive");

export const mode = editMode.optional().describe("syntax and file check less. The default checks all");

export const paging = {
  limit: z.int().min(0).optional().describe(`Per list: ${defaultLimit} by default, 0 for all`),
  offset: z.int().min(0).optional().describe("Items to skip"),
};
