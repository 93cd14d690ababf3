import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { bin, childrenOf, compilerOf, expectToEnd, ring } from "./processes.fixture.ts";

test.for(["SIGKILL", "SIGINT to its group", "the end of its input"])(
  "a compiler that does not read its input ends with a server that gets %s",
  async (end) => {
    const server = spawn(process.execPath, [bin, "mcp", "--root", ring(2)], { detached: true });
    onTestFinished(() => void server.kill("SIGKILL"));
    const call = (id: number) =>
      server.stdin.write(
        `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "reindex" } })}\n`,
      );
    call(1);
    expect(String(await once(server.stdout, "data"))).toContain("Indexed 2 files");
    const compiler = await compilerOf(server.pid);
    const children = childrenOf(server.pid);
    // Like a busy one, it acts on nothing but SIGKILL, and it costs no time.
    process.kill(compiler, "SIGSTOP");
    call(2);

    const exited = once(server, "exit");
    if (end === "SIGKILL") server.kill("SIGKILL");
    else if (end === "SIGINT to its group") process.kill(-server.pid, "SIGINT");
    else server.stdin.end();
    const [code] = await exited;
    expect(code).toBe(end.startsWith("SIG") ? null : 0);
    for (const child of children) await expectToEnd(child);
  },
);
