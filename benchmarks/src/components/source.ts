import path from "node:path";
import ts from "@typescript/typescript6";
import { codeRange } from "../projects/declarations.ts";
import type { Texts } from "../projects/seeding.ts";

/** A file as the seeding sees it. RIE is not asked, or what it overlooks would never be tried. */
export interface Source {
  readonly file: string;
  readonly text: string;
  /** Its first script, at the offsets of the whole file. */
  readonly script: ts.SourceFile;
  /** The text with blanks for scripts, styles and comments. A plain module has none. */
  readonly markup: string;
}

export interface Sources {
  readonly components: readonly Source[];
  /** The plain TypeScript files. */
  readonly modules: readonly Source[];
}

/** One replacement in one file. It moves no line. */
export interface Change {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Finds the places where one kind of edit can be made. */
export type Kind = (sources: Sources) => Change[];

const notMarkup = /^---\r?\n[\s\S]*?\n---|<(script|style)\b(?:[^>]*\/>|[\s\S]*?<\/\1>)|<!--[\s\S]*?-->/g;

export function isComponent(file: string): boolean {
  return [".vue", ".svelte", ".astro"].includes(path.extname(file));
}

/** Angular's components are among the modules. */
export function readSources(texts: Texts): Sources {
  const all = [...texts].map(([file, text]): Source => {
    const { start = 0, end = 0 } = codeRange(file, text) ?? {};
    const script = ts.createSourceFile(file, " ".repeat(start) + text.slice(start, end), ts.ScriptTarget.Latest, true);
    const markup = isComponent(file) ? text.replace(notMarkup, (found) => " ".repeat(found.length)) : "";
    return { file, text, script, markup };
  });
  return {
    components: all.filter(({ file }) => isComponent(file)),
    modules: all.filter(({ file }) => file.endsWith(".ts")),
  };
}

export function insertion(source: Source, at: number, text: string): Change {
  return { source, start: at, end: at, text };
}

export function isVue({ file }: Source): boolean {
  return file.endsWith(".vue");
}

export function isTyped({ file, text }: Source): boolean {
  return !/\.(?:vue|svelte)$/.test(file) || /<script[^>]* lang=["']tsx?["']/.test(text);
}

/** Matches a name where it is no part of a longer one, and no member. */
export function wordPattern(name: string): string {
  return `(?<![\\w$.-])${name.replaceAll("$", "\\$")}(?![\\w$-])`;
}
