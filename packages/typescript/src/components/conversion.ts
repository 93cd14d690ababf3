// What the mapper's process and RIE's own agree on. A component's map travels as the last line of its virtual text.
import type { Json } from "@rie/files";

/** A component as code that the compiler can read. */
export interface Conversion extends VirtualCode {
  readonly syntaxErrors: readonly (Range & { readonly message: string })[];
  /** The scripts that are modules of their own, as in Astro. */
  readonly parts?: readonly VirtualCode[];
}

export interface VirtualCode {
  readonly text: string;
  readonly extension: string;
  /** What the compiler maps by itself. It gives every other error at its place in `text`. */
  readonly mappings: readonly (readonly number[])[];
  /** The ranges of `text` in which it reports nothing. */
  readonly directives?: unknown;
  readonly map: ComponentMap;
}

export interface ComponentMap extends Blocks {
  /** The code that somebody wrote, sorted. A span whose two texts differ is one name, such as a tag in kebab case. */
  readonly spans: readonly Span[];
  /** Where an error counts that the compiler has not mapped. Both of its ends must lie in these. */
  readonly checked: readonly CheckedSpan[];
  /** What the tags of components are given, by the range of each name. `@update:a` counts as the prop `a`. */
  readonly attributes?: readonly Attribute[];
  /** The names in the opening and closing tags of components. */
  readonly tags?: readonly Range[];
  /** Where it names something of its own scripts with no type to say so, as in `ref="box"` or a key of `watch`. */
  readonly ownNames?: readonly (Range & { readonly kind: "read" | "write" })[];
  /** Set when the virtual text lacks a part of the file. The reason goes on from "because". */
  readonly unread?: { readonly start: number; readonly reason: string } | undefined;
}

/** The parts of a component's own text. */
export interface Blocks {
  readonly scripts: readonly Script[];
  /** The paths of files that its tags and styles name. */
  readonly paths: readonly Range[];
}

export interface Script extends Range {
  /** As the extension of a file. */
  readonly language: "js" | "jsx" | "ts" | "tsx";
  /** A `module` script runs when the file loads, an `instance` script for each use, and a `client` script apart. */
  readonly runs: "module" | "instance" | "client";
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export type Attribute = readonly [start: number, end: number, tagStart: number, tag: string, kind: "prop" | "event"];
export type Span = readonly [virtualStart: number, virtualLength: number, start: number, length: number];
export type CheckedSpan = readonly [...Span, ...excusedCodes: number[]];

/** What the converters need to know of the package in `folder`, which is absolute. */
export interface ConverterSettings {
  readonly folder: string;
  /** The installed versions. */
  readonly vue?: string | undefined;
  readonly svelte?: string | undefined;
  readonly astro?: string | undefined;
  readonly vueCompilerOptions?: Json;
}

export interface MapperOptions {
  /** Deepest folder first. */
  readonly settings: readonly ConverterSettings[];
  readonly cacheDirectory?: string | undefined;
}

const marker = "\n//# rieComponentMap=";

export function withMap({ text, map }: VirtualCode): string {
  // JSON leaves these two as they are, and they would end the comment.
  return text + marker + JSON.stringify(map).replace(/[\u2028\u2029]/g, " ");
}

export function mapIn(virtualText: string): ComponentMap | undefined {
  const at = virtualText.lastIndexOf(marker);
  return at < 0 ? undefined : (JSON.parse(virtualText.slice(at + marker.length)) as ComponentMap);
}

/** A component with blanks for all but some scripts, which so keep their offsets and lines. */
export function scriptsInPlace(text: string, scripts: readonly Range[]): string {
  let code = "";
  for (const { start, end } of scripts.toSorted((a, b) => a.start - b.start)) {
    const gap = blanks(text.slice(code.length, start));
    // Two scripts on one line would run into each other.
    code += (code !== "" && !/[\r\n]/.test(gap) ? gap.replace(/ $/, ";") : gap) + text.slice(start, end);
  }
  return code + blanks(text.slice(code.length));
}

export function blanks(text: string): string {
  return text.replace(/[^\r\n\u2028\u2029]/g, " ");
}

/** The extension under which all of some scripts parse. */
export function extensionOf(scripts: readonly Script[]): string {
  const has = (part: string): boolean => scripts.some(({ language }) => language.includes(part));
  return `.${has("ts") ? "ts" : "js"}${has("x") ? "x" : ""}`;
}

/** By the `lang` of its tag. Nothing for a language that the compiler does not read. */
export function languageOf(lang: unknown): Script["language"] | undefined {
  const name = typeof lang === "string" ? lang.replace("typescript", "ts").replace("javascript", "js") : "js";
  return (["js", "jsx", "ts", "tsx"] as const).find((language) => language === name);
}
