import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";
import { chooseRoot } from "./choose-root.ts";

const bin = fileURLToPath(new URL("../bin/rie-mcp.js", import.meta.url));

function git(cwd: string, ...args: string[]) {
  const config = ["user.name=test", "user.email=test@example.invalid", "protocol.file.allow=always"];
  execFileSync("git", [...config.flatMap((setting) => ["-c", setting]), ...args], { cwd, stdio: "ignore" });
}

function checkout() {
  const root = createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), "src/a.ts": "export const a = 1;" });
  git(root, "init", "--template=");
  git(root, "add", ".");
  git(root, "commit", "-m", "Start");
  return root;
}

function worktreeOf(main: string, place: string) {
  git(main, "worktree", "add", "--detach", place);
  return path.resolve(main, place);
}

/** `roots` is asked at each request. Without it, the client declares none. */
async function connect(revision: string, cwd: string, args: string[], roots?: () => string[]) {
  const client = new Client(
    { name: "test", version: "0" },
    {
      capabilities: roots ? { roots: {} } : {},
      ...(revision < "2026"
        ? { supportedProtocolVersions: [revision] }
        : { versionNegotiation: { mode: { pin: revision } } }),
    },
  );
  if (roots)
    client.setRequestHandler("roots/list", () => ({
      roots: roots().map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [bin, ...args], cwd }));
  onTestFinished(() => client.close());
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("edit");
  return async (file: string) => {
    const edits = [{ op: "write_file", file, code: "text" }];
    const { content, isError } = await client.callTool({ name: "edit", arguments: { edits } });
    return isError ? content[0].text : "written";
  };
}

const texts = (root: string) => fs.readdirSync(root).filter((name) => name.endsWith(".txt"));

test("the root that a client's folder and roots lead to", () => {
  const [main, other] = [checkout(), checkout()];
  git(main, "submodule", "add", other, "sub");
  git(main, "commit", "-m", "Add a submodule");
  const [inner, outer] = [worktreeOf(main, ".claude/worktrees/w"), worktreeOf(main, "../outer")];
  git(inner, "submodule", "update", "--init");
  git(main, "init", "nested");
  const link = path.join(main, "../link");
  fs.symlinkSync(inner, link, "junction");
  const [above, gone] = [path.dirname(main), path.join(main, ".claude/worktrees/gone")];
  const under = path.join;
  const cases: [string, { named?: string; folder: string; roots?: string[] }, string][] = [
    ["started in a worktree", { named: main, folder: under(inner, "src") }, inner],
    ["moved into one", { named: main, folder: main, roots: [outer] }, outer],
    ["moved through a link", { named: main, folder: main, roots: [link] }, inner],
    ["moved out", { named: main, folder: inner, roots: [main] }, main],
    ["moved on", { named: inner, folder: inner, roots: [outer] }, outer],
    ["with further folders", { named: main, folder: main, roots: [other, inner, main] }, inner],
    ["one window with both", { named: main, folder: inner, roots: [main, inner] }, inner],
    ["a folder as the root", { named: under(main, "src"), folder: outer }, under(outer, "src")],
    ["a submodule as the root", { named: under(main, "sub"), folder: inner }, under(inner, "sub")],
    ["in a worktree's submodule", { named: main, folder: under(inner, "sub") }, inner],
    ["a worktree named from the main checkout", { named: outer, folder: main, roots: [main] }, outer],
    ["an unrelated root", { named: other, folder: inner, roots: [inner] }, other],
    ["an unrelated root inside the checkout", { named: under(main, "nested"), folder: inner }, under(main, "nested")],
    ["unrelated roots", { named: main, folder: inner, roots: [other] }, inner],
    ["a removed worktree", { named: main, folder: main, roots: [gone] }, gone],
    ["no root, moved in", { folder: main, roots: [inner] }, inner],
    ["no root, moved out", { folder: inner, roots: [main] }, main],
    ["no root, another repository", { folder: main, roots: [under(other, "src")] }, other],
    ["no root, a folder of repositories", { folder: main, roots: [above] }, main],
    ["no root, another machine's folder", { folder: main, roots: [under(above, "absent")] }, main],
  ];
  for (const [title, { named, folder, roots = [] }, expected] of cases)
    expect(chooseRoot({ root: named ?? folder, isNamed: named !== undefined, folder }, roots), title).toBe(expected);
});

test.for(["2024-11-05", "2026-07-28"])("a client of revision %s edits the checkout that it is in", async (revision) => {
  const main = checkout();
  const worktree = worktreeOf(main, "../worktree");
  let roots = () => [worktree];
  const write = await connect(revision, main, ["--root", main], () => roots());
  expect(await write("first.txt")).toBe("written");
  roots = () => [main];
  expect(await write("second.txt")).toBe("written");
  roots = () => [worktree];
  expect(await write("third.txt")).toBe("written");
  expect(texts(worktree)).toEqual(["first.txt", "third.txt"]);

  // In one step, since the server may still be tidying its files there.
  fs.renameSync(worktree, `${worktree}-removed`);
  await write("after-removal.txt");
  roots = () => {
    throw new Error("No roots now");
  };
  expect(await write("unknown.txt").catch(String)).toMatch(/did not list its roots|No roots now/);
  expect(texts(main)).toEqual(["second.txt"]);
});

test("a client that gives no roots is followed by its folder, and the server's paths move along", async () => {
  const main = checkout();
  const worktree = worktreeOf(main, ".claude/worktrees/w");
  writeFiles(main, { "tsconfig.json": "{ broken" });
  const state = path.join(main, "../state");
  const args = ["--root", main, "--tsconfig", path.join(main, "tsconfig.json"), "--state-dir", state];
  const write = await connect("2025-11-25", path.join(worktree, "src"), args, () => {
    throw new Error("No roots");
  });
  expect(await write("first.txt")).toBe("written");
  expect([texts(main), texts(worktree), fs.readdirSync(state)]).toEqual([[], ["first.txt"], ["roots"]]);
});
