import path from "node:path";
import { isEnvironment, namesIn, readLink, statsOf } from "@rie/files";
import { languages } from "@rie/indexer";
import { ancestorsOf, anyOf, type FileEdit, isInside, isRefusal, type Refusal, toSlashes } from "@rie/model";
import { entryPath } from "../commit/guard-path.ts";
import type { EditableCopy } from "../working-copy/working-copy.ts";

export interface Move {
  readonly file: string;
  readonly to: string;
}

export interface FolderMove {
  readonly folder: Move;
  /** One for each file and link in it. */
  readonly moves: readonly Move[];
  readonly warnings: readonly string[];
}

/** Undo keeps every byte, so a batch cannot be of any size. */
const most = { files: 10_000, megabytes: 200 };

/** Nothing, when the move is not of a folder. */
export function folderMove(copy: EditableCopy, named: Move): FolderMove | Refusal | undefined {
  if (copy.linkAt(named.file) !== undefined) return undefined;
  const folder = folderPath(copy, named.file);
  if (isRefusal(folder)) return undefined;
  const unsaved = copy.unsaved();
  const arrived = [...unsaved].flatMap(([file, text]) => (text === undefined ? [] : file));
  const added = [...arrived, ...[...copy.links.values()].flatMap(({ to }) => to ?? [])].filter(
    (file) => file !== folder && isInside(file, folder),
  );
  if (added.length === 0 && !statsOf(path.join(copy.root, folder))?.isDirectory()) return undefined;
  if (folder === "") return { refused: "The root cannot be moved. Name a folder inside it." };
  const to = folderPath(copy, named.to);
  if (isRefusal(to)) return to;
  if (to === folder) return { refused: `${folder} is there already. Name another place.` };

  const found = contentsOf(copy.root, folder);
  if (isRefusal(found)) return found;
  const files = new Set([...found.files.filter((file) => !unsaved.has(file)), ...added]);
  if (files.size === 0) return { refused: `The folder ${folder} holds no file to move.` };
  return {
    folder: { file: folder, to },
    moves: [...files].sort().map((file) => ({ file, to: path.posix.join(to, file.slice(folder.length + 1)) })),
    warnings: found.installed.map((place) => `${place} holds installed code, and was left behind. Install it again.`),
  };
}

/** Keeps what git ignores by its place in a folder from getting into the next commit. */
export function moveInIgnoreFiles(copy: EditableCopy, { file: folder, to }: Move): FileEdit[] {
  return ancestorsOf(folder).flatMap((above): FileEdit[] => {
    const file = copy.open(path.posix.join(above, ".gitignore"));
    if (isRefusal(file) || to === above || !isInside(to, above)) return [];
    const [old, now] = [folder, to].map((place) => path.posix.relative(`/${above}`, `/${place}`)) as [string, string];
    const lines = (copy.text(file) ?? "").matchAll(new RegExp(`(?<=^!?/?)${anyOf([old])}(?=/\\S)`, "gm"));
    const edits = [...lines].map(({ index }) => ({ start: index, end: index + old.length, text: now }));
    return edits.length > 0 ? [{ kind: "edit", file, edits }] : [];
  });
}

/** The rules for paths know only files, so it asks about one inside. */
function folderPath({ root }: EditableCopy, named: string): string | Refusal {
  const inside = `${toSlashes(named).replace(/\/+$/, "")}/.rie-any`;
  const file = entryPath(root, inside);
  return isRefusal(file) ? { refused: file.refused.replace(inside, () => named) } : (ancestorsOf(file)[0] as string);
}

function contentsOf(root: string, top: string): { files: string[]; installed: string[] } | Refusal {
  const [files, installed, folders]: [string[], string[], string[]] = [[], [], [top]];
  let bytes = 0;
  for (const folder of folders) {
    const names = namesIn(path.join(root, folder));
    const own = path.posix.basename(folder);
    if (names.includes(".git")) return { refused: `${folder} is a repository of its own. Move it with git mv.` };
    // An environment holds its own path, so it does not work elsewhere. A cache, known by its name alone, does.
    const entries = names.map((name) => ({ name }));
    if (folder !== top && (own === "node_modules" || own === ".rie" || isEnvironment(languages, "", entries))) {
      if (own !== ".rie") installed.push(folder);
      continue;
    }
    for (const place of names.map((name) => `${folder}/${name}`)) {
      const stats = readLink(root, place) ? undefined : statsOf(path.join(root, place));
      if (stats?.isDirectory()) folders.push(place);
      else (place.endsWith("/node_modules") ? installed : files).push(place);
      bytes += stats?.size ?? 0;
    }
    if (files.length > most.files || bytes > most.megabytes * 2 ** 20)
      return {
        refused: `${top} holds more than ${most.files} files or ${most.megabytes} MB. Delete what was built there, or move it in parts.`,
      };
  }
  return { files, installed };
}
