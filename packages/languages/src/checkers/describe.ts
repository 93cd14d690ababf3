import type { Fallback, UnsavedFiles } from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import type { Declaration } from "../syntax/parsed-file.ts";
import { checkedLanguages } from "./checked-languages.ts";
import type { Description } from "./checker.ts";
import { withChecker } from "./checker-pool.ts";
import { viewOf } from "./views.ts";

export interface NamePlace {
  readonly file: string;
  readonly at: number;
  readonly name: string;
}

/** What their checker says of some names in files of one language. Nothing, where the language has none. */
export async function describeNames(
  index: TreeSitterIndex,
  places: readonly NamePlace[],
  unsaved?: UnsavedFiles,
): Promise<{ readonly answer: Description[] } | { readonly fallback: Fallback } | undefined> {
  const [language] = checkedLanguages(places.map(({ file }) => file));
  if (!language) return undefined;
  const view = viewOf(index, language, unsaved);
  return withChecker(index, language, [view], async (answers) => {
    const descriptions: Description[] = [];
    for (const { file, at, name } of places)
      descriptions.push(
        view.files.has(file) ? await answers.describe(view, file, at, name) : { type: undefined, definitions: [] },
      );
    return descriptions;
  });
}

/** The declaration that a checker's definition points at. */
export function declaredAt<T extends Declaration>(
  declarations: readonly T[] | undefined,
  name: string,
  at: number,
): T | undefined {
  return declarations
    ?.filter((one) => one.name === name && one.kind !== "attachment" && one.at >= at)
    .sort((a, b) => a.at - b.at)[0];
}
