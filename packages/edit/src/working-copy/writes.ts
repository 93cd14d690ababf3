import path from "node:path";
import { directoryOf, isInside, isRefusal, type Refusal, toSlashes } from "@rie/model";
import type { Write } from "../commit/journal.ts";
import { readOnlyFault } from "../commit/write-faults.ts";
import type { EditableCopy, MovedLink } from "./working-copy.ts";

/** What would put a working copy on disk. */
export function writesOf(copy: EditableCopy): Write[] | Refusal {
  const writes = new Map<string, Write>();
  for (const file of copy.unsaved().keys()) {
    const after = copy.bytes(file);
    if (isRefusal(after)) return after;
    const from = after && copy.originOf(file);
    const link = copy.links.get(file);
    writes.set(file, {
      file,
      ...(link ? { before: link.target, wasLink: true } : { before: copy.originals.get(file)?.bytes }),
      after,
      ...(from === undefined || from === file ? {} : { from }),
    });
  }
  for (const link of copy.links.values()) {
    const { to: file } = link;
    if (file !== undefined)
      writes.set(file, {
        file,
        before: undefined,
        ...writes.get(file),
        after: targetAt(copy, link, file),
        isLink: true,
        from: link.from,
      });
  }
  return readOnlyFault(copy.root, [...writes.values()]) ?? [...writes.values()];
}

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
  const inNewPlace = path.posix.join(directoryOf(to), written);
  const cameAlong = (file: string): boolean =>
    isInside(file, inNewPlace) && copy.originOf(file) === place + file.slice(inNewPlace.length);
  if (directoryOf(from) === directoryOf(to) || [...copy.unsaved().keys()].some(cameAlong)) return target;
  // A `..` after a name cannot be shortened, since that name may be a link too.
  const goesBack = /[^./][^/]*\/\.\.(?:\/|$)/.test(written);
  return Buffer.from(goesBack ? `${route(directoryOf(from))}/${written}` : route(place));
}
