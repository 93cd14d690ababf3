import type { PropertySchema } from "@rie/engine";

/** Gemini CLI adds this argument to every tool, acts on it itself, and forwards it all the same. */
const clientArgument = "wait_for_previous";

/**
 * A call's arguments as the operation's schema has them. Clients send null for none, and other types as JSON text.
 * Whatever the schema does not explain stays as it came, for the operation's own check to name.
 */
export function normalizeArguments(input: unknown, schema: PropertySchema): unknown {
  const value = normalize(input, schema);
  if (!isObject(value)) return value;
  const { [clientArgument]: _, ...rest } = value;
  return rest;
}

function normalize(sent: unknown, { type, items, properties }: PropertySchema): unknown {
  const value = typeof sent === "string" && type !== "string" ? fromJson(sent, type) : sent;
  if (Array.isArray(value) && items) return value.map((item) => normalize(item, items));
  if (!isObject(value) || !properties) return value;
  const entries = Object.entries(value).flatMap(([name, field]) => {
    const schema = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!schema) return [[name, field]];
    const normal = normalize(field, schema);
    return normal === null ? [] : [[name, normal]];
  });
  return Object.fromEntries(entries);
}

/** The value that `text` spells, if that is null or has this type of JSON Schema. Otherwise the text. */
export function fromJson(text: string, type: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const found = Array.isArray(value) ? "array" : typeof value;
    return value === null || found === (type === "integer" ? "number" : type) ? value : text;
  } catch {
    return text;
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
