import type { InputSchema, PropertySchema } from "@rie/engine";
import type { ToolSchema } from "./tool.ts";

/** Inputs that their names, their values or the server's instructions explain. */
const plain = new Set([
  ...["limit", "offset", "symbol", "file", "name", "from", "to", "scope", "question", "target"],
  ...["kind", "owner", "match", "direction", "level", "change"],
  ...["dry_run", "allow_errors", "runtime_only", "include_type_only", "all"],
]);

/** A longer list comes with the error for a wrong value. */
const mostValues = 4;

/** A schema without what an agent can tell by itself. Inputs are checked against the whole one all the same. */
export function shortSchema({ type, properties, required }: InputSchema, rare: readonly string[] = []): ToolSchema {
  const entries = Object.entries(properties)
    .filter(([name]) => !rare.includes(name))
    .map(([name, schema]) => [name, shortProperty(name, schema)]);
  return { type, properties: Object.fromEntries(entries), ...(required ? { required } : {}) };
}

function shortProperty(name: string, { type, enum: values, items, description }: PropertySchema): object {
  return {
    type,
    enum: values && values.length <= mostValues ? values : undefined,
    items,
    description: plain.has(name) ? undefined : description,
  };
}
