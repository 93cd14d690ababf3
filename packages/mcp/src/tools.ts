import type { OperationInfo } from "@rie/engine";
import { type Dispatcher, dispatcherTool } from "./dispatcher.ts";
import { shortSchema } from "./short-schema.ts";
import type { Tool } from "./tool.ts";

export const toolProfiles = ["default", "compact", "all"] as const;
export type ToolProfile = (typeof toolProfiles)[number];

/** How a profile offers some operations. Each is either named or in one dispatcher. */
export interface Surface {
  readonly profile: ToolProfile;
  readonly operations: readonly OperationInfo[];
  readonly named: readonly OperationInfo[];
  readonly dispatchers: readonly Dispatcher[];
}

/** Every tool's schema sits in the agent's context all the time, so the rest share one tool. */
const namedByDefault = [
  "explore",
  "read",
  "find_module",
  "find_symbol_references",
  "find_related_files",
  "dependency_path",
  "find_circular_dependencies",
  "find_cycle_through_file",
  "analyze_impact",
  "edit",
  "reindex",
];

const compactPurposes = {
  navigate: "Find and understand code.",
  code: "Read, edit and check code.",
  guard: "Memory that outlives your context, and upkeep.",
};

/** The groups that are not listed go to `navigate`. */
const compactHomes: Partial<Record<OperationInfo["group"], keyof typeof compactPurposes>> = {
  reading: "code",
  editing: "code",
  memory: "guard",
  upkeep: "guard",
};

export function surfaceOf(profile: ToolProfile, operations: readonly OperationInfo[]): Surface {
  const surface = (named: readonly OperationInfo[], dispatchers: readonly Dispatcher[]): Surface => ({
    profile,
    operations,
    named,
    dispatchers: dispatchers.filter((dispatcher) => dispatcher.operations.length > 0),
  });
  if (profile === "all") return surface(operations, []);
  if (profile === "default") {
    const named = namedByDefault.flatMap((name) => operations.filter((operation) => operation.name === name));
    const others = operations.filter((operation) => !named.includes(operation));
    return surface(named, [{ name: "rie", key: "operation", purpose: "More operations.", operations: others }]);
  }
  const dispatchers = Object.entries(compactPurposes).map(([name, purpose]): Dispatcher => {
    const own = operations.filter(({ group }) => (compactHomes[group] ?? "navigate") === name);
    return { name, key: "action", purpose, operations: own };
  });
  return surface([], dispatchers);
}

export function toolsOf({ profile, named, dispatchers }: Surface): Tool[] {
  const tools = named.map(({ name, description, effect, inputSchema }) => ({
    name,
    description,
    inputSchema: profile === "all" ? inputSchema() : shortSchema(inputSchema()),
    annotations: { readOnlyHint: effect === "read" },
  }));
  return [...tools, ...dispatchers.map(dispatcherTool)];
}

/** An operation, as this surface has it called. */
export function wordingOf({ dispatchers }: Surface, operation: string): string {
  const home = dispatchers.find(({ operations }) => operations.some(({ name }) => name === operation));
  return home ? `${home.name} with ${home.key} "${operation}"` : operation;
}
