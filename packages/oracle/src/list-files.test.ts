import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { git } from "../../../fixtures/git.ts";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";
import { listFiles } from "./repository/list-files.ts";
import { realPath } from "./repository/paths.ts";

test("the files are those that git tracks or would add, in nested repositories too", () => {
  const files = ["a.ts", "gone.ts", "mine.ts", "logs/x.ts", "logs/y.ts", "nested/logs/n.ts", "scratch/s.ts"];
  const root = realPath(createRepository(Object.fromEntries(files.map((file) => [file, ""]))));
  writeFiles(root, { ".gitignore": "logs\nscratch\n.gitignore", "../ignore": "mine.ts" });
  git(`${root}/nested`, "init -q");
  git(root, "init -q", "add -f logs/x.ts gone.ts", "config core.excludesFile ../ignore");
  fs.rmSync(`${root}/gone.ts`);
  vi.stubEnv("GIT_DIR", `${root}/nested/.git`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const under = (folder: string) => listFiles(folder, []).map((file) => path.posix.relative(folder, file));

  expect(under(root)).toEqual(["a.ts", "logs/x.ts", "nested/logs/n.ts"]);
  writeFiles(root, { "scratch/.gitkeep": "" });
  vi.unstubAllEnvs();
  git(root, "add -f scratch/.gitkeep");
  expect(under(`${root}/scratch`)).toEqual([".gitkeep", "s.ts"]);
});
