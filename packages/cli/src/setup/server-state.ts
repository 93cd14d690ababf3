import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { State } from "./part.ts";

/** Tells the entry that `rie init` writes, from this installation or another, from one that somebody wrote by hand. */
export function serverState(found: unknown, wanted: object): State {
  if (isDeepStrictEqual(found, wanted)) return "current";
  const { type: _, command: first, args: rest, ...others } = Object(found) as Record<string, unknown>;
  // OpenCode has both in one list.
  const [command, args] = Array.isArray(first) ? [first[0], first.slice(1)] : [first, rest];
  if (typeof command !== "string" || !Array.isArray(args)) return "foreign";
  const [script = "", verb, ...options] = args.slice(args[0] === "--eval" ? 1 : 0).map(String);
  // Windows' rule also knows the absolute paths of the other systems.
  const { isAbsolute } = path.win32;
  const startsAsOurs = isAbsolute(script) ? isAbsolute(command) && options[0] === "--root" : command === "node";
  if (!startsAsOurs || !/\bbin[\\/]rie\.js/.test(script) || verb !== "mcp") return "foreign";
  const hasOnlyRoot = options.length === 0 || (options.length === 2 && options[0] === "--root");
  return hasOnlyRoot && Object.keys(others).length === 0 ? "outdated" : "edited";
}
