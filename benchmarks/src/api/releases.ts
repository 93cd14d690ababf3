import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { writeFile, writeJson } from "../corpora/write-file.ts";
import { npm } from "../tools/npm.ts";

/** Releases that follow each other, of libraries that ship both their sources and their declaration files. */
export const pairs: readonly (readonly [library: string, before: string, after: string])[] = [
  ["immer", "8.0.4", "9.0.0"],
  ["immer", "9.0.21", "10.0.0"],
  ["immer", "10.1.3", "10.2.0"],
  ["immer", "10.2.0", "11.0.0"],
  ["reselect", "4.1.8", "5.0.0"],
  ["reselect", "5.0.1", "5.1.0"],
  ["prosemirror-model", "1.18.3", "1.19.0"],
  ["prosemirror-model", "1.20.0", "1.21.0"],
  ["@tanstack/query-core", "5.100.14", "5.101.0"],
  ["@tanstack/query-core", "5.101.4", "5.102.0"],
  ["@tanstack/table-core", "8.15.3", "8.16.0"],
  ["@tanstack/table-core", "8.20.5", "8.21.2"],
  ["mobx", "6.10.2", "6.11.0"],
  ["mobx", "6.16.1", "7.0.0"],
  ["rxjs", "7.1.0", "7.2.0"],
  ["rxjs", "7.7.0", "7.8.0"],
  ["@reduxjs/toolkit", "2.8.2", "2.9.0"],
  ["@reduxjs/toolkit", "2.11.2", "2.12.0"],
  ["zod", "4.0.17", "4.1.0"],
  ["zod", "4.2.1", "4.3.0"],
];

/** The folder in whose `node_modules` the release lies, without its dependencies. */
export function installed(dir: string, library: string, version: string): string {
  const home = path.join(dir, `${library.replace("/", "+")}@${version}`);
  const target = path.join(home, "node_modules", library);
  if (fs.existsSync(path.join(target, "package.json"))) return home;
  fs.mkdirSync(target, { recursive: true });
  const tarball = npm(["pack", `${library}@${version}`], home)
    .trim()
    .split("\n")
    .pop() as string;
  execFileSync("tar", ["xzf", tarball, "--strip-components=1", "-C", target], { cwd: home });
  return home;
}

/** A release as its repository has it: the sources and the manifest, and nothing that was built. */
export function layOutSources(release: string, root: string): void {
  fs.rmSync(path.join(root, "src"), { recursive: true, force: true });
  const files = fs.readdirSync(path.join(release, "src"), { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.tsx?$/.test(name) && !/\btests?\b/.test(name)))
    writeFile(path.join(root, "src", file), fs.readFileSync(path.join(release, "src", file)));
  fs.copyFileSync(path.join(release, "package.json"), path.join(root, "package.json"));
  // Zod marks declarations as internal, and ships them all the same.
  const stripInternal = path.basename(release) !== "zod";
  const compilerOptions = { target: "es2022", module: "preserve", strict: true, stripInternal, jsx: "preserve" };
  // A slow machine must not end a measurement of accuracy.
  writeJson(path.join(root, "rie.config.json"), { limits: { callSeconds: 900 } });
  writeJson(path.join(root, "tsconfig.json"), { compilerOptions, include: ["src"] });
}
