import path from "node:path";
import { statsOf } from "@rie/files";
import { directoryOf, isComponentFile, isTsOrJsFile } from "@rie/model";
import { type Destinations, destinationsOf } from "../../check/destinations.ts";
import type { CompilerState } from "../../compiler/state.ts";
import type { LanguageService } from "../../language-service.ts";
import { aliasesLike, placesByAlias } from "../specifiers/aliases.ts";
import { isRelative } from "../specifiers/forms.ts";

export type Locator = (from: string, specifier: string) => Destinations;

/** Finds where some specifiers of some files lead: to an asset, which the compiler does not see, or to a module. */
export async function locate(
  { checker }: LanguageService,
  state: CompilerState,
  questions: ReadonlyMap<string, readonly string[]>,
): Promise<Locator> {
  const modules = await destinationsOf(checker, state, questions);
  return (from, specifier) => {
    const places = placesOf(state, from, specifier);
    const asset = places.find((place) => !isTsOrJsFile(place) && /\.\w+$/.test(place) && isFile(state, place));
    if (asset !== undefined) return { imported: asset, required: asset };
    const found = modules.get(from)?.get(specifier);
    if (found?.imported !== undefined || found?.required !== undefined) return found;
    // A bundler adds `.vue`, and a style's preprocessor its own endings.
    const implied = places.flatMap((place) => [`${place}.vue`, `${place}/index.vue`, ...stylesAt(place)]);
    return {
      imported:
        isComponentFile(from) || state.layout.components.extensions.includes(".vue")
          ? implied.find((place) => isFile(state, place))
          : undefined,
      required: places.map((place) => `${place}.json`).find((place) => isFile(state, place)),
    };
  };
}

export function stylesAt(place: string): string[] {
  const partial = path.posix.join(directoryOf(place), `_${path.posix.basename(place)}`);
  const stems = [place, partial, `${place}/index`, `${place}/_index`];
  return [
    partial,
    ...stems.flatMap((stem) => ["scss", "sass", "less", "styl", "css"].map((ending) => `${stem}.${ending}`)),
  ];
}

function placesOf(state: CompilerState, from: string, specifier: string): string[] {
  return isRelative(specifier)
    ? [path.posix.join(directoryOf(from), specifier)]
    : placesByAlias(specifier, aliasesLike(state, from, specifier));
}

export function isFile({ layout, unsaved }: CompilerState, file: string): boolean {
  return unsaved?.has(file) ? unsaved.get(file) !== undefined : statsOf(`${layout.root}/${file}`)?.isFile() === true;
}
