import { type TreeSitterIndex, treeSitterBackend } from "@rie/languages";
import type { Backend, CheckerState } from "@rie/model";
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

/** The user's own checkers for the languages of some files. */
export async function checkerStates(
  root: string,
  files: readonly string[],
  isTrusted: boolean,
): Promise<CheckerState[]> {
  return (await Promise.all(backends.map((backend) => backend.checkers?.(root, files, isTrusted) ?? []))).flat();
}
