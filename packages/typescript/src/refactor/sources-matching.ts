import { textAt } from "@rie/files";
import type { World } from "../compiler/world.ts";

/** The sources of a world whose text has a match. Only those need to be shown to the compiler. */
export function sourcesMatching(world: World, pattern: RegExp): string[] {
  return [...world.files.keys()].filter((file) => pattern.test(textIn(world, file)));
}

/** The same for Vue, Svelte and Astro files, which hold code that no edit follows. */
export function componentsMatching(world: World, pattern: RegExp): string[] {
  return world.layout.components.filter((file) => pattern.test(textIn(world, file)));
}

export function textIn({ layout, unsaved }: World, file: string): string {
  return textAt(layout.root, file, unsaved);
}
