import type { OperationInfo, PropertySchema } from "@rie/engine";
import { fromJson } from "./arguments.ts";
import { hintsFor } from "./hints.ts";
import type { Tool } from "./tool.ts";

/** One tool for many operations. */
export interface Dispatcher {
  readonly name: string;
  /** The argument that names the operation. */
  readonly key: "operation" | "action";
  readonly purpose: string;
  readonly operations: readonly OperationInfo[];
}

export function dispatcherTool({ name, key, purpose, operations }: Dispatcher): Tool {
  return {
    name,
    description: `${purpose} Main inputs: ${mainInputs(operations)}.`,
    inputSchema: {
      type: "object",
      properties: {
        [key]: { type: "string", enum: operations.map((operation) => operation.name) },
        // Codex takes an object without this for one that has no properties.
        input: { type: "object", additionalProperties: true },
      },
    },
    annotations: hintsFor(operations),
  };
}

/** What a call without an operation gets: each with all its inputs, and what it does. */
export function describeAll(operations: readonly OperationInfo[]): string {
  const line = ({ name, description, inputSchema }: OperationInfo): string => {
    const { properties, required = [] } = inputSchema();
    const inputs = Object.keys(properties).filter((key) => key !== "limit" && key !== "offset");
    return `${name}(${inputs.map((key) => (required.includes(key) ? key : `${key}?`)).join(", ")}): ${description}`;
  };
  return operations.map(line).join("\n");
}

/** Agents also put the arguments beside the operation's name, or send them as JSON text. What is neither gets the schema. */
export function dispatchedInput(input: unknown, beside: object): unknown {
  const value = typeof input === "string" ? fromJson(input, "object") : input;
  return value === undefined || typeof value === "object" ? { ...beside, ...value } : value;
}

/** Those that an operation needs, or else those of its first example. Operations with the same ones share an entry. */
function mainInputs(operations: readonly OperationInfo[]): string {
  const names = new Map<string, string[]>();
  for (const { name, inputSchema, examples } of operations) {
    const { properties, required = Object.keys(examples[0] ?? {}) } = inputSchema();
    const inputs = required.map((key) => key + listForm(properties[key])).join();
    if (inputs !== "") names.set(inputs, [...(names.get(inputs) ?? []), name]);
  }
  return [...names].map(([inputs, sharing]) => `${sharing.join("|")}(${inputs})`).join(" ");
}

/** The objects of a list of edits are told apart by `op`. */
function listForm(schema: PropertySchema | undefined): string {
  if (schema?.type !== "array") return "";
  return schema.items?.type === "object" ? `[], each an op with its fields: ${schema.items.description}` : "[]";
}
