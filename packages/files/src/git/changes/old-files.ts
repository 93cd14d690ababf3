import path from "node:path";
import { groupBy } from "@rie/model";
import { fieldsOf, runGit } from "../run-git.ts";
import { ask, cannotCompare, must } from "./ask.ts";
import type { Checkout } from "./base.ts";

/** A file as it is in the base of a comparison. */
export interface OldFile {
  /** From the root. */
  readonly file: string;
  readonly blob: string;
  /** Where git finds the blob. */
  readonly folder: string;
  readonly isGitDirectory?: boolean;
}

/** The work tree that the config of a removed submodule names is no longer there. */
const inGitDirectory = ["--git-dir=.", "--work-tree=."];

/** The bytes of each file, by its old path. */
export function contentsOf(files: readonly OldFile[]): Map<string, Buffer> {
  const contents = new Map<string, Buffer>();
  for (const [folder, group] of groupBy(files, ({ folder }) => folder)) {
    const args = [...(group[0].isGitDirectory ? inGitDirectory : []), "cat-file", "--batch"];
    const output = must(folder, args, group.map(({ blob }) => `${blob}\n`).join(""));
    let at = 0;
    for (const { file } of group) {
      // Each blob comes after a line that ends in its size.
      const start = output.indexOf("\n", at) + 1;
      const size = /^\S+ blob (\d+)\n$/.exec(output.toString("latin1", at, start))?.[1];
      if (size === undefined) throw cannotCompare(folder, `it lacks the old content of ${file}`);
      contents.set(file, output.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
  }
  return contents;
}

/** Git keeps a removed submodule's objects under its name. Nothing, when it was never checked out here. */
export function filesOfRemovedSubmodule(
  { folder, prefix, base }: Checkout,
  submodule: string,
  commit: string,
): OldFile[] | undefined {
  const fromTop = (ask(folder, "rev-parse", "--show-prefix") ?? "") + submodule;
  const paths = runGit(folder, ["config", "-z", "--blob", `${base}:.gitmodules`, "--get-regexp", "\\.path$"]);
  const setting = fieldsOf(paths).find((field) => field.endsWith(`\n${fromTop}`));
  const name = /^submodule\.(.*)\.path\n/.exec(setting ?? "")?.[1];
  const modules = ask(folder, "rev-parse", "--git-path", "modules");
  if (name === undefined || modules === undefined || name.split(/[\\/]/).includes("..")) return undefined;
  const store = path.resolve(folder, modules, name);
  const tree = runGit(store, [...inGitDirectory, "ls-tree", "-r", "-z", commit]);
  if (!tree.ok) return undefined;
  return fieldsOf(tree).flatMap((line) => {
    const [, blob, file] = /^\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
    return blob ? { file: `${prefix}${submodule}/${file}`, blob, folder: store, isGitDirectory: true } : [];
  });
}
