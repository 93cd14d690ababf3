import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { childrenOf, compilerOf, expectToEnd, expectWholeRing, ring, start } from "./processes.fixture.ts";

const indexOf = (root: string) => path.join(root, ".rie/index-v2.db");

test("after SIGKILL at any moment, no compiler is left and the next answer is right", async () => {
  const root = ring(80, 30);
  const began = Date.now();
  await start(root, ["index"]).ended;
  const whole = Date.now() - began;
  for (const share of [0.25, 0.5, 0.75, 0.92]) {
    // An update in place as well as a rebuild: the first leaves a journal to be played back.
    writeFiles(root, { "globals.d.ts": `declare const share: ${share};` });
    const { child, pid, ended } = start(root, share < 0.6 ? ["index", "--force"] : ["index"]);
    await sleep(whole * share);
    const children = childrenOf(pid);
    child.kill("SIGKILL");
    await ended;
    for (const compiler of children) await expectToEnd(compiler);
    fs.rmSync(path.join(root, "globals.d.ts"));
    await expectWholeRing(root, 80);
  }
}, 120_000);

test.each<[string, (file: string) => void]>([
  ["truncated", (file) => fs.truncateSync(file, Math.floor(fs.statSync(file).size / 2))],
  ["emptied", (file) => fs.truncateSync(file, 0)],
  ["garbage", (file) => fs.writeFileSync(file, "not a database ".repeat(5000))],
  ["garbage after its first page", (file) => fs.writeFileSync(file, fs.readFileSync(file).fill(0xab, 16384))],
  [
    "beside a garbage journal and lock",
    (file) => ["-journal", ".lock"].map((end) => fs.writeFileSync(file + end, "junk ".repeat(5000))),
  ],
])("an index that is %s is replaced", async (_, damage) => {
  const root = ring(20);
  await start(root, ["index"]).ended;
  damage(indexOf(root));
  await expectWholeRing(root, 20);
});

test("a killed compiler is replaced within the same call", async () => {
  const root = ring(80, 30);
  const { pid, ended } = start(root, ["index", "--json"]);
  process.kill(await compilerOf(pid), "SIGKILL");
  expect(JSON.parse((await ended).stdout)).toMatchObject({ files: 80, edges: 80 });
});

test("when the disk takes no more, the error says so and the next answer is right", async () => {
  const root = ring(40, 60);
  const { code, stderr } = await start(root, ["index"], { wrapper: ["sh", "-c", 'ulimit -f 700; exec "$@"', "sh"] })
    .ended;
  expect(code).toBe(2);
  expect(stderr).toMatch(/^rie: The index .*index-v2\.db .*(?:free space|disk is full).*\n$/);
  await expectWholeRing(root, 40);
});

test("a read-only checkout is indexed in the user's cache", async () => {
  const root = ring(5);
  const cache = createRepository({});
  fs.chmodSync(root, 0o555);
  onTestFinished(() => fs.chmodSync(root, 0o755));
  // Root may write anywhere, unless it gives up that power.
  const wrapper =
    process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : [];
  await expectWholeRing(root, 5, { wrapper, env: { XDG_CACHE_HOME: cache } });
  expect(fs.existsSync(path.join(root, ".rie"))).toBe(false);
  expect(fs.readdirSync(cache, { recursive: true }).join()).toContain("index-v2.db");
});

test("of 8 processes that start cold, one indexes and all answer right", async () => {
  const root = ring(60, 20);
  const indexers = Array.from({ length: 8 }, () => start(root, ["index", "--json"]).ended);
  const results = (await Promise.all(indexers)).map(({ stdout }) => JSON.parse(stdout));
  expect(results.map(({ redone }) => redone).sort()).toEqual([0, 0, 0, 0, 0, 0, 0, 60]);
  expect(new Set(results.map(({ files, edges, references }) => `${files} ${edges} ${references}`))).toEqual(
    new Set(["60 60 120"]),
  );
  fs.writeFileSync(indexOf(root), "garbage ".repeat(5000));
  await Promise.all(Array.from({ length: 8 }, () => expectWholeRing(root, 60)));
});

test("a chain of 12,000 imports overflows no stack", async () => {
  const { stdout } = await start(ring(12_000), ["cycles", "--json"]).ended;
  const { groups } = JSON.parse(stdout);
  expect([groups.length, groups[0].size, groups[0].example.length]).toEqual([1, 12_000, 12_000]);
}, 180_000);

test("neither does an expression 20,000 operands deep", async () => {
  const root = createRepository({
    "a.ts": `export const a = 1;\nexport const sum = ${Array(20_000).fill("a").join(" + ")};`,
  });
  const { stdout } = await start(root, ["refs", "a", "--limit", "1", "--json"]).ended;
  expect(JSON.parse(stdout).total).toBe(20_000);
});
