import { isMiss, type Miss, resolveTarget, resolveToFile, traitsOf } from "@rie/indexer";
import { withLineFeeds } from "@rie/model";
import type { NoteRecord } from "@rie/store";
import type { Session } from "../../session/session.ts";
import { fileOnDisk, hashOnDisk, textOnDisk } from "./disk-file.ts";
import { symbolFingerprint } from "./fingerprint.ts";

export type Anchor = Pick<NoteRecord, "symbol" | "fingerprint"> & { readonly file: string };

/** The code that a target names, as it is now. A file's whole path needs no index. */
export async function anchorOf(session: Session, target: string): Promise<Anchor | Miss> {
  const toFile = (file: string): Anchor => ({ file, symbol: null, fingerprint: hashOnDisk(session.root, file) });
  const exact = fileOnDisk(session.root, target);
  if (exact !== undefined) return toFile(exact);
  const index = await session.index("imports");
  const place = resolveTarget(index, target);
  if (isMiss(place)) return place.candidates ? place : ((await anchorAsRead(session, target)) ?? place);
  const { file, symbol } = place;
  if (!symbol) return toFile(file);
  const lines = index.lines(file);
  const text = withLineFeeds(lines.textOf(1, lines.count), traitsOf(file));
  return { file, symbol: symbol.key, fingerprint: symbolFingerprint(text, symbol) };
}

/** `read` takes more than the index knows: a document's section, code that no parser reads, and a range, for its file. */
async function anchorAsRead(session: Session, target: string): Promise<Anchor | undefined> {
  const { readTarget } = await import("../reading/read-target.ts");
  const reading = await readTarget(session, { target, tier: 1, focus: [], reserved: () => 0 });
  if (isMiss(reading)) return undefined;
  const { file, symbol } = reading;
  if (symbol === undefined) return { file, symbol: null, fingerprint: hashOnDisk(session.root, file) };
  const fingerprint = symbolFingerprint(textOnDisk(session.root, file) ?? "", reading);
  return { file, symbol: symbol.slice(file.length + 1), fingerprint };
}

/** The file of any target. */
export async function fileOfTarget(session: Session, target: string): Promise<string | Miss> {
  const file = fileOnDisk(session.root, target) ?? resolveToFile(await session.index("imports"), target);
  return isMiss(file) && !file.candidates ? ((await anchorAsRead(session, target))?.file ?? file) : file;
}
