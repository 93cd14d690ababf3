import { type Edit, opOf } from "@rie/edit/ops";
import { type Index, isMiss, resolveToFile } from "@rie/indexer";
import { directoryOf, toSlashes, type Warning } from "@rie/model";

const [fewFiles, share, manyFolders] = [8, 0.015, 4];

/** Warns of a batch that is spread wide by hand. What a rename or a move reaches is the repository's doing. */
export function shotgun(index: Index, edits: readonly Edit[]): Warning[] {
  const most = Math.max(fewFiles, share * index.graph.files.length);
  const written = edits.filter((edit) => !opOf(edit).isRefactoring);
  if (written.length <= most) return [];
  const places = written.map((edit) => ("file" in edit ? toSlashes(edit.file) : resolveToFile(index, edit.symbol)));
  const files = new Set(places.flatMap((place) => (isMiss(place) ? [] : place)));
  const folders = new Set([...files].map(directoryOf));
  if (files.size <= most || folders.size < manyFolders) return [];
  const message = `The batch changes ${files.size} files in ${folders.size} folders by hand. If they change for one reason, that may belong in one place.`;
  return [{ kind: "shotgun", message }];
}
