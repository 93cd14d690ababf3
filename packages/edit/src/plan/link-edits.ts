import fs from "node:fs";
import path from "node:path";
import { isParsedFile } from "@rie/languages";
import { directoryOf, toSlashes } from "@rie/model";
import { entryPath } from "../files/guard-path.ts";
import { readLink } from "../files/read-bytes.ts";
import { isRefusal } from "../refusal.ts";
import type { LinkChange } from "../verdict/file-change.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** The symbolic link that stands at a path by now. */
export function linkAt({ host, links }: WorkingCopy, named: string): LinkChange | undefined {
  const file = entryPath(host.root, named);
  if (isRefusal(file)) return undefined;
  const arrived = [...links.values()].find(({ to }) => to === file);
  const target = arrived || links.has(file) ? undefined : readLink(host.root, file);
  return target ? { from: file, to: file, target } : arrived;
}

/** Without a place, it deletes the link. */
export function moveLink({ host, links, cautions }: WorkingCopy, link: LinkChange, to: string | undefined): void {
  const place = path.join(host.root, link.from);
  if (!links.has(link.from) && fs.existsSync(place) && (isParsedFile(link.from) || fs.statSync(place).isDirectory()))
    cautions.push(`Imports through the link ${link.from} were checked only in TypeScript and JavaScript.`);
  if (to === link.from) links.delete(to);
  else links.set(link.from, { ...link, to });
}

/** What a link must hold at `to` to lead where it did, or to where the batch has moved that. */
export function targetAt(copy: WorkingCopy, { from, target }: LinkChange, to: string): Buffer {
  const written = toSlashes(target.toString());
  if (path.isAbsolute(written)) return target;
  const { root } = copy.host;
  const route = (place: string): string =>
    toSlashes(path.relative(path.resolve(root, directoryOf(to)), path.resolve(root, place))) || ".";
  const place = path.posix.join(directoryOf(from), written);
  const moved =
    copy.links.get(place)?.to ??
    [...copy.drafts().keys()].find((file) => file !== place && copy.originOf(file) === place);
  if (moved !== undefined) return Buffer.from(route(moved));
  if (directoryOf(from) === directoryOf(to)) return target;
  // A `..` after a name cannot be shortened, since that name may be a link too.
  const goesBack = /[^./][^/]*\/\.\.(?:\/|$)/.test(written);
  return Buffer.from(goesBack ? `${route(directoryOf(from))}/${written}` : route(place));
}
