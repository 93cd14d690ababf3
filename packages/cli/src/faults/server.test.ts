import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { openRepository } from "@rie/engine";
import { expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../../../../fixtures/repository.ts";
import { bin, childrenOf, compilerOf, expectToEnd, expectWholeRing, ring, start } from "./processes.fixture.ts";

async function serve(root: string) {
  const transport = new StdioClientTransport({ command: process.execPath, args: [bin, "mcp", "--root", root] });
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const references = async (options?: object) => {
    const reply = await client.callTool(
      { name: "find_symbol_references", arguments: { symbol: "f1" } },
      undefined,
      options,
    );
    return /(\d+) references? in/.exec((reply.content as { text: string }[])[0]?.text ?? "")?.[1];
  };
  return { client, pid: transport.pid as number, references };
}

test("cancelling a call stops its compiler, frees the index, and the next call works", async () => {
  const root = ring(150, 60);
  const { pid, references } = await serve(root);
  const controller = new AbortController();
  const cancelled = expect(references({ signal: controller.signal, onprogress: () => {} })).rejects.toThrow();
  const compiler = await compilerOf(pid);
  controller.abort();
  await cancelled;
  await expectToEnd(compiler);
  await expectWholeRing(root, 150);
  expect(await references()).toBe("2");
});

test("a client that asks for progress gets numbers that rise to the total", async () => {
  const { client } = await serve(ring(50));
  const seen: { progress: number; total: number }[] = [];
  await client.callTool({ name: "reindex" }, undefined, { onprogress: (progress) => seen.push(progress as never) });
  expect(seen[0]).toMatchObject({ progress: 0, total: 50 });
  expect(seen.map(({ progress }) => progress)).toEqual(
    [...new Set(seen.map(({ progress }) => progress))].sort((a, b) => a - b),
  );
});

test("two servers and the command share one index, and survive its deletion and their compilers' death", async () => {
  const root = ring(10);
  const servers = [await serve(root), await serve(root)];
  const ask = () => Promise.all(servers.map(({ references }) => references()));
  const callTimes = (times: number) =>
    writeFiles(root, { "extra.ts": `import { f1 } from "./m1";\n${"f1();".repeat(times)}` });
  expect(await ask()).toEqual(["2", "2"]);
  callTimes(1);
  await start(root, ["index"]).ended;
  expect(await ask()).toEqual(["4", "4"]);
  // A server may still be writing its counts.
  fs.rmSync(path.join(root, ".rie"), { recursive: true, maxRetries: 5 });
  callTimes(2);
  expect(await ask()).toEqual(["5", "5"]);
  for (const compiler of servers.flatMap(({ pid }) => childrenOf(pid, /tsc$/))) process.kill(compiler, "SIGKILL");
  callTimes(3);
  expect(await ask()).toEqual(["6", "6"]);
});

test("a server on an unchanged repository starts no compiler, and a killed one leaves none", async () => {
  const root = ring(10);
  await start(root, ["index"]).ended;
  const { pid, references } = await serve(root);
  expect(await references()).toBe("2");
  expect(childrenOf(pid)).toEqual([]);
  writeFiles(root, { "extra.ts": "export {};" });
  await references();
  const compiler = await compilerOf(pid);
  process.kill(pid, "SIGKILL");
  await expectToEnd(compiler);
});

test("an idle compiler is let go, and started again when it is needed", async () => {
  const root = ring(3);

  const repository = await openRepository(root, { idleMs: 2000 });
  onTestFinished(() => repository.close());
  await repository.call("update_index");
  await expectToEnd(await compilerOf(process.pid));
  writeFiles(root, { "extra.ts": "export {};" });
  expect(await repository.call("update_index")).toMatchObject({ files: 4, redone: 1 });
  await repository.close();
  await expect.poll(() => childrenOf(process.pid)).toEqual([]);
});
