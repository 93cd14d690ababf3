import * as z from "zod";
import { operationList } from "./request.ts";

/** What a surface needs to offer an operation. */
export interface OperationInfo {
  readonly name: string;
  /** The CLI command, with the inputs that it takes by position: `path <from> <to>`. */
  readonly command: string;
  readonly description: string;
  /** `read` only answers, `state` changes RIE's own files, and `write` changes source files. */
  readonly effect: "read" | "state" | "write";
  readonly examples: readonly Readonly<Record<string, unknown>>[];
  inputSchema(): InputSchema;
}

/** The part of JSON Schema that inputs use. */
export interface InputSchema {
  readonly type: "object";
  readonly properties: Readonly<Record<string, PropertySchema>>;
  readonly required?: string[];
  readonly additionalProperties: false;
}

export interface PropertySchema {
  readonly type: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly default?: unknown;
  readonly items?: PropertySchema;
}

export const operations: readonly OperationInfo[] = operationList.map(
  ({ name, command, description, effect, examples, input }) => ({
    name,
    command,
    description,
    effect,
    examples,
    inputSchema() {
      // Bounds are checked all the same, and would only lengthen every agent's context.
      const override = ({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void => {
        for (const key of ["minimum", "maximum", "minLength", "maxLength"]) delete jsonSchema[key];
      };
      const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input", override });
      return schema as unknown as InputSchema;
    },
  }),
);
