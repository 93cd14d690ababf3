// Runs the examples of the manual in a copy of fixtures/shop. `npm run docs` writes their output into the pages.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createRepository, writeFiles } from "../../../fixtures/repository.ts";
import { bin } from "../../../fixtures/run.ts";

const home = fileURLToPath(new URL("../../..", import.meta.url));
const read = (page: string) => fs.readFileSync(path.join(home, page), "utf8");
const docs = fs.readdirSync(path.join(home, "docs")).filter((name) => name.endsWith(".md"));
const manual = ["README.md", ...docs.filter((name) => name !== "reference.md").map((name) => `docs/${name}`)];

/** A committed and installed copy of the shop, and a shell in it. */
function shop() {
  const original = path.join(home, "fixtures/shop");
  const root = createRepository({ ".gitignore": "node_modules" }, { node_modules: `${original}/node_modules` });
  const isSource = (file: string) => ![".rie", "node_modules"].includes(path.basename(file));
  fs.cpSync(original, root, { recursive: true, filter: isSource });
  const env = { PATH: process.env.PATH, HOME: path.dirname(root), NO_COLOR: "1", NODE: process.execPath, RIE: bin };
  const run = (line: string) => {
    const script = `set -o pipefail; exec 2>&1; rie() { "$NODE" "$RIE" "$@"; }; ${line}`;
    return spawnSync("bash", ["-c", script], { cwd: root, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
  };
  run("git init -b main && git add . && git -c user.name=test -c user.email=test@example.invalid commit -m Start");
  return { root, run };
}

const examples = /(?<=^```(console|sh)\n)[\s\S]*?(?=^```$)/gm;

test.each(manual.filter((page) => /^(?:\$ )?rie /m.test(read(page))))("the examples of %s work", async (page) => {
  const { run } = shop();
  const shown = read(page).replace(examples, (block, kind) => {
    if (kind === "console")
      return [...block.matchAll(/^\$ (.*)/gm)]
        .map(([prompt, line = ""]) => `${prompt}\n${run(line).stdout}`)
        .join("\n");
    for (const [line] of block.matchAll(/^rie .*/gm)) expect(run(line), line).toMatchObject({ status: 0 });
    return block;
  });
  await expect(shown).toMatchFileSnapshot(path.join(home, page));
});

test("the shop crashes until the tour's fix, whose pipe holds no notes", () => {
  const { root, run } = shop();
  const tests = '"$NODE" node_modules/vitest/vitest.mjs run --no-cache';
  expect(run(tests).stdout).toContain("Class extends value undefined");
  writeFiles(root, { "scripts/padded.ts": 'import "left-pad";' });
  expect(run("rie untangle --show-edits | rie edit").stdout).toMatch(/^Wrote 1 file/m);
  expect(run(tests)).toMatchObject({ status: 0 });
});

test("every link of the manual leads to a page and a heading", () => {
  const names = fs.readdirSync(path.join(home, "packages")).filter((name) => !name.startsWith("."));
  const packages = names.map((name) => `packages/${name}/README.md`);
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
