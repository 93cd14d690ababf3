import fs from "node:fs";
import { findRoot, languages, realPath, rootInWorktree } from "@rie/engine/internal";
import { pathBelow } from "@rie/files";

/** How the server was started. Links are followed in both paths. */
export interface Start {
  /** The root that was named, or else the one around `folder`. */
  readonly root: string;
  readonly isNamed: boolean;
  /** The folder that the client started the server in. */
  readonly folder: string;
}

/** The root to serve to a client that works in these folders: its MCP roots, the main one first. */
export function chooseRoot(start: Start, clientRoots: readonly string[]): string {
  const folders = clientRoots.map(realPath);
  const related = folders.filter((folder) => rootInWorktree(start.root, folder));
  // A window that shows several worktrees starts a server in each.
  const own = rootInWorktree(start.root, start.folder);
  const isOwn = (folder: string): boolean => rootInWorktree(start.root, folder)?.root === own?.root;
  const folder = (own && !own.isMainCheckout && related.find(isOwn)) || related[0];
  if (folder) return rootFor(start, folder);
  const existing = folders.filter((other) => fs.existsSync(other) && fs.statSync(other).isDirectory());
  const isElsewhere = !start.isNamed && !existing.some((other) => pathBelow(other, start.folder) !== undefined);
  return rootFor(start, (isElsewhere && existing[0]) || start.folder);
}

function rootFor({ root, isNamed }: Start, folder: string): string {
  const twin = rootInWorktree(root, folder);
  // A worktree that was removed from below the main checkout must be an error, and not a folder of that checkout.
  if (twin && !fs.existsSync(folder)) return folder;
  // Whoever names a worktree from the main checkout means that worktree.
  if (isNamed) return twin && !twin.isMainCheckout ? twin.root : root;
  return twin && pathBelow(folder, twin.root) !== undefined ? twin.root : findRoot(folder, languages);
}
