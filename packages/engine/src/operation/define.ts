import type { Basis, Miss } from "@rie/indexer";
import type * as z from "zod";
import type { Memory } from "../features/memory/memory.ts";
import type { Shown } from "../features/memory/shown.ts";
import type { StateChange } from "../features/memory/state-change.ts";
import type { Session } from "../session/session.ts";
import type { Page } from "../text/page.ts";
import type { Style } from "../text/style.ts";

/** One value defines an operation for the library, the CLI, the MCP server and the reference page. */
export interface Operation<Name extends string = string, Schema extends z.ZodObject = z.ZodObject, Result = object> {
  readonly name: Name;
  /** The CLI command, with the inputs that it takes by position: `path <from> <to>`. */
  readonly command: string;
  readonly description: string;
  /** `read` only answers, `state` changes RIE's own files, and `write` changes source files. */
  readonly effect: "read" | "state" | "write";
  readonly input: Schema;
  readonly examples: readonly z.input<Schema>[];
  /** It may be run twice, so it writes to state.db only by returning a `StateChange`. */
  run(session: Session, input: z.output<Schema>, memory: Memory): Promise<Result | Miss | StateChange<Result>>;
  /** Runs once, on the answer that stands, to keep the memory up. It returns notes for that answer. */
  after?(memory: Memory, input: z.output<Schema>, result: Result): string[];
  /** Whether an answer means that what was asked for did not happen, or did not pass. The CLI then exits with 1. */
  failed?(result: Result): boolean;
  /** The part of the index whose gaps could make an answer incomplete. By default all of it, so that every note is repeated. */
  restsOn?(result: NoInfer<Result>, input: z.output<Schema>): Basis | undefined;
  /** Those of its own notes that are the same for every answer. */
  readonly standingNotes?: readonly string[];
  /** The code that an answer shows. */
  shown?(result: Result): readonly Shown[];
  /** The result's fields that hold several lines. A line end in any other field is escaped before it is printed. */
  readonly multiline?: readonly string[];
  /** Whether an input asks for more text than the usual limit, other than by `limit` or `full`. */
  wantsMore?(input: z.output<Schema>): boolean;
  /** The characters that an answer's text may take, where that is less than the usual limit. */
  room?(input: z.output<Schema>): number | undefined;
  render(result: Result, input: z.output<Schema>, style: Style): Page;
}

export function defineOperation<const Name extends string, Schema extends z.ZodObject, Result extends object>(
  operation: Operation<Name, Schema, Result>,
): Operation<Name, Schema, Result> {
  return operation;
}
