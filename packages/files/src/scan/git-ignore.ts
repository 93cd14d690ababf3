import ignore, { type Ignore } from "ignore";
import { absolute, relative, upwards } from "../disk/paths.ts";
import type { ScanContext } from "./context.ts";

/** One ignore file, and the directory that its patterns are relative to. Later layers override earlier ones. */
export interface IgnoreLayer {
  readonly directory: string;
  readonly rules: Ignore;
}

export function ignoreLayer(directory: string, patterns: string | readonly string[] | undefined): IgnoreLayer[] {
  return patterns?.length
    ? [{ directory, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) }]
    : [];
}

/** `path` is absolute, and ends in `/` for a directory. */
export function isIgnored(layers: readonly IgnoreLayer[], path: string): boolean {
  for (let index = layers.length - 1; index >= 0; index--) {
    const { directory, rules } = layers[index] as IgnoreLayer;
    const { ignored, unignored } = rules.test(path.slice(directory.length + (directory.endsWith("/") ? 0 : 1)));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules that reach the root from the git repository around it. Nothing, when they ignore the root itself. */
export function inheritedLayers({ root, disk }: ScanContext): IgnoreLayer[] | undefined {
  const chain = upwards(root);
  const top = chain.findIndex((directory) => disk.realPath(absolute(directory, ".git")));
  const gitRoot = chain[top];
  if (gitRoot === undefined) return [];
  const gitDirectory = mainGitDirectory(gitRoot, disk.text(`${gitRoot}/.git`)) ?? `${gitRoot}/.git`;
  const layers = [
    ...ignoreLayer(gitRoot, disk.text(absolute(gitDirectory, "info/exclude"))),
    ...chain
      .slice(1, top + 1)
      .reverse()
      .flatMap((directory) => ignoreLayer(directory, disk.text(absolute(directory, ".gitignore")))),
  ];
  return relative(gitRoot, root) !== "" && isIgnored(layers, `${root}/`) ? undefined : layers;
}

/** The git directory of the main checkout, when a `.git` file says that this is a linked worktree. */
export function mainGitDirectory(checkout: string, gitFile: string | undefined): string | undefined {
  const common = /^gitdir: (.*)[\\/]worktrees[\\/][^\\/\r\n]+\s*$/.exec(gitFile ?? "")?.[1];
  return common && absolute(checkout, common);
}
