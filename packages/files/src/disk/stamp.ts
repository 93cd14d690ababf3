import { createHash } from "node:crypto";
import fs from "node:fs";
import { systemErrorCode } from "@rie/model";

/** What `stat` says of a path. While a trusted stamp stays the same, so does the content. */
export interface Stamp {
  readonly value: string;
  /** A file written just now can be written again within the same tick of the clock. */
  readonly trusted: boolean;
  readonly size: number;
}

const absent: Stamp = { value: "absent", trusted: true, size: 0 };
const fineTick = 50;
const coarseTick = 2100;

export function stampOf(path: string): Stamp {
  const stats = orAbsent(() => fs.statSync(path, { throwIfNoEntry: false }));
  if (!stats) return absent;
  const { size, mtimeMs, ctimeMs, ino } = stats;
  const tick = ctimeMs % 1000 === 0 || mtimeMs % 2000 === 0 ? coarseTick : fineTick;
  return { value: `${size}:${mtimeMs}:${ctimeMs}:${ino}`, trusted: Date.now() - ctimeMs > tick, size };
}

export function isAbsent(stamp: Stamp): boolean {
  return stamp === absent;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url").slice(0, 22);
}

/** Runs a read, with a path that is not there, or not of the expected sort, as an ordinary outcome. */
export function orAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR", "ELOOP", "EINVAL", "ENAMETOOLONG"].includes(systemErrorCode(error) ?? ""))
      return;
    throw error;
  }
}
