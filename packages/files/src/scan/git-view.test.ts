import fs from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { git, start } from "../../../../fixtures/git.ts";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { layoutOf as readLayout } from "../../../indexer/src/layout.ts";

afterEach(() => vi.unstubAllEnvs());

const layoutOf = (root: string) => readLayout(root, { tsconfig: undefined, ignore: [], maxFiles: 100, maxDepth: 10 });
const filesOf = async (root: string) => [...(await layoutOf(root)).owners.keys()];
const empty = (...files: string[]) => Object.fromEntries(files.map((file) => [file, ""]));

test("a layout is outdated by whatever changes git's list, and by nothing else", async () => {
  const root = createRepository({
    ".gitignore": "logs\n*.log\n",
    "notes/deep/a.log": "",
    ...empty("a.ts", "logs/x.ts", "logs/y.ts", "mine.ts", "local.ts"),
  });
  const home = path.dirname(root);
  vi.stubEnv("XDG_CONFIG_HOME", `${home}/config`);
  vi.stubEnv("GIT_CONFIG_GLOBAL", `${home}/gitconfig`);
  let layout = await layoutOf(root);
  const after = async (change: () => void): Promise<string> => {
    // A stamp that is too fresh to be trusted would hide a file that is not watched.
    await setTimeout(60);
    expect(layout.isOutdated()).toBe(false);
    change();
    if (!layout.isOutdated()) return "as before";
    layout = await layoutOf(root);
    return [...layout.owners.keys()].join(" ").replaceAll(".ts", "");
  };
  const run = (command: string) => after(() => git(root, command));
  const write = (file: string, text: string) => after(() => writeFiles(root, { [file]: text }));

  expect(await run("init -q")).toBe("a local mine");
  expect(await run("add a.ts")).toBe("as before");
  expect(await run("add -f logs/x.ts")).toBe("a local logs/x mine");
  expect(await run("rm -q --cached logs/x.ts")).toBe("a local mine");
  expect(await write(".git/info/exclude", "local.ts\na.ts")).toBe("a mine");
  expect(await write("../config/git/ignore", "mine.ts")).toBe("a");
  expect(await write("../gitconfig", "[include]\npath = more")).toBe("as before");
  expect(await write("../more", `[core]\nexcludesFile = ${JSON.stringify(`${home}/list`)}`)).toBe("a mine");
  expect(await write("../list", "mine.*")).toBe("a");
  expect(await write("notes/deep/b.ts", "")).toBe("a notes/deep/b");
  expect(await write("notes/.gitignore", "*")).toBe("a");
  expect(await write("notes/.gitignore", ".gitignore")).toBe("a notes/deep/b");
  expect(await write(".gitignore", "notes")).toBe("a logs/x logs/y");
});

test("each repository on the way lists its own files, and rules decide where there is none", async () => {
  const root = createRepository({
    ".gitignore": "*.gen.ts\n/scratch\n/build/\n",
    "app/nested/.gitignore": "own.ts\nkept.ts",
    "scratch/.gitignore": "no.ts",
    ...empty("app/a.ts", "app/a.gen.ts", "app/b.gen.ts", "scratch/s.gen.ts", "scratch/no.ts", "build/out.ts"),
    ...empty("app/nested/n.gen.ts", "app/nested/own.ts", "app/nested/kept.ts"),
  });
  // Bazel's file, on a disk that tells it from the ignored folder.
  if (!fs.existsSync(`${root}/BUILD`)) writeFiles(root, { BUILD: "" });
  git(`${root}/app/nested`, "init -q", "add -f kept.ts");
  git(root, "init -q", "add -f app/b.gen.ts scratch/.gitignore");
  const app = ["a.ts", "b.gen.ts", "nested/kept.ts", "nested/n.gen.ts"];

  expect(await filesOf(root)).toEqual(app.map((file) => `app/${file}`));
  expect(await filesOf(path.dirname(root))).toEqual(app.map((file) => `repo/app/${file}`));
  expect(await filesOf(`${root}/scratch`)).toEqual(["s.gen.ts"]);
  vi.stubEnv("GIT_DIR", `${root}/app/nested/.git`);
  vi.stubEnv("GIT_INDEX_FILE", ".git/other");
  expect(await filesOf(`${root}/app`)).toEqual(app);

  fs.writeFileSync(`${root}/.git/index`, "damaged");
  expect((await layoutOf(root)).problems).toEqual([expect.stringContaining("Git cannot list the files of the root")]);
  vi.stubEnv("PATH", path.dirname(root));
  expect(await filesOf(`${root}/app`)).toEqual(["a.ts"]);
});

test("a sparse checkout's missing sources are named", async () => {
  const root = createRepository(empty("in/a.ts", "out/b.ts", "out/notes.md"));
  git(root, ...start, "sparse-checkout set --sparse-index in");
  const { owners, outsideCone, problems } = await layoutOf(root);
  expect([[...owners.keys()], [...outsideCone]]).toEqual([["in/a.ts"], ["out/b.ts", "out/notes.md"]]);
  expect(problems).toEqual([expect.stringContaining("sparse checkout leaves out source files (out/b.ts)")]);
});
