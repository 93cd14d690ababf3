import type { Entry } from "../disk/observations.ts";

const environments = new Set(["__pycache__", "site-packages", ".tox", ".nox", ".eggs", ".gradle", "__pypackages__"]);

/** Folders that a tool fills, each known by a file beside it. Elsewhere these are names for source folders too. */
const filled: Readonly<Record<string, RegExp>> = {
  target: /^(?:Cargo\.toml|pom\.xml)$/,
  vendor: /^(?:go\.mod|go\.work|Cargo\.toml)$/,
  testdata: /\.go$|^go\.mod$/,
  build: /^(?:(?:build|settings)\.gradle(?:\.kts)?|setup\.py|pyproject\.toml)$/,
  out: /^(?:build|settings)\.gradle(?:\.kts)?$/,
};

/** Whether a folder is a Python environment, whose scripts are as little the repository's as its packages. */
export function isEnvironment(name: string, entries: readonly Entry[]): boolean {
  return environments.has(name) || entries.some((entry) => entry.name === "pyvenv.cfg" || entry.name === "conda-meta");
}

/** Whether a folder holds the output or the dependencies of a parsed language. TypeScript in it still counts. */
export function isToolFolder(name: string, siblings: readonly Entry[], entries: () => readonly Entry[]): boolean {
  const sign = Object.hasOwn(filled, name) ? filled[name] : undefined;
  if (!sign || !siblings.some((entry) => sign.test(entry.name))) return false;
  return !entries().some((entry) => entry.name === "__init__.py" || entry.name === "mod.rs");
}
