import path from "node:path";
import { asObject, asStrings, exists, type Json, pathBelow, pathMatcher, readText } from "@rie/files";
import type { Driver, Finding, View } from "../checkers/checker.ts";
import { homesOf, outermost } from "../checkers/find-checker.ts";
import { errorSeverity, type LspDiagnostic, LspSession } from "../checkers/lsp-session.ts";
import { readToml } from "../manifests.ts";
import { addedFolders, environmentsOf, sitesOf } from "./environments.ts";

export const driver: Driver = {
  folders: (root, homes) =>
    environmentsOf(root, homes).map((one) => path.join(one, process.platform === "win32" ? "Scripts" : "bin")),
  inputs: /^(?:ty\.toml|\.ignore|\.gitignore|\.python-version)$/,
  outsideInputs: (root, homes) => environmentsOf(root, homes).flatMap(sitesOf),
  seesAdded: false,
  seesRemoved: false,
  checksAll: true,
  start(launch, view) {
    const { repositoryRoot, root } = launch;
    const projects = outermost(homesOf([...view.manifests.keys()].filter((file) => file.endsWith("pyproject.toml"))));
    const env = { ...launch.env };
    // An editable install leads to the repository itself, and so past a mirror.
    const editable = root === repositoryRoot ? [] : editableFolders(repositoryRoot, homesOf(view.manifests.keys()));
    const searched = [
      ...editable.map((folder) => path.join(root, folder)),
      ...(env.PYTHONPATH ? [env.PYTHONPATH] : []),
    ];
    if (searched.length > 0) env.PYTHONPATH = searched.join(path.delimiter);
    const folders = projects.length > 0 && !exists(`${root}/ty.toml`) ? projects : [""];
    return LspSession.start({ ...launch, env }, view, {
      name: "ty",
      args: ["server"],
      folders,
      settings: { diagnosticMode: "workspace", untrustedWorkspace: true },
      pullsWorkspace: true,
      excludes: exclusionsOf(root, folders),
      read,
      typeIn: (hover) =>
        /^(?!Unknown$).+/s.exec(
          hover
            .replace(/\n-{5,}.*/s, "")
            .replace(/\s*\n\s*/g, " ")
            .trim(),
        )?.[0],
    });
  },
};

/** The folders that ty leaves out by itself, as far as RIE indexes such. */
const excludedAnyway = ["**/dist/", "**/venv/", "**/_build/", "**/buck-out/"];

/** By `src.include` and `src.exclude`, whose patterns start at the project's folder. */
function exclusionsOf(root: string, folders: readonly string[]): (file: string) => boolean {
  const projects = folders.map((folder) => {
    const tomlOf = (name: string): Json => readToml(readText(path.join(root, folder, name)) ?? "");
    const own = exists(path.join(root, folder, "ty.toml"));
    const { include, exclude } = asObject(
      (own ? tomlOf("ty.toml") : asObject(asObject(tomlOf("pyproject.toml").tool).ty)).src,
    );
    const matcher = (patterns: readonly string[]) =>
      pathMatcher(patterns.map((one) => (/^\.\/?$/.test(one) ? "**" : one.replace(/^(!?)(?:\.?\/)?/, "$1/"))));
    const includes = include === undefined ? () => true : matcher(asStrings(include) ?? []);
    const excludes = matcher([...excludedAnyway, ...(asStrings(exclude) ?? [])]);
    const prefix = folder && `${folder}/`;
    return (file: string) =>
      file.startsWith(prefix) && includes(file.slice(prefix.length)) && !excludes(file.slice(prefix.length));
  });
  return (file) => !projects.some((checks) => checks(file));
}

function read({ severity, message: whole }: LspDiagnostic, view: View): Partial<Finding> | undefined {
  if (severity !== errorSeverity) return undefined;
  const message = whole.replace(/\n.*/s, "");
  const module = /^Cannot resolve imported module `(\w[\w.]*)`/.exec(message)?.[1];
  if (module === undefined) return { message };
  const [top = ""] = module.split(".");
  const has = (name: string): boolean => {
    const pattern = new RegExp(`(?:^|/)${name.replaceAll(".", "/")}(?:/|\\.pyi?$)`);
    return [...view.files.keys()].some((file) => pattern.test(file));
  };
  // Whether the repository's own module can be reached from there is RIE's to say, which knows pytest's paths too.
  if (has(top)) return has(module) ? { message, absent: module, isExpected: true } : { message };
  const listed = new RegExp(`(?<![\\w.-])${top.replaceAll("_", "[-_.]")}(?![\\w-])`, "i");
  return { message, absent: top, isExpected: [...view.manifests.values()].some((text) => listed.test(text)) };
}

/** From the root. */
function editableFolders(root: string, homes: readonly string[]): string[] {
  return environmentsOf(root, homes)
    .flatMap(sitesOf)
    .flatMap(addedFolders)
    .flatMap(({ folder }) => pathBelow(root, folder) ?? []);
}
