import { type TreeSitterIndex, treeSitterBackend } from "@rie/languages";
import type { Backend } from "@rie/model";
import { type TypeScriptIndex, typescriptBackend } from "@rie/typescript";
import type { Layout } from "./layout.ts";

/** What all backends together need of the index. */
export interface BackendIndex extends TreeSitterIndex, TypeScriptIndex {
  readonly layout: Layout;
}

/** In the order in which they index. */
export const backends: readonly Backend<BackendIndex>[] = [treeSitterBackend, typescriptBackend];

/** Nothing for a file that is no source. */
export function backendOf(file: string): Backend<BackendIndex> | undefined {
  return backends.find((backend) => backend.reads(file));
}
