import fs from "node:fs";
import path from "node:path";
import { root, runNode, tool, toStderr } from "./process.mjs";
import { whenChanged } from "./when-changed.mjs";
import { members } from "./workspace.mjs";

/**
 * @param {{ types?: boolean }} [options] The command alone needs no declarations.
 * @returns {void}
 */
export function ensureBuilt({ types = true } = {}) {
  const settings = ["pnpm-lock.yaml", "tsconfig.base.json", "tsup.config.ts", "scripts/workspace.mjs"];
  const sources = members.flatMap((member) => [
    `${member}/package.json`,
    `${member}/tsconfig.json`,
    ...filesUnder(`${member}/src`).filter((file) => !/\.(?:test|fixture)\./.test(file)),
  ]);
  const outputs = members.map((member) => `${member}/dist`);
  const build = () => {
    console.error("Building.");
    for (const output of outputs) fs.rmSync(path.join(root, output), { recursive: true, force: true });
    const failed =
      (types && runNode([tool("typescript", "tsc"), "-b", "--force"], { stdio: toStderr }) !== 0) ||
      runNode([tool("tsup", "tsup")], { stdio: toStderr }) !== 0;
    if (failed) throw new Error("The build failed; its output above names the cause.");
  };
  whenChanged("build", [...settings, ...sources], build, { key: `types: ${types}`, outputs });
}

/**
 * @param {string} directory
 * @returns {string[]}
 */
function filesUnder(directory) {
  return fs
    .readdirSync(path.join(root, directory), { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory() ? filesUnder(`${directory}/${entry.name}`) : [`${directory}/${entry.name}`],
    );
}
