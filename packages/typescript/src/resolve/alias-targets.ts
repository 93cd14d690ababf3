import { asObject, asStrings } from "@rie/files";
import type { ProgramPlan } from "../projects/configs/programs.ts";

/** Where the longest matching entry of `paths` sends a specifier. `heads` are the places of its first segment. */
export function aliasTargets(
  plan: ProgramPlan,
  specifier: string,
): { paths: string[]; heads: string[]; catchAll: boolean } | undefined {
  let best: { pattern: string; star: string; length: number } | undefined;
  const aliases = asObject(plan.options.paths);
  for (const pattern of Object.keys(aliases)) {
    const [prefix = "", suffix] = pattern.split("*");
    const matches =
      suffix === undefined
        ? pattern === specifier
        : specifier.startsWith(prefix) && specifier.slice(prefix.length).endsWith(suffix);
    const length = suffix === undefined ? Number.POSITIVE_INFINITY : prefix.length;
    if (!matches || (best && best.length >= length)) continue;
    best = { pattern, length, star: specifier.slice(prefix.length, specifier.length - (suffix?.length ?? 0)) };
  }
  if (!best) return undefined;
  const { pattern, star } = best;
  const fill = (text: string): string[] =>
    asStrings(aliases[pattern])?.map((target) => target.replace("*", () => text)) ?? [];
  if (fill(star).every((target) => target.includes("/node_modules/"))) return undefined;
  return {
    paths: fill(star),
    heads: star.includes("/") ? fill(star.split("/")[0] ?? "") : [],
    catchAll: pattern === "*",
  };
}
