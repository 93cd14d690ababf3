/** A specifier that a bundler, a test runner or a runtime sends to a path of the repository. */
export interface Alias {
  /** As an entry of a tsconfig's `paths`: each side may hold one `*`. The target counts from the root. */
  readonly pattern: string;
  readonly target: string;
  /** The folder whose files may use it. */
  readonly scope: string;
  /** The file that defines it. */
  readonly config: string;
  /** `tests`: only a test runner knows it. `imports`: a package.json has it, so the compiler may know it too. */
  readonly use: "build" | "tests" | "imports";
}

/** A place in a config whose aliases are only known by running it. */
export interface UnreadAliases {
  readonly config: string;
  readonly line: number;
  readonly scope: string;
}

/** What a text that fits one side of an alias is on the other. None, if it does not fit. */
export function mapPath(text: string, from: string, to: string): string[] {
  const star = matchPath(text, from);
  if (star === undefined) return [];
  return [from.includes("*") ? to.replace("*", () => star) : to];
}

/** What the pattern's `*` stands for in a text that fits it. */
export function matchPath(text: string, pattern: string): string | undefined {
  const [head = "", tail] = pattern.split("*");
  if (tail === undefined) return text === pattern ? "" : undefined;
  const fits = text.startsWith(head) && text.slice(head.length).endsWith(tail);
  return fits ? text.slice(head.length, text.length - tail.length) : undefined;
}
