import type { FileOutline } from "@rie/model";
import type { Compiler } from "./compiler/compiler.ts";

/** Of TypeScript or JavaScript. The text is only parsed: no program is made, and no other file read. */
export async function outlineScript(compiler: Compiler, path: string, text: string): Promise<FileOutline> {
  const [tree, { outlineTypeScript }] = await Promise.all([compiler.checker.parse(path, text), import("@rie/syntax")]);
  return outlineTypeScript(tree);
}

/** Of any text, by regular expressions. */
export async function outlineText(file: string, text: string): Promise<FileOutline> {
  return (await import("@rie/syntax")).outlineByRegex(file, text);
}
