import type { FileOutline } from "@rie/model";
import type { Compiler } from "@rie/typescript/compiler";

/** Of TypeScript or JavaScript. The text is only parsed: no program is made, and no other file read. */
export async function outlineScript(compiler: Compiler, path: string, text: string): Promise<FileOutline> {
  const { outlineTypeScript } = await import("@rie/typescript/compiler");
  return outlineTypeScript(await compiler.checker.parse(path, text));
}

/** Of any text, by regular expressions. */
export async function outlineText(file: string, text: string): Promise<FileOutline> {
  return (await import("@rie/languages/parser")).outlineByRegex(file, text);
}
