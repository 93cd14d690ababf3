import { memoizeWeak } from "@rie/model";
import type { Node } from "typescript/ast";
import type { NodeHandle, Project } from "typescript/async";

const turnsIn = memoizeWeak((_: Project) => new Map<string, Promise<unknown>>());

/** Handles into one file take turns. The client would fetch the whole file for each that is asked before it has arrived. */
export async function nodeOf(handle: NodeHandle | undefined, project: Project): Promise<Node | undefined> {
  if (!handle) return undefined;
  const last = turnsIn(project);
  const node = (last.get(handle.path) ?? Promise.resolve()).then(() => handle.resolve(project));
  last.set(handle.path, node);
  return node;
}
