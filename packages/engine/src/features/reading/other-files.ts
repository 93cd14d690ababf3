import { inAnyCase, isSecretFile } from "@rie/files";
import { type Index, languages } from "@rie/indexer";
import { ancestorsOf, toSlashes } from "@rie/model";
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
    return (real && pathFromRoot(layout.root, real)) || [];
  });
  return [...new Set(files)].filter((file) => !graph.has(file) && !isSecretFile(file, languages)).sort();
}
