import fs from "node:fs";
import { git, start } from "../../../../../fixtures/git.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, type Files, writeFiles } from "../../../../../fixtures/repository.ts";
import type { Repository } from "../../index.ts";

/** Commits the old side of some files, and leaves the new one on disk. `⟦old¦new⟧` marks a change, and an empty file is none. */
export async function branchOf(files: Files): Promise<{ root: string; repository: Repository }> {
  const side = (part: string): Files =>
    Object.fromEntries(
      Object.entries(files).map(([file, text]) => [
        file,
        typeof text === "string" ? text.replace(/⟦(.*?)¦(.*?)⟧/gs, part) : text,
      ]),
    );
  const present = (all: Files): Files => Object.fromEntries(Object.entries(all).filter(([, text]) => text !== ""));
  const root = createRepository(present(side("$1")));
  git(root, ...start);
  for (const [file, text] of Object.entries(side("$2"))) if (text === "") fs.rmSync(`${root}/${file}`);
  writeFiles(root, present(side("$2")));
  return { root, repository: await open(root) };
}

/** Each change of the API in a line, with `!` for a breaking one. */
export function apiLines(
  api: readonly { entry: string; name: string; change: string; breaking: boolean }[] = [],
): string[] {
  return api.map(({ entry, name, change, breaking }) => `${entry} ${name} ${change}${breaking ? "!" : ""}`).sort();
}
