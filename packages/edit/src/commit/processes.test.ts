import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { build } from "tsup";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { treeOf } from "../../../../fixtures/tree.ts";
import { sourceAliases } from "../../../../scripts/workspace.mjs";
import type { Session } from "../../../engine/src/session/session.ts";
import { Workspace } from "../../../engine/src/session/workspace.ts";
import { newFiles, oldFiles, writes } from "./batch.fixture.ts";

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
let bundle = "";

// As one file, the writer starts several times faster, and it starts some seventy times.
beforeAll(async () => {
  bundle = fs.mkdtempSync(path.join(os.tmpdir(), "rie-writer-"));
  await build({
    entry: [here("writer.fixture.ts")],
    outDir: `${bundle}/dist`,
    format: "esm",
    outExtension: () => ({ js: ".mjs" }),
    target: "node20",
    noExternal: [/./],
    config: false,
    silent: true,
    banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
    esbuildOptions: (options) => {
      options.alias = { ...sourceAliases, "@rie/edit": here("../../../edit/src/commit/journal.ts") };
    },
  });
  fs.writeFileSync(`${bundle}/package.json`, "{}");
  fs.symlinkSync(here("../../../store/node_modules"), path.join(bundle, "node_modules"));
  return () => fs.rmSync(bundle, { recursive: true });
});

function writer(root: string, task: string, { signal = "", moment = 0, wrapper = [] as string[] } = {}) {
  const [command = "", ...args] = [
    ...wrapper,
    process.execPath,
    `${bundle}/dist/writer.fixture.mjs`,
    root,
    task,
    signal,
    `${moment}`,
  ];
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const closed = once(child, "close");
  const report = async (): Promise<{ results: object[]; moments: string[] }> => {
    expect(await closed).toEqual([0, null]);
    return JSON.parse(output.replace(/^reached/, ""));
  };
  return { child, closed, report };
}

async function killAt(root: string, task: string, moment: number): Promise<void> {
  expect(await writer(root, task, { signal: "SIGKILL", moment }).closed).toEqual([null, "SIGKILL"]);
}

/** The moment at which half of the batch's files have their new content. */
async function halfway(): Promise<number> {
  const { moments } = await writer(createRepository(oldFiles), "commit").report();
  return moments.indexOf("renameSync", moments.indexOf("ftruncateSync")) + 7;
}

/** A call of a new workspace, which is all that an operation is. */
async function call<T>(root: string, work: (session: Session) => Promise<T>, onWait = () => {}): Promise<T> {
  const workspace = new Workspace(root, { tsconfig: undefined, stateDir: undefined, idleMs: 0 });
  return workspace.run(work, new AbortController().signal, onWait).finally(() => workspace.close());
}

const filesOf = (root: string) => Object.entries(treeOf(root)).filter(([name]) => name.endsWith(".ts"));
const holds = (root: string, files: object) => isDeepStrictEqual(Object.fromEntries(filesOf(root)), files);
const isMixed = (root: string) => !holds(root, oldFiles) && !holds(root, newFiles);

test("SIGKILL at 50 seeded moments of a 20-file batch and its undo leaves no mixed tree after the next start", async () => {
  expect(writes).toHaveLength(20);
  const trees = [oldFiles, newFiles].map((files) => treeOf(createRepository(files)));
  const { moments } = await writer(createRepository(oldFiles), "commit-and-undo").report();
  let seed = 5;
  const chosen = new Set<number>();
  while (chosen.size < 50) {
    seed = (seed * 48_271) % 2_147_483_647;
    chosen.add(1 + (seed % moments.length));
  }
  const mixed: string[] = [];
  const queue = [...chosen];
  const lane = async (): Promise<void> => {
    for (let moment = queue.pop(); moment; moment = queue.pop()) {
      const root = createRepository(oldFiles);
      await killAt(root, "commit-and-undo", moment);
      const wasMixed = isMixed(root);
      const [tree, notes] = await call(root, async ({ notes }) => [treeOf(root), [...notes].join()] as const);
      expect(trees, `moment ${moment}`).toContainEqual(tree);
      if (wasMixed) mixed.push(notes.replace(/ 1 \(twenty files\) was interrupted.*/, ""));
    }
  };
  await Promise.all([lane(), lane(), lane()]);
  expect(mixed.length).toBeGreaterThanOrEqual(10);
  expect(new Set(mixed)).toEqual(new Set(["Edit", "The undo of edit"]));
}, 120_000);

test("a recovery can itself be killed, spares what someone wrote since, and comes before a read", async () => {
  const root = createRepository(oldFiles);
  await killAt(root, "commit", await halfway());
  writeFiles(root, { "src/m0.ts": "export const mine = 1;" });
  await killAt(root, "recover", 24);
  expect(treeOf(root)).toMatchObject({ "src/m1.ts": oldFiles["src/m1.ts"], "src/m5.ts": newFiles["src/m5.ts"] });

  const repository = await open(root);
  const { symbols, notes } = await repository.call("find_module", { name: "old", limit: 0 });
  expect(symbols).toHaveLength(14);
  expect(notes).toContainEqual(expect.stringMatching(/interrupted.*someone else has written there: src\/m0\.ts\./));
  expect(treeOf(root)).toEqual({ ...oldFiles, src: "(folder)", "src/m0.ts": "export const mine = 1;" });
  expect((await repository.call("find_module", { name: "old" })).notes.join()).not.toContain("interrupted");
});

test("a read waits for a live process's batch", async () => {
  const root = createRepository(oldFiles);
  const { child, report } = writer(root, "commit", { signal: "SIGSTOP", moment: await halfway() });
  await once(child.stdout, "data");
  expect(isMixed(root)).toBe(true);
  const seen = await call(
    root,
    async ({ notes }) => [holds(root, newFiles), [...notes]],
    () => void child.kill("SIGCONT"),
  );
  expect(seen).toEqual([true, []]);
  expect((await report()).results).toEqual([{ id: 1 }]);
});

test("a read that a whole batch overtakes is done again", async () => {
  const root = createRepository(oldFiles);
  const read = (file: string) => fs.readFileSync(`${root}/${file}`, "utf8");
  let edit: Promise<unknown> | undefined;
  const seen = await call(root, async () => {
    const first = read("src/m0.ts");
    edit ??= writer(root, "commit").report();
    await edit;
    return [first, read("src/m1.ts")];
  });
  expect(seen).toEqual([newFiles["src/m0.ts"], newFiles["src/m1.ts"]]);
});

test("edits queue across processes and configs, and none is lost", async () => {
  const root = createRepository({ count: "0", "tsconfig.app.json": tsconfig() });
  const reports = await Promise.all(Array.from({ length: 5 }, () => writer(root, "count").report()));
  const ids = reports.flatMap(({ results }) => results.map((result) => (result as { id: number }).id));
  expect(ids.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, n) => n + 1));
  expect(treeOf(root).count).toBe("50");

  const repositories = [await open(root), await open(root, { tsconfig: "tsconfig.app.json" })];
  const undone = await Promise.all([...repositories, ...repositories].map((repository) => repository.call("undo")));
  expect(undone.map(({ id }) => id).sort()).toEqual([47, 48, 49, 50]);
  expect(treeOf(root).count).toBe("46");
});

test("a folder that may not be written stops the batch, and everything is put back", async () => {
  const root = createRepository({ ...oldFiles, ".rie/.gitignore": "*", "lib/keep": "" });
  const before = treeOf(root);
  // The root holds only a delete, so the failure comes after other files have changed.
  fs.chmodSync(root, 0o555);
  onTestFinished(() => fs.chmodSync(root, 0o755));
  const wrapper =
    process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
  const { results } = await writer(root, "commit", { wrapper }).report();
  expect(results).toEqual([{ refused: expect.stringContaining("gone2.ts cannot be written: permission is denied") }]);
  expect(treeOf(root)).toEqual(before);
});

test("a damaged state.db is moved aside, and an interrupted batch is then admitted", async () => {
  const root = createRepository(oldFiles);
  await killAt(root, "commit", await halfway());
  const garbage = "garbage ".repeat(1000);
  writeFiles(root, { ".rie/state.db": garbage, ".rie/state.db-wal": "" });
  const { notes } = await (await open(root)).call("undo");
  expect(notes).toEqual([expect.stringMatching(/was damaged.*half done/)]);
  expect(fs.readFileSync(/moved to (\S+)\. /.exec(notes.join())?.[1] ?? "", "utf8")).toBe(garbage);
});

test("a newer state.db is refused untouched, while reads work and skip secret files", async () => {
  const newer = fs.readFileSync(here("../../../../fixtures/state/format-2.db"));
  const userVersionOffset = 60;
  newer.writeUInt32BE(999, userVersionOffset);
  const root = createRepository({ ".rie/state.db": newer, "env.ts": "export {};", ".env.js": "export {};" });
  const repository = await open(root);
  expect((await repository.call("dependency_graph")).files).toEqual(["env.ts"]);
  await expect(repository.call("undo")).rejects.toMatchObject({
    code: "state_unavailable",
    message: expect.stringContaining("newer RIE"),
  });
  await repository.close();
  expect(fs.readFileSync(`${root}/.rie/state.db`)).toEqual(newer);
});
