import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parse as parseJson } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { createRepository, type Files, tsconfig, writeFiles } from "../../../../fixtures/repository.ts";
import { bin, rie } from "../../../../fixtures/run.ts";
import { treeOf } from "../../../../fixtures/tree.ts";
import { clientNames } from "./client-names.ts";
import { init, uninstall } from "./run.ts";

const everything = { script: bin, client: clientNames, gitHooks: true, agentHooks: true };
const installed = { "node_modules/@rie/cli": path.join(bin, "../..") };

function project(files: Files, links: Record<string, string> = {}) {
  const root = createRepository(
    { "tsconfig.json": tsconfig({ lib: ["es5"] }), "src/a.ts": "export const a: number = 1;", ...files },
    links,
  );
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: root,
      stdio: "ignore",
    });
  git("init", "--template=");
  const read = (file: string) => fs.readFileSync(path.join(root, file), "utf8");
  return { root, git, read, state: () => ({ ...treeOf(root), hasRecord: fs.existsSync(`${root}/.rie`) }) };
}

const changed = ({ files }: ReturnType<typeof init>) => files.flatMap(({ file, changed }) => (changed ? file : []));

const others = {
  ".mcp.json":
    '\uFEFF{\r\n\t// Ours\r\n\t"mcpServers": { // all\r\n\t\t"db":   {"command": "db"}, // keep\r\n\t},\r\n}',
  ".cursor/mcp.json": '{"mcpServers":{}}',
  ".gemini/settings.json": '{ "theme": "dark" }\n',
  ".codex/config.toml": '# Mine\nmodel = "x"\n\n[mcp_servers.db]\ncommand = "db"',
  ".claude/settings.json": { hooks: { PostToolUse: [{ matcher: "Bash", hooks: [] }] } },
  ".git/hooks/post-merge": "#!/usr/bin/env bash\necho merged\nexit 0\n",
  "opencode.jsonc":
    '\uFEFF// Mine\r\n{\r\n  "mcp": {\r\n    "db": { "type": "local", "command": ["db"] },\r\n  },\r\n}',
  ".zed/settings.json": '// Folder settings\n{\n  "tab_size": 2, // wide\n}\n',
  "CLAUDE.md": "# Rules\r\n\r\nBe brief.",
};

test.for([
  ["nothing", {}],
  ["other servers, comments and hooks", others],
] as const)(
  "beside %s, init only inserts, a second run changes nothing, and uninstall leaves every byte as it was",
  ([, files]) => {
    const { root, read, state } = project(files);
    fs.mkdirSync(`${root}/.vscode`);
    const before = state();

    expect(init({ root, ...everything, dryRun: true }).text).toContain("+[mcp_servers.rie]");
    expect(state()).toEqual(before);
    expect(changed(init({ root, ...everything }))).toHaveLength(14);
    const server = { command: process.execPath, args: [bin, "mcp", "--root", root] };
    for (const file of [".mcp.json", ".cursor/mcp.json", ".gemini/settings.json", ".devin/mcp_config.json"])
      expect(parseJson(read(file).trim()).mcpServers.rie, file).toMatchObject(server);
    expect(JSON.parse(read(".vscode/mcp.json")).servers.rie).toEqual({ type: "stdio", ...server });
    expect(parseJson(read(".zed/settings.json")).context_servers).toEqual({ rie: server });
    expect(parseJson(read("opencode.jsonc" in files ? "opencode.jsonc" : "opencode.json").trim()).mcp.rie).toEqual({
      type: "local",
      command: [server.command, ...server.args],
    });
    expect(parseToml(read(".codex/config.toml")).mcp_servers).toMatchObject({ rie: server });
    expect(read(".git/hooks/post-merge")).toMatch(/^#!.*\n# rie:start\n.* index --quiet --root \. /);

    const after = state();
    expect(changed(init({ root, ...everything }))).toEqual([]);
    expect(state()).toEqual(after);
    uninstall({ root, script: bin });
    expect(state()).toEqual(before);
  },
);

test("whatever a file's form, uninstall needs no record to give back its bytes", () => {
  const { root, read } = project({});
  const blank = ["", "\n", "\uFEFF", " \r\n\r\n"];
  const json = (key: string, empty: string, other: string) => [
    ...[
      ...blank,
      "// none",
      "/* none */\n",
      "{}",
      "{ }\n",
      "{\n}\n",
      "{ // none\n}",
      '{"a":1}',
      '{ /* a, */\n"a": 1 }',
    ],
    ...[empty, empty.replace(/^./, "$& "), empty.replace(/^./, "$&\n"), other].flatMap((value) => [
      `{${key}${value}${key.includes("{") ? "}" : ""}}`,
      `{\r\n    "z": 1,\r\n    ${key} ${value}${key.includes("{") ? "}" : ""}\r\n}\r\n`,
    ]),
  ];
  const forms = {
    ".mcp.json": json('"mcpServers":', "{}", '{ "db": {} }'),
    ".claude/settings.json": [...json('"hooks":{"PostToolUse":', "[]", "[{}]"), '{"hooks": {}}'],
    ".codex/config.toml": [...blank, "a = 1", "a = 1\r\n", "[mcp_servers]\n\n", "# the end"],
    "AGENTS.md": [...blank, "Hi", "Hi\n\n", "Hi\r", "RIE's block starts with `<!-- rie:start -->`.\n"],
    ".git/hooks/post-merge": ["", "#!/bin/sh", "#!/bin/sh\n", "npm ci", "#!/bin/bash\r\nexit 0\r\n"],
  };
  for (let round = 0; round < forms[".claude/settings.json"].length; round++) {
    const files = Object.fromEntries(Object.entries(forms).map(([file, all]) => [file, all[round % all.length] ?? ""]));
    writeFiles(root, files);
    expect(changed(init({ root, ...everything }))).toEqual(expect.arrayContaining(Object.keys(files)));
    expect(changed(init({ root, ...everything }))).toEqual([]);
    expect(fs.existsSync(`${root}/.rie`)).toBe(false);
    uninstall({ root, script: bin });
    expect(Object.fromEntries(Object.keys(files).map((file) => [file, read(file)]))).toEqual(files);
  }
});

test("what was written by hand stays, and what another installation wrote is brought up to date", () => {
  const byHand = { mcpServers: { rie: { command: "rie", args: ["mcp"] } } };
  const { root, read } = project({ ".mcp.json": byHand, "AGENTS.md": "Hello\n" });
  init({ root, ...everything });
  const { rie: entry } = JSON.parse(read(".cursor/mcp.json")).mcpServers;
  const toml = read(".codex/config.toml").replace("# rie:end", '[projects.x]\ntrust = "yes"\n$&');
  writeFiles(root, {
    ".cursor/mcp.json": { mcpServers: { first: {}, rie: { ...entry, env: { A: "1" } } } },
    ".codex/config.toml": toml,
    "AGENTS.md": `${read("AGENTS.md")}Bye\n`,
    "node_modules/rie/packages/cli/bin/rie.js": "",
  });

  expect(changed(init({ root, ...everything }))).toEqual([
    ...[
      ".vscode/mcp.json",
      ".gemini/settings.json",
      "opencode.json",
      ".zed/settings.json",
      ".devin/mcp_config.json",
      ".claude/settings.json",
    ],
    ...[".git/hooks/post-merge", ".git/hooks/post-checkout"],
  ]);
  expect(JSON.parse(read(".vscode/mcp.json")).servers.rie.args[0]).toBe("node_modules/rie/packages/cli/bin/rie.js");
  writeFiles(root, { ".gemini/settings.json": "{ broken" });
  expect(uninstall({ root, script: bin }).text).toContain(".mcp.json has the server for Claude Code in a form that");
  expect(JSON.parse(read(".mcp.json"))).toEqual(byHand);
  expect(JSON.parse(read(".cursor/mcp.json"))).toEqual({ mcpServers: { first: {} } });
  expect([read(".codex/config.toml"), read("AGENTS.md")]).toEqual([toml, "Hello\nBye\n"]);
});

test.for<[string, (typeof clientNames)[number], Files, Record<string, string>, string[]]>([
  ["nothing", "claude", {}, {}, ["CLAUDE.md"]],
  ["AGENTS.md, which a new CLAUDE.md would hide", "claude", { "AGENTS.md": "" }, {}, ["AGENTS.md", "CLAUDE.md"]],
  ["an import", "claude", { ".claude/CLAUDE.md": "See @../AGENTS.md." }, {}, ["AGENTS.md"]],
  ["a link to no file yet", "claude", {}, { "CLAUDE.md": "AGENTS.md" }, ["AGENTS.md"]],
  ["a link as Windows checks it out", "claude", { "CLAUDE.md": "AGENTS.md" }, {}, ["AGENTS.md"]],
  ["a link out of the repository", "claude", { "../mine.md": "" }, { "CLAUDE.md": "../mine.md" }, []],
  ["AGENTS.md", "gemini", { "AGENTS.md": "" }, {}, ["GEMINI.md"]],
  ["a setting", "gemini", { ".gemini/settings.json": { context: { fileName: ["AGENTS.md"] } } }, {}, ["AGENTS.md"]],
  ["only CLAUDE.md, which a new AGENTS.md would hide", "opencode", { "CLAUDE.md": "" }, {}, ["CLAUDE.md"]],
  ["rules that hide AGENTS.md", "zed", { ".cursorrules": "", "AGENTS.md": "" }, {}, [".cursorrules"]],
  ["a folder of rules", "zed", { ".clinerules/a.md": "" }, {}, ["AGENTS.md"]],
  ["an override", "codex", { "AGENTS.override.md": "" }, {}, ["AGENTS.override.md"]],
])("with %s, the block goes where %s reads it", ([, client, files, links, expected]) => {
  const root = createRepository(files, links);
  expect(changed(init({ root, script: bin, client: [client] })).slice(1)).toEqual(expected);
  if (expected.length > 1) expect(fs.readFileSync(`${root}/CLAUDE.md`, "utf8")).toContain("\n@AGENTS.md\n");
  expect(changed(uninstall({ root, script: bin })).slice(1)).toEqual(expected);
});

test("for a client without a config in the project, init says what to paste where, each time", () => {
  const root = createRepository({ ".clinerules/a.md": "" }, installed);
  for (const files of [["AGENTS.md"], []]) {
    const outcome = init({ root, script: bin });
    expect(changed(outcome)).toEqual(files);
    expect(outcome.notes.at(-2)).toContain("~/.cline/data/settings/cline_mcp_settings.json");
    expect(JSON.parse(`{${outcome.notes.at(-1)}}`)).toEqual({
      "rie-repo": {
        command: process.execPath,
        args: [`${root}/node_modules/@rie/cli/bin/rie.js`, "mcp", "--root", root],
      },
    });
  }
});

test("Copilot CLI gets the server in the one file that it will read", () => {
  const root = createRepository({ ".github/mcp.json": {} });
  const planned = (...client: (typeof clientNames)[number][]) => init({ root, script: bin, client, dryRun: true });
  expect(changed(planned("copilot"))).toEqual([".github/mcp.json", "AGENTS.md"]);
  expect(changed(planned("copilot", "claude"))).toEqual([".mcp.json", "AGENTS.md", "CLAUDE.md"]);
  expect(planned("claude").text).toContain("move that file's servers there");
});

test("husky's hooks get a block for each root, which a clone without husky takes out too", () => {
  const { root, git, read } = project({ ".husky/post-merge": "npm ci\n", "my app/x": "" }, installed);
  git("config", "core.hooksPath", ".husky/_");
  for (const place of [root, path.join(root, "my app")]) init({ ...everything, root: place });
  expect(
    read(".husky/post-merge")
      .split("\n")
      .filter((line) => line.startsWith("(")),
  ).toEqual([
    "(node './my app'/../node_modules/@rie/cli/bin/rie.js index --quiet --root './my app' </dev/null >/dev/null 2>&1 &)",
    "(node ./node_modules/@rie/cli/bin/rie.js index --quiet --root . </dev/null >/dev/null 2>&1 &)",
  ]);
  const { args } = JSON.parse(read("my app/.mcp.json")).mcpServers.rie;
  expect(args).toEqual(["../node_modules/@rie/cli/bin/rie.js", "mcp", "--root", "."]);

  git("add", ".husky");
  git("config", "--unset", "core.hooksPath");
  for (const place of [root, path.join(root, "my app")]) uninstall({ root: place, script: bin });
  expect(treeOf(`${root}/.husky`)).toEqual({ "post-merge": "npm ci\n" });
});

test.for<[string, string | Uint8Array, string]>([
  [".vscode/mcp.json", '{\n  "servers": {\n    "a" {}\n  }\n}', ".vscode/mcp.json:3: invalid JSON"],
  [".mcp.json", '{\n"mcpServers": []}', ".mcp.json:2: expected an object"],
  [".mcp.json", '{"mcpServers": {},\n"mcpServers": {}}', '.mcp.json:2: "mcpServers" stands twice'],
  [".codex/config.toml", "a = 1\nb = = 2", ".codex/config.toml:2: invalid TOML"],
  [".codex/config.toml", "a = 1\nmcp_servers = {}", ".codex/config.toml:2: mcp_servers is not a table"],
  [".codex", "", ".codex is not a folder"],
  ["AGENTS.md", "Hi\n<!-- rie:start -->\n", "AGENTS.md:2: no line"],
  ["AGENTS.md", Buffer.from("Hi\ncafé", "latin1"), "AGENTS.md:2: not UTF-8"],
  [".git/hooks/post-checkout", "#!/usr/bin/env python\n", "post-checkout:1: not a shell script"],
])("a broken %s is named with its line, and nothing changes", ([file, text, message]) => {
  const { root, state } = project({ [file]: text });
  const before = state();
  expect(() => init({ root, ...everything })).toThrow(message);
  expect(state()).toEqual(before);
});

test("installed in the project, it writes no absolute path, and its server and its hook work", async () => {
  const { root, git, read } = project({ ".claude/x": "", ".gitignore": "node_modules", "a.md": "" }, installed);
  git("add", ".");
  git("commit", "-m", "Start");
  expect((await rie(root, ["init", "--agent-hooks"])).stdout).toContain(
    "Added the server for Claude Code to .mcp.json.",
  );
  const { command, args } = JSON.parse(read(".mcp.json")).mcpServers.rie;
  expect([command, ...args]).toEqual(["node", "--eval", "import('@rie/cli/bin/rie.js')", "mcp"]);

  // Claude Code starts a server in the folder that it was started in.
  const client = new Client({ name: "test", version: "0" });
  await client.connect(new StdioClientTransport({ command, args, cwd: path.join(root, "src") }));
  onTestFinished(() => client.close());
  expect((await client.callTool({ name: "find_module", arguments: { name: "a" } })).content).toMatchObject([
    { text: expect.stringContaining("src/a.ts#a") },
  ]);

  git("worktree", "add", ".claude/worktrees/w");
  const hook = JSON.parse(read(".claude/settings.json")).hooks.PostToolUse[0].hooks[0].command;
  const worktree = path.join(root, ".claude/worktrees/w");
  const after = (event: object, folder = root) =>
    spawnSync("sh", ["-c", hook], {
      cwd: root,
      input: JSON.stringify({ hook_event_name: "PostToolUse", ...event }),
      encoding: "utf8",
      env: { ...process.env, CLAUDE_PROJECT_DIR: folder },
    });
  const failed = { status: 2, stderr: expect.stringContaining("TS2322") };
  const silent = { status: 0, stderr: "" };
  writeFiles(worktree, { "src/a.ts": 'export const a: number = "1";' });
  const file = path.join(worktree, "src/a.ts");
  expect(after({ tool_name: "Edit", cwd: root, tool_input: { file_path: file } })).toMatchObject(failed);
  expect(after({ tool_name: "create_file", cwd: worktree, tool_input: { filePath: "src/a.ts" } }, "")).toMatchObject(
    failed,
  );
  expect(after({ tool_name: "apply_patch", cwd: worktree, tool_input: {} })).toMatchObject(failed);
  expect(after({ tool_name: "read_file", cwd: worktree, tool_input: { filePath: file } })).toMatchObject(silent);
  writeFiles(root, { "src/a.ts": 'export const a: number = "1";' });
  expect(after({ tool_input: { file_path: path.join(root, "src/a.ts") } })).toMatchObject(failed);
  expect(after({ tool_input: { filePath: path.join(root, "a.md") } })).toMatchObject(silent);

  writeFiles(root, { "src/a.ts": "", "a.py": "class A:\n    def m(self): pass\ndef f(any): any.m()\n" });
  git("add", "src/a.ts", "a.py");
  git("-c", "user.name=a", "-c", "user.email=a@b.c", "commit", "-m", "b");
  writeFiles(root, { "a.py": "class A: pass\ndef f(any): any.m()\n" });
  const doubted = after({ tool_input: { file_path: path.join(root, "a.py") } });
  expect(doubted.status).toBe(0);
  expect(JSON.parse(doubted.stdout).hookSpecificOutput.additionalContext).toContain("1 doubtful place");
});
