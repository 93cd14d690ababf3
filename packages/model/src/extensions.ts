// What the name of a TypeScript or JavaScript file tells. Above the indexer, ask the file's traits instead.

export const tsOrJsExtension = /\.(?:[cm]?[jt]s|[jt]sx)$/;

export function isTsOrJsFile(file: string): boolean {
  return tsOrJsExtension.test(file);
}

export function isTsFile(file: string): boolean {
  return /\.(?:[cm]?ts|tsx)$/.test(file);
}

export function isJsFile(file: string): boolean {
  return /\.(?:[cm]?js|jsx)$/.test(file);
}

/** The `c` or `m` by which an extension fixes the module format, or nothing. */
export function formatLetterOf(file: string): string {
  return /\.([cm])[jt]s$/.exec(file)?.[1] ?? "";
}

export function isDeclarationFile(file: string): boolean {
  return /\.d\.(?:[cm]?ts|[^./]+\.ts)$/.test(file);
}

/** Compilers emit no such file, so it is somebody's source wherever it lies. */
export function isTypeScriptSource(file: string): boolean {
  return isTsFile(file) && !isDeclarationFile(file);
}

/** Of a file that the compiler reads through a converter. */
export function componentExtensionOf(file: string): string | undefined {
  return /\.(?:vue|svelte|astro|mdx)$/.exec(file)?.[0];
}

export function isComponentFile(file: string): boolean {
  return componentExtensionOf(file) !== undefined;
}

/** Whether a file can be the template of a component that is written in another. */
export function isMarkupFile(file: string): boolean {
  return /\.(?:html|component\.svg)$/.test(file);
}

/** Whether the compiler reads a file, as it is or converted. */
export function isCompilerSource(file: string): boolean {
  return isTsOrJsFile(file) || isComponentFile(file);
}

/** The JavaScript file that a declaration file would describe. */
export function implementationFileOf(file: string): string | undefined {
  return /\.d\.[cm]?ts$/.test(file) ? file.replace(/\.d\.([cm]?)ts$/, ".$1js") : undefined;
}

/** The declaration file that would describe a JavaScript file. */
export function declarationFileOf(file: string): string | undefined {
  return isJsFile(file) ? file.replace(/\.([cm]?)jsx?$/, ".d.$1ts") : undefined;
}

/** A TypeScript file as an import spells it. */
export function emittedNameOf(file: string): string {
  return file.replace(/\.([cm]?)tsx?$/, ".$1js");
}

/** The `.d` of a declaration file counts as part of its extension. */
export function withoutExtension(file: string): string {
  return file.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, "");
}

/** A path without what an import may leave out or spell otherwise. */
export function moduleStemOf(name: string): string {
  return (name.endsWith("/") ? name.slice(0, -1) : withoutExtension(name)).replace(/(?:^|\/)index$|^\.$/, "");
}
