import { inAnyCase, isSecretFile, statsOf } from "@rie/files";
import { type Index, languages, outlineOf } from "@rie/indexer";
import { ancestorsOf, baseKey, type SymbolId, toSlashes, wordAt } from "@rie/model";
import { pathFromRoot } from "./readable-path.ts";

/**
 * The files outside the index whose path ends in `target`: code that no parser reads, and whatever can be reached from
 * a folder that leads to code, such as a package's README.
 */
export function otherFilesEndingIn({ layout, graph }: Index, target: string): string[] {
  const wanted = toSlashes(target.trim());
  if (!/\.\w+$/.test(wanted) || /^\/|^\.\.?\//.test(wanted)) return [];
  const folders = new Set([...graph.files, ...layout.foreign].flatMap(ancestorsOf));
  const files = [...folders].flatMap((folder) => {
    const real = inAnyCase(`${layout.root}/${folder}`, wanted);
    return (real && statsOf(real)?.isFile() && pathFromRoot(layout.root, real)) || [];
  });
  return [...new Set(files)].filter((file) => !graph.has(file) && !isSecretFile(file, languages)).sort();
}

/** The symbols with a name or a key in the code that no parser reads. */
export async function declaredByPattern(index: Index, target: string): Promise<SymbolId[]> {
  const key = baseKey(target);
  const found: SymbolId[] = [];
  for (const file of index.layout.foreign) {
    const text = index.textOf(file) ?? "";
    if (wordAt(text, key.replace(/^.*\./, "")) === undefined) continue;
    for (const one of (await outlineOf(index, { file, text }, "regex")).symbols)
      if ([one.key, baseKey(one.key), one.name].includes(target)) found.push({ file, key: one.key });
  }
  return found;
}
