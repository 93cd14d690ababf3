import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { manifestOf } from "../workspace.mjs";
import { tryServer } from "./server.mjs";

/** @import { Trial } from "./trial.mjs" */

/**
 * Uses each part of the command that needs a file or a package beside its code.
 * @param {Trial} trial
 * @param {string} name The installed package.
 * @param {string} [corpus]
 * @returns {Promise<void>}
 */
export async function tryCommand(trial, name, corpus) {
  const home = path.join(trial.modules, name);
  /** @type {(...args: string[]) => any} */
  const rie = (...args) => JSON.parse(trial.output([launcherOf(home), ...args, "--json"]));

  assert.equal(trial.npm(["exec", "--call", "rie --version"]).trim(), manifestOf("packages/cli").version);
  assert.deepEqual(rie("cycles").groups[0].files, ["src/a.ts", "src/b.ts"]);
  assert.equal(rie("callers", "greet").callers[0].symbol, "tools/hello.py#main");
  assert.equal(rie("find", "wave_", "--match", "substring").total, 6);
  assert.equal(rie("callers", "title").callers.length, 4);
  assert.equal(rie("oracle").agreeing, 2);

  const wrongCall = ["edit", "replace_text", "views/Typed.vue", "--old", "odd(1)", "--new", 'odd("1")', "--json"];
  const { status, errors } = JSON.parse(trial.run([launcherOf(home), ...wrongCall]).stdout);
  assert.deepEqual([status, errors[0].file, errors[0].line, errors[0].code], ["blocked", "views/Typed.vue", 2, 2345]);

  rie("view", "--out", "graph.html");
  assert.match(trial.read("graph.html"), /src\/a\.ts.*cytoscape|cytoscape.*src\/a\.ts/is);

  rie("init", "--client", "claude");
  const { command, args } = JSON.parse(trial.read(".mcp.json")).mcpServers.rie;
  const isInProject = home.startsWith(trial.project + path.sep);
  assert.equal([command, ...args].some(path.isAbsolute), !isInProject);
  await tryServer(trial, command, args);

  if (!corpus) return;
  const { files_searched } = rie("cycles", "--root", corpus, "--state-dir", `${trial.project}-index`);
  assert.ok(files_searched > 0, `No file of ${corpus} was searched.`);
}

/**
 * Damages each native part of an install in turn. The command must say so in one line.
 * @param {Trial} trial
 * @returns {void}
 */
export function tryBrokenInstall(trial) {
  const { modules } = trial;
  const home = path.join(modules, "@rie/cli");
  const sqlite = path.join(modules, "better-sqlite3");
  /** @type {(cause: RegExp) => void} */
  const expectLine = (cause) => {
    const { status, stdout, stderr } = trial.run([launcherOf(home), "reindex"]);
    assert.deepEqual([status, stdout, stderr.trimEnd().split("\n").length], [2, "", 1], stderr);
    assert.match(stderr, cause);
  };

  fs.rmSync(path.join(modules, `@typescript/typescript-${process.platform}-${process.arch}`), { recursive: true });
  expectLine(/native compiler.*is not installed/);

  const binaries = fs.readdirSync(sqlite, { recursive: true, encoding: "utf8" }).filter((file) => /\.node$/.test(file));
  for (const binary of binaries) fs.writeFileSync(path.join(sqlite, binary), "damaged");
  expectLine(/native module cannot be loaded/);

  fs.rmSync(sqlite, { recursive: true });
  expectLine(/better-sqlite3 is not installed/);
}

/**
 * @param {string} home
 * @returns {string}
 */
function launcherOf(home) {
  return path.join(home, JSON.parse(fs.readFileSync(path.join(home, "package.json"), "utf8")).bin.rie);
}
