import fs from "node:fs";
import path from "node:path";
import { runPnpm } from "./pnpm.mjs";
import { root } from "./process.mjs";
import { manifestOf, packages } from "./workspace.mjs";

/**
 * Fills `tarballs/`, and says how to install from it.
 * @returns {number}
 */
export function pack() {
  const directory = path.join(root, "tarballs");
  packInto(directory);
  /** @type {(name: string) => string} */
  const files = (name) =>
    tarballsFor(name, directory)
      .map((file) => (/^[\w/.:-]+$/.test(file) ? file : `"${file}"`))
      .join(" ");
  console.log(`The command, for every project (or with -D in place of -g, for the current one):
  npm install -g ${files("@rie/cli")}

The library, with the layers that it needs:
  npm install ${files("@rie/engine")}`);
  return 0;
}

/**
 * pnpm writes each `workspace:` dependency as its version, and adds the licence.
 * @param {string} directory
 * @returns {void}
 */
export function packInto(directory) {
  fs.rmSync(directory, { recursive: true, force: true });
  runPnpm(["pack", "--filter=./packages/*", "--out", path.join(directory, "%s.tgz")]);
}

/**
 * A package's tarball, then those of all that it needs. npm would look for a missing one in the registry.
 * @param {string} name
 * @param {string} directory
 * @returns {string[]}
 */
export function tarballsFor(name, directory) {
  const manifests = packages.map(manifestOf);
  const needed = new Set([name]);
  for (const each of needed) {
    const { dependencies = {} } = manifests.find((manifest) => manifest.name === each) ?? {};
    for (const dependency of Object.keys(dependencies)) if (dependency.startsWith("@rie/")) needed.add(dependency);
  }
  return [...needed].map((each) => path.join(directory, `${each.replace("@rie/", "rie-")}.tgz`));
}
