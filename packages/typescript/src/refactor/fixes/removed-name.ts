import { type FileVersion, isCompilerSource } from "@rie/model";
import type { SourceFile } from "typescript/ast";
import { timesDeclared } from "../../syntax/fixes/name-sites.ts";
import { readTypeScript } from "../../syntax/read-typescript.ts";
import type { FixContext } from "./quick-fixes.ts";

/**
 * Whether the batch took away a declaration of a name: any in `file`, or elsewhere one at that level. A use that
 * is left is then an oversight, and to bind it to something else would hide that.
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
  for (const { before, after } of changes) {
    const count = async (version: FileVersion | undefined): Promise<number> => {
      if (!version || !isCompilerSource(version.file) || !version.text.includes(name)) return 0;
      const tree = await service.parse(version.file, version.text);
      return after?.file === file ? timesDeclared(tree, name) : atLevel(tree);
    };
    if ((await count(before)) > (await count(after))) return true;
  }
  return false;
}
