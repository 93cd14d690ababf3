// Runs the examples of the manual in a copy of fixtures/shop. `npm run docs` writes their output into the pages.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";
import { bin } from "../../../fixtures/run.ts";

const home = fileURLToPath(new URL("../../..", import.meta.url));
const read = (page: string) => fs.readFileSync(path.join(home, page), "utf8");

function shop() {
  const root = createRepository({});
  const isSource = (file: string) => path.basename(file) !== ".rie";
  fs.cpSync(path.join(home, "fixtures/shop"), root, { recursive: true, filter: isSource });
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [
    ["init", "-b", "main"],
    ["add", "."],
    [...author, "commit", "-m", "Start"],
  ])
    execFileSync("git", args, { cwd: root, stdio: "ignore" });
  return root;
}

/** Runs a line of `rie` commands, which pipes may join. */
function run(root: string, line: string) {
  let last = { stdout: "", stderr: "", status: 0 as number | null };
  for (const command of line.split(" | ")) {
    const [program, ...args] = [...command.matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g)].map(
      ([, single, double, bare]) => single ?? double ?? bare ?? "",
    );
    expect(program).toBe("rie");
    const options = { cwd: root, input: last.stdout, env: { PATH: process.env.PATH }, encoding: "utf8" } as const;
    last = spawnSync(process.execPath, [bin, ...args], options);
  }
  return last;
}

test.each(["README.md", "docs/recipes.md", "docs/type-checks.md"])("%s shows what its commands print", async (page) => {
  const root = shop();
  let commands = 0;
  const shown = read(page).replace(/(?<=^```console\n)[\s\S]*?(?=^```$)/gm, (block) =>
    [...block.matchAll(/^\$ (.*)/gm)]
      .map(([prompt, line = ""]) => {
        const { stdout, stderr } = run(root, line);
        commands++;
        return `${prompt}\n${stdout}${stderr}`;
      })
      .join("\n"),
  );
  expect(commands).toBeGreaterThan(0);
  await expect(shown).toMatchFileSnapshot(path.join(home, page));
});

test("the README's list of commands works", () => {
  const root = shop();
  const lines = [...read("README.md").matchAll(/^(rie .*?) +# /gm)].map(([, line = ""]) => line);
  expect(lines.length).toBeGreaterThan(5);
  for (const line of lines) expect(run(root, line), line).toMatchObject({ status: 0 });
});

test("notes stay out of a pipe", () => {
  const root = shop();
  writeFiles(root, { "src/padded.ts": 'import "left-pad";' });
  expect(run(root, "rie untangle --show-edits | rie edit").stdout).toMatch(/^Wrote 1 file/);
});

test("every link of the manual leads to a page and a heading", () => {
  const names = fs.readdirSync(path.join(home, "packages")).filter((name) => !name.startsWith("."));
  const packages = names.map((name) => `packages/${name}/README.md`);
  const docs = fs.readdirSync(path.join(home, "docs")).filter((name) => name.endsWith(".md"));
  const anchorsIn = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading = ""]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const pages = ["README.md", "benchmarks/README.md", ...docs.map((name) => `docs/${name}`), ...packages];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? path.posix.join(path.posix.dirname(page), file) : page;
      const leads = fs.existsSync(path.join(home, target)) && (!anchor || anchorsIn(target).includes(anchor));
      return leads ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
  expect(docs.filter((name) => !read("README.md").includes(`(docs/${name})`))).toEqual([]);
});
