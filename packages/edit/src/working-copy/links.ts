import path from "node:path";
import { directoryOf, toSlashes } from "@rie/model";
import type { EditableCopy, MovedLink } from "./working-copy.ts";

/** What a link must hold at `to` to lead where it did, or to where the batch has moved that. */
export function targetAt(copy: EditableCopy, { from, target }: MovedLink, to: string): Buffer {
  const written = toSlashes(target.toString());
  if (path.isAbsolute(written)) return target;
  const { root } = copy;
  const route = (place: string): string =>
    toSlashes(path.relative(path.resolve(root, directoryOf(to)), path.resolve(root, place))) || ".";
  const place = path.posix.join(directoryOf(from), written);
  const moved =
    copy.links.get(place)?.to ??
    [...copy.unsaved().keys()].find((file) => file !== place && copy.originOf(file) === place);
  if (moved !== undefined) return Buffer.from(route(moved));
  if (directoryOf(from) === directoryOf(to)) return target;
  // A `..` after a name cannot be shortened, since that name may be a link too.
  const goesBack = /[^./][^/]*\/\.\.(?:\/|$)/.test(written);
  return Buffer.from(goesBack ? `${route(directoryOf(from))}/${written}` : route(place));
}
