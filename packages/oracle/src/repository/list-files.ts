import fs from "node:fs";
import { gitFiles } from "./git-files.ts";
import { type IgnoreRule, inheritedIgnoreRules, isIgnored, readIgnoreRules } from "./gitignore.ts";
import { joinPath, realPath, relativeTo } from "./paths.ts";

/**
 * Every file under `root` that git tracks or would add, sorted. Where git gives no list, `.gitignore` files decide.
 * Links are not followed: a file counts where it is.
 */
export function listFiles(root: string, notes: string[]): string[] {
  const files = new Set<string>();
  // A root that the repository around it ignores was asked for all the same.
  const outerRules = inheritedIgnoreRules(root);

  function entriesOf(directory: string): fs.Dirent[] {
    try {
      return fs.readdirSync(directory, { withFileTypes: true });
    } catch (error) {
      notes.push(`${relativeTo(root, directory) || "."} could not be read: ${(error as Error).message}`);
      return [];
    }
  }

  function walk(directory: string, inherited: readonly IgnoreRule[]): void {
    const entries = entriesOf(directory);
    const isTop = (directory === root && outerRules !== undefined) || entries.some(({ name }) => name === ".git");
    const listed = isTop ? gitFiles(directory) : undefined;
    if (listed) {
      for (const file of listed) if (!relativeTo(root, file).split("/").includes("node_modules")) add(file);
      return;
    }
    const rules = [...inherited, ...readIgnoreRules(directory)];
    for (const entry of entries) {
      const file = joinPath(directory, entry.name);
      if (entry.name === "node_modules" || entry.name === ".git") continue;
      if (isIgnored(rules, file, entry.isDirectory())) continue;
      if (entry.isDirectory()) walk(file, rules);
      else if (entry.isFile()) files.add(file);
    }
  }

  /** Git keeps a name as it was added, which a disk that ignores case may spell otherwise. */
  function add(listed: string): void {
    const file = fs.existsSync(listed) ? realPath(listed) : undefined;
    if (file === undefined || fold(file) !== fold(listed)) return;
    const stats = fs.statSync(file);
    if (stats.isFile()) files.add(file);
    // A folder with no `.git` has taken the place of a tracked file, and git lists what is in it.
    else if (fs.existsSync(`${file}/.git`)) walk(file, []);
  }

  walk(root, outerRules ?? []);
  return [...files].sort();
}

function fold(file: string): string {
  return file.normalize().toLowerCase();
}
