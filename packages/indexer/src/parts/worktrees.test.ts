import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { expectFresh } from "./checkouts.fixture.ts";

const library = (kind: string): string => `export class Cat { speak() {} }
export class Dog { speak() {} }
export const pet = new ${kind}();`;

function git(cwd: string, ...args: string[]): void {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", HOME: cwd };
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd,
    env,
    stdio: "pipe",
  });
}

/** An indexed checkout, and a worktree of it at `place`. `installed` links the workspace package, as an install does. */
async function checkouts(place: string, installed: boolean) {
  const main = createRepository(
    {
      ".gitignore": "node_modules\n",
      "package.json": { workspaces: ["packages/*"] },
      "tsconfig.json": tsconfig({ lib: ["es5"] }),
      "packages/lib/package.json": { name: "lib", main: "index.ts" },
      "packages/lib/index.ts": library("Cat"),
      "src/app.ts": 'import { pet } from "lib";\npet.speak();',
      "src/other.ts": "export const other = () => other;",
    },
    installed ? { "node_modules/lib": "../packages/lib" } : {},
  );
  git(main, "init", "--quiet");
  git(main, "add", ".");
  git(main, "commit", "--quiet", "--message", "Start");
  const repository = await open(main);
  expect(await repository.call("update_index")).toMatchObject({ files: 3, redone: 3 });
  git(main, "worktree", "add", "--quiet", "--detach", place);
  return { main, repository, worktree: path.resolve(main, place) };
}

test("a new worktree redoes only what differs from its sibling", async () => {
  const { main, worktree } = await checkouts("../second", false);
  expect(await (await open(worktree)).call("update_index")).toMatchObject({ files: 3, redone: 0 });

  git(main, "worktree", "add", "--quiet", "--detach", "../third");
  const third = path.resolve(main, "../third");
  writeFiles(third, { "packages/lib/index.ts": library("Dog") });
  expect(await (await open(third)).call("update_index")).toMatchObject({ files: 3, redone: 2 });
  await expectFresh(third);
});

test("a sibling's damaged index costs only the head start", async () => {
  const { main, repository, worktree } = await checkouts("../second", false);
  await repository.close();
  for (const name of fs.readdirSync(path.join(main, ".rie")).filter((name) => name.endsWith(".db")))
    fs.writeFileSync(path.join(main, ".rie", name), "garbage".repeat(5000));
  expect(await (await open(worktree)).call("update_index")).toMatchObject({ files: 3, redone: 3 });
});

test.for([
  // Its packages are installed at another relative path, which counts as another install.
  ["nested in the main checkout", "trees/feature", false, 3],
  ["whose node_modules is a link to the main checkout's", "../feature", true, 2],
] as const)("a worktree %s never answers from there", async ([, place, linked, redone]) => {
  const { main, repository, worktree } = await checkouts(place, true);
  if (linked) fs.symlinkSync(path.join(main, "node_modules"), path.join(worktree, "node_modules"));
  writeFiles(worktree, { "packages/lib/index.ts": library("Dog") });
  const feature = await open(worktree);
  expect(await feature.call("update_index")).toMatchObject({ files: 3, redone, notes: [] });
  expect(await feature.call("find_symbol_references", { symbol: "Dog.speak" })).toMatchObject({
    references: [{ file: "src/app.ts" }],
  });
  await expectFresh(worktree);

  expect(await repository.call("find_symbol_references", { symbol: "Dog.speak" })).toMatchObject({
    total: 0,
    files_searched: 3,
  });
});

test.for([
  ["nested", "trees/feature", false],
  ["linked", "../feature", true],
] as const)("a package that a %s worktree has deleted is reported, and gives no edge", async ([, place, linked]) => {
  const { main, worktree } = await checkouts(place, true);
  if (linked) fs.symlinkSync(path.join(main, "node_modules"), path.join(worktree, "node_modules"));
  fs.rmSync(path.join(worktree, "packages"), { recursive: true });
  const { edges, notes } = await (await open(worktree)).call("dependency_graph");
  expect(edges).toEqual([]);
  expect(notes.join()).toMatch(/lib/);
});
