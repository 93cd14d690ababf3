import { type InputSchema, type OperationInfo, operations } from "@rie/engine";

export const toolProfiles = ["default", "all"] as const;
export type ToolProfile = (typeof toolProfiles)[number];

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: InputSchema;
  readonly annotations: { readonly readOnlyHint: boolean };
}

export interface Surface {
  readonly tools: readonly Tool[];
  /** Every operation that may be called, by name or through the gateway. */
  readonly allowed: readonly OperationInfo[];
}

export const gatewayName = "rie";

/** Every tool's schema sits in the agent's context all the time, so the rest share one tool. */
const namedByDefault = [
  "find_module",
  "find_related_files",
  "find_symbol_references",
  "dependency_path",
  "find_circular_dependencies",
  "find_cycle_through_file",
  "reindex",
  "analyze_impact",
  "edit",
];

export const instructions = `RIE answers questions about this repository's TypeScript and JavaScript from the compiler, and always sees the files as they are now; no set-up or refresh is needed. Prefer it to grep for: who uses or calls a symbol, what imports what, import paths and cycles. Answers carry file:line and the line's text, and a "no" is exhaustive, so neither needs checking by hand. Name a symbol as name, Owner.name or path#Owner.name.`;

export function surfaceOf(profile: ToolProfile, readOnly: boolean): Surface {
  const allowed = operations.filter(({ effect }) => !(readOnly && effect === "write"));
  const named = allowed.filter(({ name }) => profile === "all" || namedByDefault.includes(name));
  const others = allowed.filter((operation) => !named.includes(operation));
  const tools = named.map(({ name, description, effect, inputSchema }) => ({
    name,
    description,
    inputSchema: inputSchema(),
    annotations: { readOnlyHint: effect === "read" },
  }));
  return { tools: others.length > 0 ? [...tools, gateway(others)] : tools, allowed };
}

function gateway(others: readonly OperationInfo[]): Tool {
  const usage = ({ name, inputSchema }: OperationInfo): string => {
    const { properties, required = [] } = inputSchema();
    const inputs = Object.keys(properties).filter((key) => key !== "limit" && key !== "offset");
    return `${name}(${inputs.map((key) => (required.includes(key) ? key : `${key}?`)).join(", ")})`;
  };
  return {
    name: gatewayName,
    description: `Runs one of: ${others.map(usage).join(", ")}. Without an operation, describes them.`,
    inputSchema: {
      type: "object",
      properties: {
        operation: { type: "string", enum: others.map(({ name }) => name) },
        input: { type: "object", description: "The operation's arguments" },
      },
      additionalProperties: false,
    },
    // The index is a cache, so bringing it up to date changes nothing of the user's.
    annotations: { readOnlyHint: others.every(({ effect }) => effect !== "write") },
  };
}
