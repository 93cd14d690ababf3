// This file, `guest.ts` and their imports are all that a command loads when a server answers it, so they import little.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { version } from "@rie/model";

/**
 * Where a server with some root and options listens. Nothing where no folder is the user's alone, as on Windows.
 * The folder does not depend on the environment, which an MCP client may have emptied.
 */
export function addressOf(root: string, options: object, { create = false } = {}): string | undefined {
  const user = process.getuid?.();
  if (user === undefined) return undefined;
  const folder = `/tmp/rie-${user}`;
  try {
    if (create) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stats = fs.lstatSync(folder);
    if (!stats.isDirectory() || stats.uid !== user || (stats.mode & 0o077) !== 0) return undefined;
  } catch {
    return undefined;
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const key = JSON.stringify([version, root, given.sort()]);
  return `${folder}/${createHash("sha256").update(key).digest("hex").slice(0, 32)}.sock`;
}
