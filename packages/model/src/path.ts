// Paths inside RIE are relative to the root and use `/`. The root itself is "".

export function isSourceFile(file: string): boolean {
  return /\.(?:[cm]?[jt]s|[jt]sx)$/.test(file);
}

export function isDeclarationFile(file: string): boolean {
  return /\.d\.(?:[cm]?ts|[^./]+\.ts)$/.test(file);
}

export function toSlashes(path: string): string {
  return path.replaceAll("\\", "/");
}

export function directoryOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** A Vue, Svelte or Astro file: it holds script, but no compiler here reads it. */
export function isComponentFile(file: string): boolean {
  return /\.(?:vue|svelte|astro)$/.test(file);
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

/** A path without what an import may leave out or spell otherwise. */
export function moduleStemOf(name: string): string {
  return name.replace(/(?:\.d)?\.[cm]?[jt]sx?$|\/$/, "").replace(/(?:^|\/)index$|^\.$/, "");
}

/** Compilers emit no such file, so it is somebody's source wherever it lies. */
export function isTypeScriptSource(file: string): boolean {
  return /\.[cm]?tsx?$/.test(file) && !isDeclarationFile(file);
}
