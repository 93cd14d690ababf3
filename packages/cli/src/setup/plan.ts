import fs from "node:fs";
import path from "node:path";
import { ancestorsOf, systemErrorCode } from "@rie/model";
import { unreadable } from "./json-part.ts";
import type { Part } from "./part.ts";
import type { Receipt, Receipts } from "./receipts.ts";

/** Nothing stands for a file that is not there. */
export interface Change {
  readonly part: Part;
  readonly before: string | undefined;
  readonly after: string | undefined;
  /** What is to be remembered of the file afterwards. */
  readonly receipt: Receipt | undefined;
}

/** A part that RIE put there before is brought up to date. One that somebody else wrote or changed is left. */
export function planAdding(root: string, part: Part, receipts: Receipts): Change {
  const before = read(root, part.file);
  const earlier = receipts[part.file];
  const base = before === undefined || !earlier ? undefined : withoutInserted(part, before, earlier);
  const text = base ?? before ?? "";
  const insertion = part.insertion(text);
  if (!insertion || (base !== undefined && insertion.text === earlier?.inserted))
    return { part, before, after: before, receipt: earlier };
  const absent = [part.file, ...ancestorsOf(part.file)].filter((name) => !fs.existsSync(path.join(root, name)));
  const receipt = { inserted: insertion.text, created: base !== undefined ? (earlier?.created ?? []) : absent };
  return { part, before, after: text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at), receipt };
}

export function planRemoving(root: string, part: Part, receipts: Receipts): Change {
  const before = read(root, part.file);
  if (before === undefined) return { part, before, after: before, receipt: undefined };
  const earlier = receipts[part.file];
  const rest = (earlier && withoutInserted(part, before, earlier)) ?? part.without(before);
  const wasOurs = earlier?.created.includes(part.file) ?? true;
  return {
    part,
    before,
    after: rest !== before && wasOurs && part.isBare(rest) ? undefined : rest,
    receipt: undefined,
  };
}

export function apply(root: string, { part, before, after }: Change, earlier: Receipt | undefined): void {
  const file = path.join(root, part.file);
  if (after === before) return;
  if (after !== undefined) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, after, { mode: part.executable ? 0o755 : 0o666 });
    return;
  }
  fs.rmSync(file);
  for (const folder of earlier?.created.slice(1).map((name) => path.join(root, name)) ?? []) {
    if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  }
}

/** Nothing, unless the inserted text still stands there, and taking it out leaves a sound file without the part. */
function withoutInserted(part: Part, text: string, { inserted }: Receipt): string | undefined {
  const at = text.indexOf(inserted);
  const rest = text.slice(0, at) + text.slice(at + inserted.length);
  // An entry that was added after ours has left its comma behind.
  const strandsComma = /^\s*,/.test(text.slice(at + inserted.length)) && !inserted.endsWith("\n");
  return at < 0 || strandsComma || !part.insertion(rest) ? undefined : rest;
}

function read(root: string, file: string): string | undefined {
  try {
    const bytes = fs.readFileSync(path.join(root, file));
    const text = bytes.toString();
    if (!text.includes("\0") && Buffer.from(text).equals(bytes)) return text;
    throw unreadable(file, 1, "not UTF-8 text");
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}
