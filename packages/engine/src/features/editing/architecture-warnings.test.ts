import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import type { Edit } from "../../../../../fixtures/edited.ts";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import type { Repository } from "../../index.ts";

const config = { "tsconfig.json": tsconfig({ lib: ["es5"] }) };
const write = (file: string, code: string): Edit => ({ op: "write_file", file, code });

async function warningsOf(repository: Repository, ...edits: Edit[]) {
  const { status, warnings = [] } = await repository.call("edit", { edits, dry_run: true });
  expect(status).toBe("valid");
  return warnings.filter(({ kind }) => kind !== "unchecked");
}

test("edit warns of a new violation of a boundary, check fails on it, and check_boundaries lists all", async () => {
  const root = createRepository({
    ...config,
    "rie.config.json": {
      boundaries: [
        { from: "src/ui", to: ["src/db", "!src/db/api.ts"], runtimeOnly: true, reason: "Go through the API." },
        { from: "src/db", too: "src/ui" },
        { from: ["src/db", "src/gone"], to: "src/ui/**", packages: "fs" },
      ],
    },
    "src/db/table.ts": "export class Table {}",
    "src/db/api.ts": "export const api = 1;",
    "src/db/disk.js": 'import "node:fs/promises";\nimport "@scope/fs";',
    "src/ui/old.ts": 'import { Table } from "../db/table";\nexport const old = new Table();',
    "src/ui/view.ts": 'import { Table } from "../db/table";\nimport "../db/api";\nexport let table: Table;',
    "src/free.ts": 'import "./db/table";',
  });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd: root });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Start"],
  ])
    git(...args);
  const repository = await open(root);
  const all = await repository.call("check_boundaries", {});
  expect(all.violations?.map(({ file, to }) => `${file} ${to}`)).toEqual([
    "src/db/disk.js node:fs/promises",
    "src/ui/old.ts src/db/table.ts",
  ]);
  expect(all.notes.join("\n")).toMatch(/"boundaries\.1" is skipped.*"too"/);
  expect(all.notes.join("\n")).toContain('"src/gone" matches no file');

  const used = 'import { Table } from "../db/table";\nexport const table = new Table();';
  const message = "src/ui may not import src/db/table.ts at runtime. Go through the API.";
  const warning = { kind: "boundary", file: "src/ui/view.ts", line: 1, message };
  expect(await warningsOf(repository, write("src/ui/view.ts", used))).toEqual([warning]);
  expect(await warningsOf(repository, { op: "move_file", file: "src/ui/old.ts", to: "src/ui/older.ts" })).toEqual([]);
  expect(await warningsOf(repository, { op: "move_file", file: "src/free.ts", to: "src/ui/free.ts" })).toMatchObject([
    { file: "src/ui/free.ts" },
  ]);

  writeFiles(root, { "src/ui/old.ts": `\n${used}` });
  expect(await repository.call("check", {})).toMatchObject({ status: "passed", warnings: [] });
  writeFiles(root, { "src/ui/view.ts": used });
  expect(await repository.call("check", {})).toMatchObject({ status: "failed", errors: [], warnings: [warning] });
  expect((await repository.call("check", { mode: "syntax" })).status).toBe("failed");
});

test("fragility and shotgun", async () => {
  const ring = Array.from({ length: 12 }, (_, n) => `d${n % 4}/f${n}`);
  const repository = await open(
    createRepository({
      ...config,
      ...Object.fromEntries(
        ring.map((file, n) => [`${file}.ts`, `import "../${ring[(n + 1) % 12]}";\nexport const v${n} = 1;`]),
      ),
      "pair/a.ts": 'import "./b";\nimport "./c";',
      "pair/b.ts": "export {};",
      "pair/c.ts": "export {};",
    }),
  );
  const unlink = (n: number) => write(`${ring[n]}.ts`, "export {};");
  const [ringValue, pathValue] = [2 - 2 * Math.cos(Math.PI / 6), 2 - 2 * Math.cos(Math.PI / 12)];
  expect(await warningsOf(repository, unlink(0))).toMatchObject([
    { kind: "fragility", before: expect.closeTo(ringValue, 6), after: expect.closeTo(pathValue, 6) },
  ]);
  expect(await warningsOf(repository, unlink(0), unlink(4))).toMatchObject([
    { after: 0, message: expect.stringContaining("4 files (") },
  ]);
  expect(await warningsOf(repository, write("pair/a.ts", 'import "./b";'))).toEqual([]);
  expect(await warningsOf(repository, { op: "move_file", file: "d1/f1.ts", to: "d1/moved.ts" })).toEqual([]);

  const edits = ring.map((_, n): Edit => ({ op: "replace", symbol: `v${n}`, code: `export const v${n} = 2;` }));
  expect(await warningsOf(repository, ...edits.slice(0, 9))).toMatchObject([
    { kind: "shotgun", message: expect.stringContaining("9 files in 4 folders") },
  ]);
  expect(await warningsOf(repository, ...edits.slice(0, 8), { op: "rename", symbol: "v9", name: "nine" })).toEqual([]);
  expect(await warningsOf(repository, ...edits.filter((_, n) => n % 4 > 0))).toEqual([]);
});
