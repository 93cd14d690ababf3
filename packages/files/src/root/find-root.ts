import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { Language } from "@rie/model";
import { decodeText } from "../text.ts";

/** The repository around a directory: its git checkout, or else the outermost folder of the project that it is in. */
export function findRoot(directory: string, languages: readonly Language[]): string {
  const chain = foldersUpFrom(path.resolve(directory));
  const holding =
    (...names: string[]) =>
    (folder: string): boolean =>
      names.some((name) => fs.existsSync(path.join(folder, name)));
  const isWorkspace = (folder: string): boolean =>
    holding("pnpm-workspace.yaml", "lerna.json")(folder) ||
    (holding("package.json")(folder) &&
      /"workspaces"\s*:/.test(decodeText(fs.readFileSync(path.join(folder, "package.json")))));
  return (
    chain.find(holding("rie.config.json", ".git")) ??
    chain.find(isWorkspace) ??
    chain.find(holding("package.json")) ??
    chain.find(holding("tsconfig.json", "jsconfig.json")) ??
    chain.findLast(holding(...languages.flatMap(({ tooling }) => tooling?.workspaceFiles ?? []))) ??
    chain.find(holding(...languages.flatMap(({ tooling }) => tooling?.projectFiles ?? []))) ??
    (chain[0] as string)
  );
}

/** The home folder ends the way, since a repository of dotfiles there would swallow every project below it. */
function foldersUpFrom(folder: string): string[] {
  const above = path.dirname(folder);
  return above === folder || above === os.homedir() ? [folder] : [folder, ...foldersUpFrom(above)];
}
