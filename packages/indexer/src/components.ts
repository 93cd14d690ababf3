import { Components } from "@rie/typescript";
import type { Index } from "./index-view.ts";
import { reExportsOf } from "./targets/re-exports.ts";

/** From the disk on each call, since the index does not watch them. */
export function componentsOf(index: Index): Components {
  return new Components(index, (symbol) => reExportsOf(index, symbol));
}
