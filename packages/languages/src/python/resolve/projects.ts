import { asObject, asStrings } from "@rie/files";
import { directoryOf } from "@rie/model";
import { pathAt, readToml } from "../../manifests.ts";
import { readIni } from "./ini.ts";

export interface Project {
  readonly home: string;
  /** The folders that its manifest puts on the import path. */
  readonly roots: readonly string[];
  /** By name, the top-level packages that lie in a folder with another name. */
  readonly renamed: ReadonlyMap<string, string>;
  /** pytest's `python_files`. */
  readonly testPatterns: readonly string[];
  /** The modules that its commands start. */
  readonly scripts: readonly string[];
  /** Whether it is built into a distribution that others can install. */
  readonly isLibrary: boolean;
}

/** What a manifest says, with paths from its own folder. */
interface Settings {
  readonly roots: readonly string[];
  /** The folder of each package, by its dotted name. The empty name stands for all. */
  readonly packageDirs: readonly (readonly [name: string, folder: string])[];
  readonly testPatterns: readonly string[];
}

/** How a manifest says that its project is not for others. */
export const keptIn = /^package(?:-mode)?\s*=\s*false|Private :: Do Not Upload/m;

export function readProjects(manifests: ReadonlyMap<string, string>): Project[] {
  return [...manifests].map(([file, text]) => {
    const home = directoryOf(file);
    const { roots: written, packageDirs, testPatterns } = settingsIn(file, text);
    const roots = written.map((root) => pathAt(home, root));
    const renamed = new Map<string, string>();
    for (const [name, path] of packageDirs) {
      const folder = pathAt(home, path);
      if (name === "") roots.push(folder);
      else if (`/${folder}`.endsWith(`/${name.replaceAll(".", "/")}`))
        roots.push(folder.slice(0, -name.length).replace(/\/$/, ""));
      else renamed.set(name, folder);
    }
    const scripts = [...text.matchAll(/=\s*["']?([A-Za-z_][\w.]*):[A-Za-z_]/g)].map(([, name = ""]) => name);
    const isBuilt = /^\[(?:build-system|metadata)\]|\bsetup\(/m.test(text);
    return { home, roots, renamed, testPatterns, scripts, isLibrary: isBuilt && !keptIn.test(text) };
  });
}

function settingsIn(file: string, text: string): Settings {
  if (file.endsWith(".toml")) return settingsInToml(text);
  return file.endsWith(".py") ? settingsInSetup(text) : settingsInIni(text);
}

function settingsInToml(text: string): Settings {
  const manifest = readToml(text);
  const at = (path: string): unknown => path.split(".").reduce<unknown>((value, key) => asObject(value)[key], manifest);
  const strings = (value: unknown): string[] => (typeof value === "string" ? [value] : (asStrings(value) ?? []));
  const pytest = (key: string): string[] =>
    ["pytest", "tool.pytest", "tool.pytest.ini_options"]
      .map((table) => at(`${table}.${key}`))
      .flatMap((value) => (typeof value === "string" ? wordsIn(value) : strings(value)));
  const hatch = (key: string): unknown[] =>
    ["tool.hatch.build", "tool.hatch.build.targets.wheel"].map((table) => at(`${table}.${key}`));
  const pairs = (table: unknown): [string, string][] =>
    Object.entries(asObject(table)).filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const poetry = at("tool.poetry.packages");
  return {
    roots: [
      ...pytest("pythonpath"),
      ...[
        "setuptools.packages.find.where",
        "pdm.build.package-dir",
        "maturin.python-source",
        "uv.build-backend.module-root",
      ].flatMap((path) => strings(at(`tool.${path}`))),
      ...[...hatch("sources"), ...hatch("dev-mode-dirs")].flatMap(strings),
      ...hatch("packages").flatMap((folders) => strings(folders).map((folder) => `${folder}/..`)),
      ...(Array.isArray(poetry) ? poetry.flatMap((one) => strings(asObject(one).from)) : []),
    ],
    packageDirs: [
      ...pairs(at("tool.setuptools.package-dir")),
      ...hatch("sources")
        .flatMap(pairs)
        .map(([folder, name]) => [name.replaceAll("/", "."), folder] as const),
    ],
    testPatterns: pytest("python_files"),
  };
}

function settingsInIni(text: string): Settings {
  const { sections } = readIni(text);
  const at = (section: string, key: string): string => sections.get(section)?.get(key) ?? "";
  const pytest = (key: string): string[] => wordsIn(`${at("pytest", key)} ${at("tool:pytest", key)}`);
  const packageDirs = at("options", "package_dir").matchAll(/([\w.]*)[ \t]*=[ \t]*([^\n,]+)/g);
  return {
    roots: [...pytest("pythonpath"), ...wordsIn(at("options.packages.find", "where"))],
    packageDirs: [...packageDirs].map(([, name = "", folder = ""]) => [name, folder]),
    testPatterns: pytest("python_files"),
  };
}

/** setup.py is never run, so only literals count. */
function settingsInSetup(text: string): Settings {
  const code = text.replace(/^\s*#.*/gm, "");
  const searched = code.matchAll(/\bfind_(?:namespace_)?packages\(\s*(?:[^()]*?\bwhere\s*=\s*)?["']([^"']+)/g);
  const table = /\bpackage_dir["']?\s*[=:]\s*\{([^}]*)/.exec(code)?.[1] ?? "";
  const packageDirs = table.matchAll(/["']([\w.]*)["']\s*:\s*["']([^"']*)/g);
  return {
    roots: [...searched].map(([, folder = ""]) => folder),
    packageDirs: [...packageDirs].map(([, name = "", folder = ""]) => [name, folder]),
    testPatterns: [],
  };
}

/** As a shell splits them. */
function wordsIn(value: string): string[] {
  return (value.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^["']|["']$/g, ""));
}
