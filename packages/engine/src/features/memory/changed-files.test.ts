import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";

const before = `export class Loader {
  load(): number {
    return 1;
  }
  drop(): void {}
  keep(): void {}
}
export class Old {
  member = 1;
}
`;
const after = `// Moved down
export class Loader {
  load(): number {
    return 2;
  }

  /** Only a comment. */
  keep(): void {}
  more(): void {}
}
`;

test("the baseline and a git ref tell of the same files and symbols", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig({ lib: ["es5"] }),
    "a.ts": before,
    "gone.ts": "export {};",
    "hidden.ts": "export {};",
    "touched.ts": "export {};",
    "README.md": "Old",
    "tool.py": "def keep():\n    pass\n\ndef run():\n    return 1\n",
  });
  const commit = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Start"];
  for (const args of [["init"], ["add", "."], commit]) execFileSync("git", args, { cwd: root, stdio: "ignore" });
  const first = await open(root);
  expect(await first.call("changed_files")).toMatchObject({ first_call: true, total: 0 });
  await first.close();

  fs.rmSync(`${root}/gone.ts`);
  fs.rmSync(`${root}/.rie/${fs.readdirSync(`${root}/.rie`).find((name) => /^index.*db$/.test(name))}`);
  const added = { "b.ts": "export {};", "c.ts": "export {};", "rie.config.json": { ignore: ["hidden.ts"] } };
  writeFiles(root, {
    ...added,
    "a.ts": after.replaceAll("\n", "\r\n"),
    "touched.ts": "export {};",
    "README.md": "New",
  });
  const repository = await open(root);
  const symbols = [
    { symbol: "a.ts#Loader.load", change: "changed" },
    { symbol: "a.ts#Loader.more", change: "added" },
    { symbol: "a.ts#Loader.drop", change: "deleted" },
    { symbol: "a.ts#Old", change: "deleted" },
  ];
  expect(await repository.call("changed_files", { since: "HEAD" })).toMatchObject({
    changed: ["README.md", "a.ts"],
    added: ["b.ts", "c.ts", "rie.config.json"],
    deleted: ["gone.ts"],
    symbols,
  });
  const { result, text } = await repository.answer("changed_files", { limit: 1 });
  expect(result).toMatchObject({ changed: ["a.ts"], added: ["b.ts"], deleted: ["gone.ts"], symbols, total: 4 });
  expect(text).toMatchInlineSnapshot(`
    "Source files since the last call: 1 changed, 2 added, 1 deleted.
    Changed:
      a.ts: Loader.load, Loader.more (added), Loader.drop (deleted), Old (deleted)
    Added:
      b.ts
    … 1 more: offset: 1 goes on, limit: 0 shows all.
    Deleted:
      gone.ts
    To see more of these, add again: true: a new call starts from now."
  `);
  expect(await repository.call("changed_files", { offset: 1 })).toMatchObject({ added: ["c.ts"] });
  expect(await repository.call("changed_files", { again: true })).toMatchObject({ added: ["b.ts", "c.ts"] });
  expect(await repository.call("changed_files")).toMatchObject({ first_call: false, total: 0 });

  writeFiles(root, { "tool.py": "def keep():\n    pass\n\ndef run():\n    return 2\n" });
  const inPython = (await repository.call("changed_files", { since: "HEAD" })).symbols?.slice(symbols.length);
  expect(inPython).toMatchObject([{ symbol: "tool.py#run", change: "changed" }]);
  await expect(repository.call("changed_files", { since: "--output=x" })).rejects.toMatchObject({ code: "bad_input" });
});
