import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Library, Truth } from "../library.ts";

const program = fileURLToPath(new URL("../src/languages/python/truth.py", import.meta.url));
const tools = ["grimp==3.9", "jedi==0.19.2"];
const isWindows = process.platform === "win32";

export const libraries: readonly Library[] = [distribution("click", "8.1.8"), distribution("httpx", "0.28.1")];

/** One whose package has its name. Needs Python 3.9 or later. */
export function distribution(name: string, version: string): Library {
  return {
    language: "Python",
    name: `${name} ${version}`,
    layOut(directory) {
      const root = path.join(directory, `${name}-${version}`);
      if (!fs.existsSync(root))
        install(environmentIn(directory), "--no-deps", "--no-compile", "--target", root, `${name}==${version}`);
      return root;
    },
    truth(root, directory) {
      const file = path.join(directory, `${name}-${version}-truth.json`);
      if (!fs.existsSync(file))
        fs.writeFileSync(file, execFileSync(environmentIn(directory), ["-B", program, root, name], { maxBuffer: 1e8 }));
      return JSON.parse(fs.readFileSync(file, "utf8")) as Truth;
    },
  };
}

/** Returns the interpreter of a virtual environment that has the tools. */
function environmentIn(directory: string): string {
  const home = path.join(directory, "python-tools");
  const python = path.join(home, isWindows ? "Scripts/python.exe" : "bin/python");
  if (!fs.existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", home]);
  install(python, ...tools);
  return python;
}

function install(python: string, ...args: string[]): void {
  execFileSync(python, [
    "-m",
    "pip",
    "install",
    "--quiet",
    "--disable-pip-version-check",
    "--only-binary=:all:",
    ...args,
  ]);
}
