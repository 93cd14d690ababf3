import type * as z from "zod";
import type { Miss } from "../queries/miss.ts";
import type { Page } from "../text/page.ts";
import type { Style } from "../text/style.ts";
import type { Session } from "../workspace/workspace.ts";

/** One value defines an operation for the library, the CLI, the MCP server and the reference page. */
export interface Operation<Name extends string = string, Schema extends z.ZodObject = z.ZodObject, Result = object> {
  readonly name: Name;
  /** The CLI command, with the inputs that it takes by position. */
  readonly command: string;
  readonly description: string;
  /** `read` only answers, `state` changes RIE's own files, and `write` changes source files. */
  readonly effect: "read" | "state" | "write";
  readonly input: Schema;
  readonly examples: readonly z.input<Schema>[];
  run(session: Session, input: z.output<Schema>): Promise<Result | Miss>;
  /** Whether an answer means that what was asked for did not happen, or did not pass. The CLI then exits with 1. */
  failed?(result: Result): boolean;
  /** The code that an answer shows. */
  shown?(result: Result): readonly Shown[];
  /** The result's fields that hold several lines. A line end in any other field is escaped before it is printed. */
  readonly multiline?: readonly string[];
  /** Whether an input asks for more text than the usual limit, other than by `limit` or `full`. */
  wantsMore?(input: z.output<Schema>): boolean;
  render(result: Result, input: z.output<Schema>, style: Style): Page;
}

export interface Shown {
  readonly file: string;
  /** The keys of the symbols that were shown. Absent when the answer is about the whole file. */
  readonly symbols?: readonly string[] | undefined;
  /** The length of the file's text, when the answer stands in for reading the file whole. */
  readonly insteadOf?: number | undefined;
  /** For an answer that is cached by the file, whether it came from there. */
  readonly cached?: boolean | undefined;
}

export function defineOperation<const Name extends string, Schema extends z.ZodObject, Result extends object>(
  operation: Operation<Name, Schema, Result>,
): Operation<Name, Schema, Result> {
  return operation;
}
