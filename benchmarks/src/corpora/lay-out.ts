import fs from "node:fs";
import path from "node:path";
import { layOutBlocksuite } from "./blocksuite.ts";
import { layOutPackage } from "./from-package.ts";
import { recipes } from "./recipes.ts";

export const corpusNames = [
  "rxjs",
  "typeorm",
  "vscode-editor",
  "effect",
  "element",
  "blocksuite",
  "typeorm-x10",
] as const;
export type CorpusName = (typeof corpusNames)[number];

/** The root of a corpus, fetched from the npm registry unless it is there. Its tsconfig is written last, and marks it as whole. */
export function layOut(directory: string, name: CorpusName): string {
  const root = path.join(directory, name);
  if (!fs.existsSync(path.join(root, "tsconfig.json"))) {
    console.error(`Laying out ${name} in ${root}`);
    if (name === "typeorm-x10") copyTenfold(layOut(directory, "typeorm"), root);
    else if (name === "blocksuite") layOutBlocksuite(root);
    else layOutPackage(root, recipes[name]);
  }
  return fs.realpathSync(root);
}

/** Ten copies in one project, for how cost grows. */
function copyTenfold(one: string, root: string): void {
  for (let copy = 0; copy < 10; copy++)
    fs.cpSync(path.join(one, "src"), path.join(root, "src", `p${copy}`), { recursive: true });
  for (const file of ["package.json", "tsconfig.json"]) fs.copyFileSync(path.join(one, file), path.join(root, file));
}
