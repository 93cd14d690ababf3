import { asObject } from "@rie/files";

/** Each subpath of a manifest's `exports` with its target. A path, a list or conditions alone stand for ".". */
export function exportedSubpaths(exports: unknown): [string, unknown][] {
  const subpaths = Object.entries(asObject(exports)).filter(([key]) => key.startsWith("."));
  return subpaths.length > 0 ? subpaths : [[".", exports]];
}
