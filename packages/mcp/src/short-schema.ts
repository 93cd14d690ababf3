import type { InputSchema, PropertySchema } from "@rie/engine";
import type { ToolSchema } from "./tool.ts";

/** Inputs that their names, their values or the server's instructions explain. */
const plain = new Set([
  ...["limit", "offset", "symbol", "file", "name", "from", "to", "scope", "question", "task"],
  ...["kind", "language", "owner", "match", "direction", "imported_name"],
  ...["dry_run", "allow_errors", "runtime_only", "include_type_only", "ranked", "full"],
  ...["exhaustive", "tests", "runner", "placeholders", "all_languages", "change"],
]);

/** A schema without what an agent can tell by itself. Inputs are checked against the whole one all the same. */
export function shortSchema({ type, properties, required }: InputSchema): ToolSchema {
  const entries = Object.entries(properties).map(([name, schema]) => [name, shortProperty(name, schema)]);
  return { type, properties: Object.fromEntries(entries), ...(required ? { required } : {}) };
}

function shortProperty(name: string, schema: PropertySchema): object {
  const { type, enum: values, items, description, default: fallback } = schema;
  return {
    type,
    enum: name === "language" ? undefined : values,
    items,
    description: plain.has(name) ? undefined : description,
    default: fallback === false ? undefined : fallback,
  };
}
