import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Buildable, Library, Truth } from "../library.ts";

const program = fileURLToPath(new URL("../src/languages/python/truth.py", import.meta.url));
const tools = ["grimp==3.9", "jedi==0.19.2"];
const isWindows = process.platform === "win32";

export const libraries: readonly Library[] = [distribution("click", "8.1.8"), distribution("httpx", "0.28.1")];

/** Only the source distribution has the tests, and some of them ask for the installed version. */
export const buildable: Buildable = {
  language: "Python",
  name: "click 8.1.8",
  sources: /^src\/.*\.py$/,
  layOut(directory) {
    const folder = path.join(directory, "python-sources");
    const root = path.join(folder, "click-8.1.8");
    if (fs.existsSync(root)) return root;
    const python = environmentIn(directory, "python-tests", ["pytest==8.3.4", "click==8.1.8"]);
    execFileSync(python, [
      "-m",
      "pip",
      "download",
      "--quiet",
      "--no-deps",
      "--no-binary=click",
      "--dest",
      folder,
      "click==8.1.8",
    ]);
    execFileSync("tar", ["xf", "click-8.1.8.tar.gz"], { cwd: folder });
    return root;
  },
  build: (root, directory) => ({
    program: interpreterIn(directory, "python-tests"),
    // The pager's tests need `less`.
    args: ["-B", "-m", "pytest", "-qx", "-p", "no:cacheprovider", "-k", "not echo_via_pager"],
    env: { PYTHONPATH: path.join(root, "src") },
  }),
};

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
function environmentIn(directory: string, name = "python-tools", packages = tools): string {
  const [home, python] = [path.join(directory, name), interpreterIn(directory, name)];
  if (!fs.existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", home]);
  install(python, ...packages);
  return python;
}

function interpreterIn(directory: string, environment: string): string {
  return path.join(directory, environment, isWindows ? "Scripts/python.exe" : "bin/python");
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
