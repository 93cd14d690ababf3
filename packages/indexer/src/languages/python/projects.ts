import { posix } from "node:path";
import { directoryOf } from "@rie/model";
import { parse, TomlError } from "smol-toml";
import { asObject, asStrings } from "../../layout/json.ts";

export interface Project {
  readonly home: string;
  /** The folders that its manifest puts on the import path. */
  readonly roots: readonly string[];
  /** The modules that its commands start. */
  readonly scripts: readonly string[];
  /** Whether it is built into a distribution that others can install. */
  readonly isLibrary: boolean;
}

export function readProjects(manifests: ReadonlyMap<string, string>): Project[] {
  return [...manifests].map(([file, text]) => {
    const home = directoryOf(file);
    const written = file.endsWith(".toml") ? rootsInToml(text) : rootsInSetup(text);
    const roots = written.map((root) => posix.join(home, root, ".").replace(/^\.$|\/$/, ""));
    const scripts = [...text.matchAll(/=\s*["']?([A-Za-z_][\w.]*):[A-Za-z_]/g)].map(([, name = ""]) => name);
    const isBuilt = /^\[(?:build-system|metadata)\]|\bsetup\(/m.test(text);
    const isKeptIn = /^package(?:-mode)?\s*=\s*false|Private :: Do Not Upload/m.test(text);
    return { home, roots, scripts, isLibrary: isBuilt && !isKeptIn };
  });
}

/** A manifest that does not parse leaves the conventions: the project's folder, and its `src`. The layout reports it. */
function rootsInToml(text: string): string[] {
  let manifest: unknown;
  try {
    manifest = parse(text);
  } catch (error) {
    if (error instanceof TomlError) return [];
    throw error;
  }
  const at = (path: string): unknown =>
    path.split("/").reduce((value, key) => asObject(value)[key], asObject(manifest).tool);
  const strings = (value: unknown): readonly string[] =>
    typeof value === "string" ? [value] : (asStrings(value) ?? []);
  const poetry = at("poetry/packages");
  return [
    ...[
      "setuptools/packages/find/where",
      "setuptools/package-dir/",
      "pdm/build/package-dir",
      "maturin/python-source",
      "uv/build-backend/module-root",
      "pytest/ini_options/pythonpath",
    ].flatMap((path) => strings(at(path))),
    ...strings(at("hatch/build/targets/wheel/packages")).map(directoryOf),
    ...(Array.isArray(poetry) ? poetry.flatMap((one) => strings(asObject(one).from)) : []),
  ];
}

/** setup.py is never run, so only literals count. */
function rootsInSetup(text: string): string[] {
  const written = /package_dir\s*=\s*(?:\{\s*(?:""|'')\s*:\s*["']|=\s*)([\w./-]+)|^where\s*=\s*([\w./-]+)/gm;
  return [...text.matchAll(written)].map(([, first, second]) => first ?? second ?? "");
}
