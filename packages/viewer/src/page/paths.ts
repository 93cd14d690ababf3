import { groupBy } from "./group-by.ts";

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** For each path, its shortest ending that no other has. A name that says nothing, such as `index.ts`, keeps its folder. */
export function distinctNames(paths: readonly string[]): Map<string, string> {
  const endings = Array.from(new Set(paths), (path) => {
    const parts = path.split(/(?<=\/)/);
    return { path, own: parts.map((_, depth) => parts.slice(-depth - 1).join("")) };
  });
  const owners = groupBy(
    endings.flatMap(({ own }) => own),
    (ending) => ending,
  );
  const isTelling = (ending: string): boolean =>
    owners.get(ending)?.length === 1 && !/^(?:(?:index|mod|__init__)\.[^/]*|\*)$/.test(ending);
  return new Map(endings.map(({ path, own }) => [path, own.find(isTelling) ?? path]));
}

/** The deepest folder that holds all of some files. The root is "". */
export function commonFolder(files: readonly string[]): string {
  let folder = folderOf(files[0] ?? "");
  for (const file of files) while (!isIn(file, folder)) folder = folderOf(folder);
  return folder;
}

export function isIn(file: string, folder: string): boolean {
  return folder === "" || file.startsWith(`${folder}/`);
}
