import * as z from "zod";
import type { Operation } from "../operation/define.ts";
import type { Config } from "../session/settings/config.ts";
import { operationList } from "./catalogue.ts";

/** What a surface needs to offer an operation. */
export interface OperationInfo extends Pick<Operation, "name" | "command" | "description" | "effect"> {
  /** The key of `tools` in rie.config.json that switches it off. */
  readonly group: keyof Config["tools"];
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
  readonly const?: string;
  readonly default?: unknown;
  readonly items?: PropertySchema;
  readonly properties?: Readonly<Record<string, PropertySchema>>;
}

export const operations: readonly OperationInfo[] = operationList.map(
  ({ name, group, command, description, effect, examples, input }) => ({
    name,
    group,
    command,
    description,
    effect,
    examples,
    inputSchema() {
      // Bounds are checked all the same, and would only lengthen every agent's context.
      const override = ({ jsonSchema }: { jsonSchema: Record<string, unknown> }): void => {
        for (const key of ["minimum", "maximum", "minLength", "maxLength"]) delete jsonSchema[key];
        if (!jsonSchema.oneOf) return;
        Object.assign(jsonSchema, asOneObject(jsonSchema.oneOf as InputSchema[]));
        delete jsonSchema.oneOf;
      };
      const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input", override });
      return schema as unknown as InputSchema;
    },
  }),
);

/** The fields of all the forms that a list's item can have. */
function asOneItem(item: object): PropertySchema {
  const forms = (item as { anyOf: InputSchema[] }).anyOf;
  return { type: "object", properties: Object.assign({}, ...forms.map(({ properties }) => properties)) };
}

/** A union of objects whose first key tells them apart, in half the characters. The union itself is what is checked. */
function asOneObject(variants: readonly InputSchema[]): object {
  const fields: Record<string, PropertySchema> = {};
  const forms = new Map<string, string[]>();
  const tags: string[] = [];
  let tagKey = "";
  for (const { properties } of variants) {
    const [[key, tag], ...rest] = Object.entries(properties) as [
      [string, PropertySchema],
      ...[string, PropertySchema][],
    ];
    const own = tag.enum ?? [tag.const ?? ""];
    tagKey = key;
    tags.push(...own);
    const form = rest.map(([name]) => name).join(", ");
    forms.set(form, [...(forms.get(form) ?? []), ...own]);
    for (const [name, { type, items }] of rest) fields[name] = items ? { type, items: asOneItem(items) } : { type };
  }
  const properties = { [tagKey]: { type: "string", enum: tags }, ...fields };
  const description = [...forms].map(([form, own]) => `${own.join("|")}(${form})`).join(", ");
  return { type: "object", description, properties, required: [tagKey] };
}
