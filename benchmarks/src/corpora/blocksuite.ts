import fs from "node:fs";
import path from "node:path";
import { npm } from "../tools/npm.ts";
import { baseOptions } from "./recipes.ts";
import { writeFile, writeJson } from "./write-file.ts";

const version = "0.22.4";

/** AFFiNE's editor as a workspace: 69 interdependent projects with references, unbuilt, dependencies installed. */
export function layOutBlocksuite(root: string): void {
  fs.rmSync(root, { recursive: true, force: true });
  writeJson(path.join(root, "package.json"), { private: true });
  npm(["install", "--ignore-scripts", "--no-save", `@blocksuite/affine@${version}`], root);
  const scope = path.join(root, "node_modules/@blocksuite");
  const manifestOf = (name: string): { version: string; dependencies?: Record<string, string> } =>
    JSON.parse(fs.readFileSync(path.join(scope, name, "package.json"), "utf8"));
  const members = fs.readdirSync(scope).filter((name) => manifestOf(name).version === version);
  for (const name of members) {
    const home = path.join(root, "packages", name);
    const { dependencies = {} } = manifestOf(name);
    writeJson(path.join(home, "tsconfig.json"), {
      extends: "../../tsconfig.base.json",
      compilerOptions: { rootDir: "src", outDir: "dist" },
      include: ["src"],
      references: members
        .filter((other) => `@blocksuite/${other}` in dependencies)
        .map((other) => ({ path: `../${other}` })),
    });
    for (const entry of ["src", "package.json"]) fs.renameSync(path.join(scope, name, entry), path.join(home, entry));
    fs.rmSync(path.join(scope, name), { recursive: true });
    fs.symlinkSync(`../../packages/${name}`, path.join(scope, name), "junction");
  }
  writeFile(path.join(root, ".gitignore"), "node_modules\ndist\n");
  writeJson(path.join(root, "package.json"), { name: "corpus", private: true, workspaces: ["packages/*"] });
  writeJson(path.join(root, "tsconfig.base.json"), {
    compilerOptions: {
      ...baseOptions,
      target: "es2024",
      composite: true,
      verbatimModuleSyntax: true,
      useDefineForClassFields: false,
    },
  });
  writeJson(path.join(root, "tsconfig.json"), {
    files: [],
    references: members.map((name) => ({ path: `packages/${name}` })),
  });
}
