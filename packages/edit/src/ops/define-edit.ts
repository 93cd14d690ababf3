import type { Refusal, WorkspaceEdit } from "@rie/model";
import * as z from "zod";
import type { Batch } from "../plan/batch.ts";

/**
 * One value defines an op for the schema, the command and the reference page. Every start imports it, so all but a
 * few lines of planning stay behind `import()`.
 */
export interface EditOp<Op extends string = string, Input extends z.ZodObject = z.ZodObject> {
  readonly op: Op;
  /** `op`, and then its own fields, the target first. */
  readonly input: Input;
  /**
   * A command of its own, which takes the fields by position. Without one, it is `rie edit <op> <target>`, with `code`
   * from stdin and an option for each other field.
   */
  readonly command?: { readonly name: string; readonly description: string };
  /** A command line, for the help. */
  readonly example?: string;
  /** It follows its target through the repository, so how far it reaches is not its author's doing. */
  readonly isRefactoring?: boolean;
  /** Healing takes away what it leaves without a purpose, such as an import of what is gone. */
  readonly deletes?: boolean;
  /** Its own warnings name the uses that it has left, more exactly than the verdict would. */
  readonly listsDoubts?: boolean;
  /** Where it takes a file or a symbol, or what it calls one, so that notes can follow. */
  relocation?(edit: z.output<Input>): Relocation | undefined;
  plan(edit: z.output<Input>, batch: Batch): Promise<Plan>;
}

export type Relocation =
  | { readonly file: string; readonly to: string }
  | { readonly symbol: string; readonly to: string }
  | { readonly symbol: string; readonly name: string };

/** With `following`, it stands for that many of the next edits too, and a refusal is of the last of them. */
export type Plan = (WorkspaceEdit | Refusal) & { readonly following?: number };

type InputOf<Op extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { op: z.ZodLiteral<Op> } & Fields,
  z.core.$strict
>;

export function defineEdit<const Op extends string, Fields extends z.ZodRawShape>(
  definition: Omit<EditOp<Op, InputOf<Op, Fields>>, "input"> & { readonly input: Fields },
): EditOp<Op, InputOf<Op, Fields>> {
  const input = z.strictObject({ op: z.literal(definition.op), ...definition.input });
  return { ...definition, input: input as unknown as InputOf<Op, Fields> };
}

export const name = z.string().min(1);
export const declaration = z.string().regex(/\S/, "Give a whole declaration, or use delete");
