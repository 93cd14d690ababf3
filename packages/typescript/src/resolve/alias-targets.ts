import { asObject, asStrings } from "@rie/files";
import { matchPath } from "@rie/model";
import type { ProgramPlan } from "../projects/configs/programs.ts";

/** Where the longest matching entry of `paths` sends a specifier. `heads` are the places of its first segment. */
export function aliasTargets(
  plan: ProgramPlan,
  specifier: string,
): { paths: string[]; heads: string[]; catchAll: boolean } | undefined {
  const aliases = asObject(plan.options.paths);
  const rank = (pattern: string): number => (pattern.includes("*") ? pattern.indexOf("*") : specifier.length + 1);
  const [pattern] = Object.keys(aliases)
    .filter((one) => matchPath(specifier, one) !== undefined)
    .sort((a, b) => rank(b) - rank(a));
  if (pattern === undefined) return undefined;
  const star = matchPath(specifier, pattern) ?? "";
  const fill = (text: string): string[] =>
    asStrings(aliases[pattern])?.map((target) => target.replace("*", () => text)) ?? [];
  if (fill(star).every((target) => target.includes("/node_modules/"))) return undefined;
  return {
    paths: fill(star),
    heads: star.includes("/") ? fill(star.split("/")[0] ?? "") : [],
    catchAll: pattern === "*",
  };
}
