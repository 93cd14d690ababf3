// Paths inside RIE are relative to the root and use `/`. The root itself is "".

export function toSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The directories above a path, nearest first, ending with the root. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let directory = path; directory !== ""; ) {
    directory = directoryOf(directory);
    ancestors.push(directory);
  }
  return ancestors;
}

/** Whether `path` is `directory` or lies below it. */
export function isInside(path: string, directory: string): boolean {
  return directory === "" || (path.startsWith(directory) && (path[directory.length] ?? "/") === "/");
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
