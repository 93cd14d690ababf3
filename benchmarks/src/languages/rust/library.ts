import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Library } from "../library.ts";
import { truthIn } from "./truth.ts";

export const library: Library = crate("ttf-parser", "0.25.1");

/** Needs `cargo`, and `rustup component add rust-analyzer rust-src`. */
export function crate(name: string, version: string): Library {
  return {
    language: "Rust",
    name: `${name} ${version}`,
    layOut(directory) {
      const root = path.join(directory, `${name}-${version}`);
      if (fs.existsSync(root)) return root;
      const user = `${root}-user`;
      fs.mkdirSync(path.join(user, "src"), { recursive: true });
      fs.writeFileSync(path.join(user, "src/lib.rs"), "");
      fs.writeFileSync(
        path.join(user, "Cargo.toml"),
        `[package]\nname = "user"\nedition = "2021"\n[workspace]\n[dependencies]\n${name} = "=${version}"\n`,
      );
      execFileSync("cargo", ["vendor", "--quiet", "--respect-source-config", "--versioned-dirs"], { cwd: user });
      fs.renameSync(path.join(user, "vendor", path.basename(root)), root);
      fs.rmSync(user, { recursive: true });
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
