import path from "node:path";

/** `tests`, `routes` and `unused` are parts of `projects` only, and `speed` of `components`. */
export const parts = ["errors", "edits", "tests", "routes", "unused", "speed"] as const;
export type Part = (typeof parts)[number];

/** Which trials are made. */
export interface Sample {
  readonly seed: string;
  /** Of each kind. */
  readonly trials: number;
}

/** A place where RIE and the judge disagree. */
export interface Failure {
  /** The same words for all failures of one kind. */
  readonly cause: string;
  readonly application: string;
  readonly example: string;
}

const languages: Record<string, string> = {
  ".astro": "an Astro component",
  ".html": "a template",
  ".js": "JavaScript",
  ".py": "Python",
  ".svelte": "a Svelte component",
  ".ts": "TypeScript",
  ".tsx": "TypeScript",
  ".vue": "a Vue component",
};

/** Reads after "in". */
export function languageOf(file: string): string {
  return languages[path.extname(file)] ?? `a ${path.extname(file)} file`;
}

const examplesShown = 3;

/** A Markdown list with the most frequent cause first, and for each, examples from as many applications as fit. */
export function failuresByCause(failures: readonly Failure[]): string {
  return [...new Set(failures.map(({ cause }) => cause))]
    .map((cause) => ({ cause, group: failures.filter((failure) => failure.cause === cause) }))
    .sort((a, b) => b.group.length - a.group.length)
    .flatMap(({ cause, group }) => {
      const names = group.map(({ application }) => application);
      const firsts = group.filter(({ application }, index) => names.indexOf(application) === index);
      const shown = [...new Set([...firsts, ...group])].slice(0, examplesShown);
      return [
        `- ${cause} (${group.length}, in ${[...new Set(names)].join(", ")})`,
        ...shown.map(({ application, example }) => `  - ${application}: \`${example.replaceAll("`", "'")}\``),
      ];
    })
    .join("\n");
}
