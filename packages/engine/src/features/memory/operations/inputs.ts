import * as z from "zod";
import { text } from "../../../operation/inputs.ts";

export const task = text("Its id or name");

export function id(description: string): z.ZodInt {
  return z.int().min(1).describe(description);
}

/** Its limit is checked when it is stored, in characters as a person counts them. */
export function stored(description: string): z.ZodString {
  return z.string().describe(description);
}
