import ignore from "ignore";

/** Patterns in .gitignore syntax, of which the last that matches decides. Unlike in git, `!` can take back a part of a folder. */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const rules = patterns.map((pattern) => ({
    takes: !pattern.startsWith("!"),
    rule: ignore({ ignorecase: false, allowRelativePaths: true }).add(
      pattern.normalize().replace(/^!/, "").replace(/^\.\//, "/"),
    ),
  }));
  return (path) => rules.findLast(({ rule }) => rule.ignores(path.normalize()))?.takes ?? false;
}
