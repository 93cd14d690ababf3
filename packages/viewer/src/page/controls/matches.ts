export interface Matches {
  /** Best first. */
  readonly paths: readonly string[];
  /** The line that the query ends with, or "". */
  readonly line: string;
}

/** As compilers, stack traces and code hosts write it: `:12`, `:12:5`, `(12,5)` or `#L12`. */
const position = /(?::(\d*)(?::\d*)*|\((\d+)(?:,\s*\d+)?\):?|#l(\d+)(?:-l\d+)?)$/;

/** A line of a stack trace: `at run (/app/a.js:1:2)`, or without a function, `at /app/a.js:1:2`. */
const frame = /^at (?:[^(]*\((.+)\)|(.+))$/;

/** Every word must occur. The whole path comes first, and then matches in the name. */
export function matches(paths: readonly string[], query: string): Matches {
  const typed = query.trim().toLowerCase();
  const literal = ranked(paths, typed);
  if (literal.length > 0) return { paths: literal, line: "" };
  const pasted = typed
    .replace(frame, "$1$2")
    .replaceAll("\\", "/")
    .replace(/^["'`]|["'`]$/g, "");
  const line = position.exec(pasted)?.slice(1).find(Boolean) ?? "";
  const path = pasted.replace(position, "").replace(/^(?:(?:\.{0,2}|[@~])\/)+/, "");
  const found = ranked(paths, path);
  if (found.length > 0) return { paths: found, line };
  // An absolute path ends with the one that is meant.
  const endings = paths.filter((known) => [path, `${path}/`].some((end) => end.endsWith(`/${known.toLowerCase()}`)));
  return { paths: endings.sort((a, b) => b.length - a.length), line };
}

function ranked(paths: readonly string[], query: string): string[] {
  const words = query.split(/\s+/);
  const last = words.at(-1) ?? "";
  const scored = paths.flatMap((path) => {
    const lower = path.toLowerCase();
    if (!words.every((word) => lower.includes(word))) return [];
    const name = lower.slice(lower.lastIndexOf("/", lower.length - 2) + 1);
    const tests = [
      lower === query || lower === `${query}/`,
      name.replace(/[./].*/, "") === last || lower.endsWith(`/${query}`),
      name.startsWith(last),
      name.includes(last),
      true,
    ];
    return [{ path, score: tests.indexOf(true) }];
  });
  return scored.sort((a, b) => a.score - b.score || a.path.length - b.path.length).map(({ path }) => path);
}
