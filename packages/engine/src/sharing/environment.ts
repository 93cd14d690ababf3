import { createHash } from "node:crypto";
import path from "node:path";

/** What chooses the user's own checkers, and the libraries and targets that they see. */
const bearing =
  /^(?:RIE_CHECKER\w*|VIRTUAL_ENV|CONDA_PREFIX|PYTHONPATH|JAVA_HOME|GRADLE_USER_HOME|GO(?:OS|ARCH|FLAGS|PATH|ROOT|WORK|MODCACHE|TOOLCHAIN)|CGO_\w+|RUSTFLAGS|RUSTUP_TOOLCHAIN|CARGO_HOME)$/;

/** Equal for two processes whose checkers would judge alike. */
export function environmentKey(): string {
  const { PATH = "", ...others } = process.env;
  // `npx` and package scripts put their own folders first.
  const folders = PATH.split(path.delimiter).filter((folder) => !folder.includes("node_modules"));
  const variables = Object.entries(others).filter(([name, value]) => value && bearing.test(name));
  return createHash("sha256")
    .update(JSON.stringify([[...new Set(folders)], variables.sort()]))
    .digest("hex");
}
