import fs from "node:fs";
import path from "node:path";
import { writeJson } from "../corpora/write-file.ts";
import { mustRun, type Shell } from "../projects/shell.ts";

/** A framework's own type check, for one code base. */
export interface Checker {
  /** Its package, its version, and any option that is the code base's own. */
  readonly title: string;
  /** A line for the shell. */
  readonly command: string;
}

interface Framework {
  /** Any of these dependencies means the framework. */
  readonly signs: readonly string[];
  readonly checker: string;
  readonly command: (root: string) => string;
}

/** Astro is first, since its pages may hold the components of the others. */
const frameworks: readonly Framework[] = [
  { signs: ["astro"], checker: "@astrojs/check", command: () => "astro-check --minimumSeverity error" },
  {
    signs: ["@angular/core"],
    checker: "@angular/compiler-cli",
    command: (root) =>
      `ngc -p ${fs.existsSync(path.join(root, "src/tsconfig.app.json")) ? "src/" : ""}tsconfig.app.json --noEmit`,
  },
  {
    signs: ["svelte", "@sveltejs/kit"],
    checker: "svelte-check",
    command: () => "svelte-check --tsconfig ./tsconfig.json --output machine-verbose",
  },
  {
    signs: ["vue", "nuxt"],
    checker: "vue-tsc",
    command: (root) => `vue-tsc ${hasOnlyReferences(root) ? "--build --force " : ""}--noEmit --pretty false`,
  },
];

/** For a code base that has no checker, or an older major version. The last two are the checkers' peers. */
const current: Readonly<Record<string, string>> = {
  "vue-tsc": "3.4.5",
  "svelte-check": "4.8.2",
  "@astrojs/check": "0.9.12",
  svelte: "5.56.4",
  typescript: "5.9.3",
};

/** The checker that a code base's package.json calls for. `toolsDir` gets the current ones when they are needed. */
export function checkerOf(root: string, toolsDir: string, shell: Shell): Checker {
  const { dependencies, devDependencies, scripts = {} } = manifestIn(root) ?? {};
  const declared = { ...dependencies, ...devDependencies };
  const framework = frameworks.find(({ signs }) => signs.some((sign) => sign in declared));
  if (!framework) throw new Error(`${root} has no package.json that depends on Vue, Svelte, Astro or Angular.`);
  const { checker, command } = framework;
  // Some code bases give this option in a script, and not in their tsconfig.
  const flag = Object.values(scripts).some((line) => /vue-tsc [^&]*--skipLibCheck/.test(line)) ? " --skipLibCheck" : "";
  const own = manifestIn(path.join(root, "node_modules", checker))?.version;
  const pinned = current[checker];
  if (own && Number.parseInt(own, 10) >= Number.parseInt(pinned ?? "0", 10))
    return { title: `${checker} ${own}${flag}`, command: command(root) + flag };
  if (!pinned) throw new Error(`${checker} is not installed in ${root}.`);
  const bin = installCurrent(toolsDir, shell).replaceAll("'", "'\\''");
  return { title: `${checker} ${pinned}${flag}`, command: `'${bin}'/${command(root)}${flag}` };
}

function installCurrent(toolsDir: string, shell: Shell): string {
  const home = path.join(toolsDir, Object.entries(current).flat().join("-").replaceAll("/", "-"));
  const bin = path.join(home, "node_modules/.bin");
  if (!fs.existsSync(bin)) {
    writeJson(path.join(home, "package.json"), { private: true, dependencies: current });
    mustRun(shell, "npm install --ignore-scripts --no-audit --no-fund", home);
  }
  return bin;
}

interface Manifest {
  readonly version?: string;
  readonly scripts?: Record<string, string>;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
}

function manifestIn(folder: string): Manifest | undefined {
  const file = path.join(folder, "package.json");
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined;
}

function hasOnlyReferences(root: string): boolean {
  return /"files"\s*:\s*\[\s*\]/.test(fs.readFileSync(path.join(root, "tsconfig.json"), "utf8"));
}
