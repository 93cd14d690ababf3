import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Buildable, Library } from "../library.ts";
import { truthIn } from "./truth.ts";

type Versions = Readonly<Record<string, string>>;

export const libraries: readonly Library[] = [
  crate("ttf-parser", "0.25.1"),
  workspace("ripgrep-crates", "14.1.1", {
    globset: "0.4.15",
    "grep-matcher": "0.1.7",
    "grep-printer": "0.2.2",
    "grep-regex": "0.1.13",
    "grep-searcher": "0.1.14",
    ignore: "0.4.23",
  }),
];

export const buildable: Buildable = {
  ...crate("ttf-parser", "0.25.1"),
  sources: /^src\/.*\.rs$/,
  build: (_, directory) => ({
    program: "cargo",
    args: ["check", "--quiet", "--all-targets", "--features", "gvar-alloc", "--message-format", "short"],
    env: { CARGO_TARGET_DIR: path.join(directory, "cargo-target") },
  }),
};

export function crate(name: string, version: string): Library {
  return library(name, version, (root) => vendor({ [name]: version }, () => root, `${root}-user`));
}

/** Crates that are published apart, put together again so that each uses the others' sources. */
function workspace(name: string, version: string, members: Versions): Library {
  return library(name, version, (root) => {
    const names = Object.keys(members);
    fs.mkdirSync(`${root}-part`, { recursive: true });
    vendor(members, (member) => path.join(`${root}-part`, member), `${root}-user`);
    const patches = names.map((member) => `${member} = { path = "${member}" }\n`).join("");
    fs.writeFileSync(
      path.join(`${root}-part`, "Cargo.toml"),
      `[workspace]\nresolver = "2"\nmembers = ${JSON.stringify(names)}\n[patch.crates-io]\n${patches}`,
    );
    fs.renameSync(`${root}-part`, root);
  });
}

/** Needs `cargo`, and `rustup component add rust-analyzer rust-src`. */
function library(name: string, version: string, fetch: (root: string) => void): Library {
  return {
    language: "Rust",
    name: `${name} ${version}`,
    layOut(directory) {
      const root = path.join(directory, `${name}-${version}`);
      if (!fs.existsSync(root)) fetch(root);
      return root;
    },
    truth(root, directory) {
      const index = path.join(directory, `${name}-${version}.scip`);
      if (!fs.existsSync(index)) {
        const env = { ...process.env, CARGO_TARGET_DIR: path.join(directory, "cargo-target") };
        execFileSync("rust-analyzer", ["scip", ".", "--output", index], { cwd: root, env, stdio: "pipe" });
      }
      return truthIn(fs.readFileSync(index), root);
    },
  };
}

/** Cargo hands out sources only as another package's dependencies, so one is made in `scratch`. */
function vendor(crates: Versions, placeOf: (name: string) => string, scratch: string): void {
  const dependencies = Object.entries(crates).map(([name, version]) => `${name} = "=${version}"\n`);
  fs.mkdirSync(path.join(scratch, "src"), { recursive: true });
  fs.writeFileSync(path.join(scratch, "src/lib.rs"), "");
  fs.writeFileSync(
    path.join(scratch, "Cargo.toml"),
    `[package]\nname = "user"\nedition = "2021"\n[workspace]\n[dependencies]\n${dependencies.join("")}`,
  );
  execFileSync("cargo", ["vendor", "--quiet", "--respect-source-config", "--versioned-dirs"], { cwd: scratch });
  for (const [name, version] of Object.entries(crates))
    fs.renameSync(path.join(scratch, "vendor", `${name}-${version}`), placeOf(name));
  fs.rmSync(scratch, { recursive: true });
}
