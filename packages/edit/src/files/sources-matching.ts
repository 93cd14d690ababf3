import { decodeText } from "@rie/files";
import type { World } from "@rie/typescript";
import { readBytes } from "../files/read-bytes.ts";

/** The sources of a world whose text has a match. Only those need to be shown to the compiler. */
export function sourcesMatching(world: World, pattern: RegExp): string[] {
  return [...world.files.keys()].filter((file) => pattern.test(textIn(world, file)));
}

/** The same for Vue, Svelte and Astro files, which hold code that no edit follows. */
export function componentsMatching(world: World, pattern: RegExp): string[] {
  return world.layout.components.filter((file) => pattern.test(textIn(world, file)));
}

export function textIn({ layout, drafts }: World, file: string): string {
  return drafts?.get(file) ?? decodeText(readBytes(layout.root, file) ?? new Uint8Array());
}

/** A pattern for any of some texts. */
export function anyOf(texts: readonly string[]): string {
  return `(?:${texts.map((text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|")})`;
}

/** A pattern for any of some names, as a whole word. */
export function wordPattern(names: readonly string[]): string {
  return String.raw`(?<![\w$])${anyOf(names)}(?![\w$])`;
}
