import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { afterEach, expect, test, vi } from "vitest";
import { git, start } from "../../../../../fixtures/git.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import type { Repository } from "../../../../engine/src/index.ts";
import { differencesFrom } from "./differences.ts";

afterEach(() => vi.unstubAllEnvs());

const config = { "tsconfig.json": tsconfig({ lib: ["es5"] }) };
const two = (type: string) => `export function two(n: ${type}) { return n; }\n`;
const wrong = "export const old: 1 = 2;\n";
const differences = (root: string, ref = "HEAD") =>
  differencesFrom(root, ref)
    .map(({ file, status }) => `${status} ${file}`)
    .sort();
const errors = async (repository: Repository, since?: string) =>
  (await repository.call("check", { since })).errors.map(({ file, code }) => `${file} ${code}`);

test("changes in a submodule and in a nested repository count", async () => {
  const root = createRepository({
    ...config,
    "../kit/two.ts": two("number") + wrong,
    "use.ts": 'import { two } from "./libs/kit/two";\nexport const c = two(1);\n',
  });
  git(`${root}/../kit`, ...start);
  git(root, "init -qb main", "submodule add -q --name tools ../kit libs/kit", "add .", "commit -qm Start");
  git(root, "config submodule.tools.ignore all", "switch -qc topic", "worktree add -q --detach copy");
  writeFiles(root, { "nested/n.ts": wrong });
  git(`${root}/nested`, ...start);
  const repository = await open(root);
  expect(differences(root)).toEqual([]);

  writeFiles(root, {
    "libs/kit/two.ts": two("string") + wrong,
    "libs/kit/new.ts": "",
    "nested/n.ts": `${wrong}old();`,
  });
  expect(await errors(repository)).toEqual(["nested/n.ts 2349", "use.ts 2345"]);
  expect((await repository.call("analyze_impact", { since: "HEAD" })).confirmed).toContain("use.ts");
  expect(await repository.call("changed_files", { since: "HEAD" })).toMatchObject({
    changed: ["libs/kit/two.ts", "nested/n.ts"],
    added: ["libs/kit/new.ts"],
    symbols: expect.arrayContaining([expect.objectContaining({ symbol: "libs/kit/two.ts#two" })]),
  });
  expect(differences(`${root}/libs`)).toEqual(["added kit/new.ts", "modified kit/two.ts"]);

  const inKit = ["added libs/kit/new.ts", "modified libs/kit/two.ts"];
  git(`${root}/libs/kit`, "add .", "commit -qm Next");
  git(`${root}/nested`, "switch -qc topic", "commit -qam Next");
  expect(differences(root)).toEqual(inKit);
  git(root, "add -f libs/kit", "commit -qm Next --allow-empty");
  expect([differences(root), differences(root, "main")]).toEqual([[], [...inKit, "modified nested/n.ts"]]);

  git(root, "submodule deinit -f libs/kit");
  expect(differences(root, "HEAD~1")).toEqual(["modified libs/kit"]);
  git(root, "rm -qf libs/kit");
  expect(await errors(repository)).toEqual(["use.ts 2307"]);
});

test("check and edits follow git's view, from before the first commit to a sparse checkout", async () => {
  const root = createRepository({
    ...config,
    ".gitignore": "logs\n",
    "lib/two.ts": two("number"),
    "lib/logs/view.ts": `import { two } from "../two";\ntwo(1);\n${wrong}`,
    "far/away.ts": two("number"),
    "lib/use.ts": 'export { two } from "../far/away";\n',
  });
  git(root, "init -qb main", "add -f lib/logs/view.ts");
  const repository = await open(root);
  const edit = (...edits: object[]) => repository.call("edit", { edits } as never);
  expect(await errors(repository)).toEqual(["lib/logs/view.ts 2322"]);
  git(root, "add .", "commit -qm Start");

  expect((await edit({ op: "rename", symbol: "lib/two.ts#two", name: "pair" })).files).toEqual([
    "lib/logs/view.ts",
    "lib/two.ts",
  ]);
  for (const file of ["lib/logs/view.ts", "lib/logs/new.ts", "logs/new.ts"])
    expect((await edit({ op: "write_file", file, code: "export const n: 3 = 4;" })).status, file).toBe("blocked");
  git(root, "commit -qam Rename", "mv lib/logs/view.ts lib/logs/page.ts");
  expect(await errors(repository)).toEqual([]);
  const moved = await edit({ op: "move_file", file: "lib/logs/page.ts", to: "lib/logs/view.ts" });
  expect([moved.status, moved.notes]).toEqual(["written", [expect.stringContaining("Git ignores lib/logs/view.ts")]]);

  git(root, "reset -q --hard", "switch -qc topic");
  writeFiles(root, { "far/away.ts": two("string") });
  git(root, "commit -qam Far");
  await repository.call("changed_files");
  git(root, "sparse-checkout set lib");
  expect((await repository.call("changed_files")).deleted).toEqual([]);
  expect([differences(root), differences(root, "main")]).toEqual([[], ["modified far/away.ts"]]);
  expect(await errors(repository, "main")).toEqual([]);
});

test("the root's own repository is compared, and a comparison that cannot be right is refused", () => {
  const root = createRepository({ ".gitignore": "scratch", "scratch/s.ts": "", "app/a.ts": "", "app/b.ts": "1" });
  git(root, ...start, "switch -qc topic", "commit -qm Topic --allow-empty", "worktree add -q --detach ../linked");
  git(root, `clone -q --depth 1 --no-single-branch ${pathToFileURL(root)} ../shallow`, "rm -q --cached app/b.ts");
  writeFiles(root, { "../linked/app/a.ts": "// Note", "../linked/top.ts": "" });
  expect(differences(root)).toEqual(["modified app/b.ts"]);
  expect(() => differences(`${root}/../shallow`, "origin/main")).toThrow(/shallow clone has no merge base/);
  expect(() => differences(`${root}/scratch`)).toThrow(/the one around it ignores them/);
  git(root, "checkout -q --orphan apart");
  expect(() => differences(root, "main")).toThrow(/share no commit/);

  vi.stubEnv("GIT_DIR", `${root}/.git/worktrees/linked`);
  vi.stubEnv("GIT_INDEX_FILE", ".git/index");
  expect(differences(`${root}/../linked/app`, "main")).toEqual(["modified a.ts"]);
});

test("no program that a repository names is run", async () => {
  const attributes = "a.ts filter=one diff=one\nb.ts filter=Two.x\n";
  const files = { ".gitattributes": attributes, "a.ts": "1", "b.ts": "1", "c.ts": "1" };
  const root = createRepository({ ...config, ...files });
  writeFiles(`${root}/sub`, files);
  git(`${root}/sub`, ...start);
  git(root, ...start);
  const [program, mark] = ["program", "ran"].map((name) => `${root}/../${name}`.replaceAll("\\", "/"));
  const script = `#!/bin/sh\necho "$0 $*" >> "${mark}"\n`;
  fs.writeFileSync(program, script, { mode: 0o755 });
  const keys = "core.fsmonitor diff.external diff.one.textconv diff.one.command filter.one.clean filter.Two.x.process";
  for (const folder of [root, `${root}/sub`]) {
    git(folder, ...keys.split(" ").map((key) => `config ${key} ${program}`), "config filter.one.required true");
    fs.mkdirSync(`${folder}/.git/hooks`, { recursive: true });
    fs.writeFileSync(`${folder}/.git/hooks/post-index-change`, script, { mode: 0o755 });
    writeFiles(folder, { "a.ts": "2", "b.ts": "2" });
    fs.utimesSync(`${folder}/c.ts`, 1, 1);
  }
  const repository = await open(root);
  const changed = ["a.ts", "b.ts", "sub/a.ts", "sub/b.ts"];
  expect((await repository.call("analyze_impact", { since: "HEAD" })).changed).toEqual(changed);
  expect((await repository.call("changed_files", { since: "HEAD" })).changed).toEqual(changed);

  // A partial clone asks its remote for an object that it lacks.
  const partial = ["url ..", "promisor true", `uploadpack ${program}`];
  git(root, ...partial.map((setting) => `config remote.origin.${setting}`));
  const blob = differencesFrom(root, "HEAD")[0].old?.blob ?? "";
  fs.rmSync(`${root}/.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`, { force: true });
  await expect(repository.call("check", {})).rejects.toThrow(/could not compare/);
  expect(fs.existsSync(mark)).toBe(false);

  git(root, `config filter.a=b.clean ${program}`);
  expect(() => differences(root)).toThrow(/cannot be switched off/);
});
