import { type FileChange, type FileVersion, isCompilerSource } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { timesDeclared } from "../../syntax/fixes/name-sites.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import type { FixContext } from "./quick-fixes.ts";

/**
 * Whether the batch took away a declaration of a name: any in `file`, or elsewhere one at that level. A use that
 * is left is then an oversight, and to bind it to something else would hide that. A top-level declaration that
 * the batch has put into another file is not removed.
 */
export async function wasRemoved(
  name: string,
  level: "top" | "member",
  file: string,
  { service, changes }: FixContext,
): Promise<boolean> {
  const atLevel = (tree: SourceFile): number =>
    readTypeScript(tree, "").symbols.filter(
      (symbol) => symbol.name === name && (symbol.parent === undefined) === (level === "top"),
    ).length;
  const count = async (version: FileVersion | undefined, among: (tree: SourceFile) => number): Promise<number> =>
    version && isCompilerSource(version.file) && version.text.includes(name)
      ? among(await service.parse(version.file, version.text))
      : 0;
  const lost = async ({ before, after }: FileChange, among: (tree: SourceFile) => number): Promise<number> =>
    (await count(before, among)) - (await count(after, among));
  const losses: number[] = [];
  for (const change of changes) {
    losses.push(await lost(change, atLevel));
    if (change.after?.file === file && (await lost(change, (tree) => timesDeclared(tree, name) - atLevel(tree))) > 0)
      return true;
  }
  return level === "top" ? losses.reduce((sum, loss) => sum + loss, 0) > 0 : losses.some((loss) => loss > 0);
}
