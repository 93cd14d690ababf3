import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const fromRoot = (file: string): string => fileURLToPath(new URL(`../../../${file}`, import.meta.url));
const manifest = (home: string) => JSON.parse(fs.readFileSync(fromRoot(`${home}/package.json`), "utf8"));

test.each([
  ["packages/cli/bin/rie.js", "rie: ", "18.20.8"],
  ["packages/cli/bin/rie.js", "rie: ", "20.18.3"],
  ["packages/mcp/bin/rie-mcp.js", "rie-mcp: ", "20.18.3"],
  ["scripts/run.mjs", "", "20.18.3"],
])("%s refuses an old Node in one line", (script, prefix, version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  const least = manifest(".").engines.node.replace(">=", "");
  expect(spawnSync(process.execPath, ["--import", pretend, fromRoot(script)], { encoding: "utf8" })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: `${prefix}Node ${version} is too old. Use Node ${least} or later.\n`,
  });
});

test("an install from git needs what the command's package needs", () => {
  const needs = ({ engines, dependencies, peerDependencies, peerDependenciesMeta }) => [
    engines,
    dependencies,
    peerDependencies,
    peerDependenciesMeta,
  ];
  expect(needs(manifest("."))).toEqual(needs(manifest("packages/cli")));
});
