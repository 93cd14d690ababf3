import type { OperationInfo } from "@rie/engine";
import { dailyTools } from "./daily-tools.ts";
import { type Dispatcher, dispatcherTool } from "./dispatcher.ts";
import { hintsFor } from "./hints.ts";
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

/** A client grants each tool its own permissions, so whatever only reads is kept apart from the rest. */
const purposes = {
  query: "More operations that only read.",
  rie: "Operations that change something.",
  navigate: "Find, read and check code, and recall memory.",
  code: "Edit code.",
  guard: "Keep memory that outlives your context, and upkeep.",
};

export function surfaceOf(profile: ToolProfile, operations: readonly OperationInfo[]): Surface {
  if (profile === "all") return { profile, operations, named: operations, dispatchers: [] };
  const isCompact = profile === "compact";
  const daily = isCompact ? [] : Object.keys(dailyTools);
  const named = daily.flatMap((name) => operations.filter((operation) => operation.name === name));
  const homeOf = ({ effect, group }: OperationInfo): keyof typeof purposes => {
    if (effect === "read") return isCompact ? "navigate" : "query";
    if (!isCompact) return "rie";
    return group === "memory" || group === "upkeep" ? "guard" : "code";
  };
  const dispatchers = Object.entries(purposes).flatMap(([name, purpose]): Dispatcher[] => {
    const own = operations.filter((operation) => !named.includes(operation) && homeOf(operation) === name);
    return own.length > 0 ? [{ name, key: isCompact ? "action" : "operation", purpose, operations: own }] : [];
  });
  return { profile, operations, named, dispatchers };
}

export function toolsOf({ profile, named, dispatchers }: Surface): Tool[] {
  const tools = named.map((operation): Tool => {
    const { name, description, inputSchema } = operation;
    const daily = dailyTools[name];
    return {
      name,
      description: daily?.description ?? description,
      inputSchema: profile === "all" ? inputSchema() : shortSchema(inputSchema(), daily?.rare),
      annotations: hintsFor([operation]),
    };
  });
  return [...tools, ...dispatchers.map(dispatcherTool)];
}

/** An operation, as this surface has it called. */
export function wordingOf({ dispatchers }: Surface, operation: string): string {
  const home = dispatchers.find(({ operations }) => operations.some(({ name }) => name === operation));
  return home ? `${home.name} with ${home.key} "${operation}"` : operation;
}
