import fs from "node:fs";
import path from "node:path";
import ts from "@typescript/typescript6";
import { globToRegExp } from "./glob.ts";
import { ancestors, joinPath, relativeTo } from "./paths.ts";

export interface IgnoreRule {
  readonly base: string;
  readonly pattern: RegExp;
  readonly negated: boolean;
  readonly directoriesOnly: boolean;
}

/** The last rule that matches decides. */
export function isIgnored(rules: readonly IgnoreRule[], file: string, isDirectory: boolean): boolean {
  const rule = rules.findLast(
    ({ base, pattern, directoriesOnly }) => (isDirectory || !directoriesOnly) && pattern.test(relativeTo(base, file)),
  );
  return rule !== undefined && !rule.negated;
}

export function readIgnoreRules(base: string, name = ".gitignore"): IgnoreRule[] {
  const lines = (ts.sys.readFile(joinPath(base, name)) ?? "").split(/\r?\n/);
  return lines
    .map((line) => line.replace(/(?<!\\) +$/, ""))
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const glob = line.replace(/^!|\/$/g, "");
      const pattern = globToRegExp(glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`);
      return { base, pattern, negated: line.startsWith("!"), directoriesOnly: line.endsWith("/") };
    });
}

/** The rules that reach `root` from the work tree around it. Nothing, if they hide `root` itself. */
export function inheritedIgnoreRules(root: string): IgnoreRule[] | undefined {
  const chain = ancestors(root);
  const top = chain.find((directory) => fs.existsSync(path.join(directory, ".git")));
  if (top === undefined) return [];
  const rules = readIgnoreRules(top, ".git/info/exclude");
  for (const directory of chain.slice(0, chain.indexOf(top)).reverse()) {
    rules.push(...readIgnoreRules(path.dirname(directory)));
    if (isIgnored(rules, directory, true)) return undefined;
  }
  return rules;
}
