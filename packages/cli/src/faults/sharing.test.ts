import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { rie } from "../../../../fixtures/run.ts";
import { serve } from "../memory/serve.fixture.ts";
import { childrenOf, compilerOf } from "./processes.fixture.ts";

const files = {
  "package.json": {},
  "tsconfig.json": tsconfig({ lib: ["es5"] }),
  "a.ts": "export function a() {}",
  "b.ts": 'import { a } from "./a";\nexport const b = a();',
};

test("a server indexes by itself, and does the work of commands and of a later server", async () => {
  const root = createRepository(files);
  const first = await serve(root, ["--tools", "all", "--read-only"]);
  await compilerOf(first.pid);
  const alone = await open(root);
  await first.ask("search", { query: "a" });
  const second = await serve(root);
  writeFiles(root, { "c.ts": 'import { a } from "./a";\na();' });
  const refs = await second.ask("find_symbol_references", { symbol: "a" });
  expect(refs).toContain("4 references in 2 files");
  expect(childrenOf(second.pid)).toEqual([]);
  expect(await second.ask("status")).not.toContain("search");

  // With no way to start a compiler, a command can only have been answered by the server.
  fs.writeFileSync(`${root}/.rie/no-children.cjs`, 'require("node:child_process").spawn = null;');
  const command = (...args: string[]) => rie(root, args, { NODE_OPTIONS: `--require ${root}/.rie/no-children.cjs` });
  expect(await command("type", "b")).toMatchObject({ code: 0, stdout: expect.stringContaining("b: void") });
  expect(JSON.parse((await command("type", "./b.ts#b", "--json")).stdout)).toEqual(
    await alone.call("type_of", { target: "b" }),
  );
  expect(await command("refs", "nothing")).toMatchObject({ code: 1 });
  expect(await command("find", "(", "--match", "regex")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Escape"),
  });
  expect((await command("untangle", "--show-edits")).stdout).toBe("[]\n");
  expect((await command("rename", "a", "x")).code).toBe(2);
  expect((await rie(root, ["rename", "a", "x"])).code).toBe(0);

  process.kill(first.pid, "SIGKILL");
  expect(await second.ask("find_symbol_references", { symbol: "x" })).toContain("4 references in 2 files");
  expect((await command("type", "b")).stdout).toContain("b: void");
});

test("no read waits behind a compiler that is stuck, and the stuck call ends with the file's name", async () => {
  const root = createRepository({ ...files, "rie.config.json": { limits: { callSeconds: 3 } } });
  const server = await serve(root);
  await server.ask("update_index");
  process.kill(await compilerOf(server.pid), "SIGSTOP");
  let isStuck = true;
  const stuck = server.ask("type_of", { target: "b" }).finally(() => {
    isStuck = false;
  });
  const other = await open(root);
  const [read, , status, refs, fromOther] = await Promise.all([
    server.ask("read", { target: "a.ts" }),
    server.ask("pin", { text: "Keep it short" }),
    server.ask("status"),
    server.ask("find_symbol_references", { symbol: "a" }),
    other.call("trace_callers", { symbol: "a" }),
  ]);
  expect([isStuck, read, status, refs, fromOther.total]).toEqual([
    true,
    expect.stringContaining("export function a"),
    expect.stringContaining("Keep it short"),
    expect.stringContaining("2 references"),
    1,
  ]);
  expect(await stuck).toMatch(/^ERROR The call was stopped after 3 seconds, while the compiler was working on b\.ts\./);
  expect(await server.ask("type_of", { target: "b" })).toContain("b: void");
});
