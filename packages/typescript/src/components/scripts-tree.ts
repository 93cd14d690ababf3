import type { SourceFile } from "typescript/ast";
import type { API } from "typescript/async";
import { extensionOf, type Range, scriptsInPlace } from "./conversion.ts";
import type { Mapping } from "./mapping.ts";

/** The component whose scripts a tree holds. */
export interface Component {
  readonly path: string;
  readonly mapping: Mapping;
}

const components = new WeakMap<SourceFile, Component>();
let count = 0;

/** A component's scripts at their own offsets, so that whatever reads or edits a source's syntax serves it too. */
export async function scriptsTree(api: API, path: string, mapping: Mapping): Promise<SourceFile> {
  const { text, map } = mapping;
  // Under one name, two components that differ only in their templates would get the same tree.
  const name = `${path}.${count++}${extensionOf(map.scripts)}`;
  const parsed = await api.createSourceFile(name, scriptsInPlace(text, map.scripts));
  await parsed.dispose();
  components.set(parsed.sourceFile, { path, mapping });
  return parsed.sourceFile;
}

/** Nothing for the tree of an ordinary source. */
export function componentOf(tree: SourceFile): Component | undefined {
  return components.get(tree);
}

/** For the tree of a file that is known to be a component. */
export function mappingBehind(tree: SourceFile): Mapping {
  return (components.get(tree) as Component).mapping;
}

/** The paths in a component's tags and styles that can lead to files of the repository. */
export function pathsIn({ text, map }: Mapping): (Range & { readonly text: string })[] {
  return map.paths.flatMap(({ start, end }) => {
    // Webpack's `~` only says that a module's name follows.
    const from = start + Number(/^~[@\w]/.test(text.slice(start, end)));
    const path = text.slice(from, end);
    return /^(?:[a-z][\w+-]*:|[/#]|$)|[{(]/i.test(path) ? [] : { start: from, end, text: path };
  });
}
