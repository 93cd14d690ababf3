import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { createRepository } from "../../../../fixtures/repository.ts";
import { readTextFile } from "../working-copy/text-file.ts";
import { writablePath } from "./guard-path.ts";

const repository = () =>
  createRepository(
    { "src/a.ts": "", "src/deep/b.ts": "", ".git/config": "", ".env": "", "../outside/x.ts": "" },
    {
      "link.ts": "src/a.ts",
      linked: "src/deep",
      "through.ts": "linked/../a.ts",
      "dangling.ts": "src/new/c.ts",
      "dangling-folder": "src/later",
      out: "../outside",
      "dangling-out.ts": "../outside/none.ts",
      hooks: ".git",
      "notes.txt": ".env",
      ".env.local": "src/a.ts",
      "node_modules/app": "../src",
      loop: "loop",
    },
  );

test("a writable path is given exactly, from the root, with links followed", () => {
  const root = repository();
  const expected = {
    "./src/../src/a.ts": "src/a.ts",
    [`${root}/src/a.ts`]: "src/a.ts",
    "src\\New\\c.ts": "src/New/c.ts",
    "link.ts": "src/a.ts",
    "linked/new/c.ts": "src/deep/new/c.ts",
    "through.ts": "src/a.ts",
    "dangling.ts": "src/new/c.ts",
    "dangling-folder/c.ts": "src/later/c.ts",
  };
  for (const [file, path] of Object.entries(expected)) expect(writablePath(root, file), file).toBe(path);
  const ordinary = "src/env.ts key.ts api.key.ts id_rsa.ts secrets.ts .gitignore .github/ci.yml ..dots.ts env.json";
  for (const file of ordinary.split(" ")) expect(writablePath(root, file)).toBe(file);
});

test.for([
  ["outside the root", "../outside/x.ts ../repo-2/x.ts out/x.ts out/new/x.ts dangling-out.ts"],
  ["inside .git", ".git/config .GIT/x src/.git hooks/pre-commit .git./x"],
  ["inside node_modules", "node_modules/x.js src/Node_Modules/x.js node_modules/app/a.ts"],
  ["inside .rie", ".rie/state.db .Rie/x"],
  [
    "secret file",
    ".env src/.ENV.production .env.local notes.txt prod.env tls.key a/b.PEM c.crt id_rsa .npmrc a.tfstate.backup serviceAccountKey.json .kube/config",
  ],
  ["is a folder", "src . linked new/"],
  ["below a file", "src/a.ts/b.ts link.ts/c/d.ts"],
  ["NUL", "a\0.ts"],
  ["loop of symbolic links", "loop"],
  ["too long", "n".repeat(300)],
] as const)("a path is refused, to write and to read: %s", ([reason, files]) => {
  const root = repository();
  for (const file of files.split(" ")) {
    expect(writablePath(root, file), file).toEqual({ refused: expect.stringContaining(reason) });
    expect(readTextFile(root, file), file).toEqual(writablePath(root, file));
  }
});

test.skipIf(process.platform === "win32")("a pipe is refused, since reading it would never end", () => {
  const root = repository();
  execFileSync("mkfifo", [`${root}/pipe.ts`]);
  expect(readTextFile(root, "pipe.ts")).toEqual({ refused: "pipe.ts is not a regular file." });
});

test("a binary file has bytes but no text, and an absent one is undefined", () => {
  for (const hex of ["89504e470d0a1a0a0000000d", "fffe000061000000", "61006200"]) {
    const bytes = Buffer.from(hex, "hex");
    expect(readTextFile(createRepository({ a: bytes }), "a")).toEqual({ bytes, text: "", binary: true });
  }
  expect(readTextFile(createRepository({}), "new/a.ts")).toBeUndefined();
});
