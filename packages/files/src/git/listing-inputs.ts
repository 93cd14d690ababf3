import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { absolute, relative, upwards } from "../disk/paths.ts";
import { ifPossible } from "../disk/read.ts";
import { decodeText } from "../text.ts";
import { fieldsOf, runGit } from "./run-git.ts";

/** The paths, there or not, at which a change can alter git's list of the files in `folder`. */
export function listingInputs(folder: string, unlistedFolders: readonly string[]): string[] {
  // A config can be included by the name of the branch, which is in HEAD.
  const names = ["index", "info/exclude", "config", "config.worktree", "HEAD"];
  const located = runGit(folder, ["rev-parse", "--show-toplevel", ...names.flatMap((name) => ["--git-path", name])]);
  const [top = folder, ...own] = located.ok ? decodeText(located.output).trimEnd().split("\n") : [];
  return [
    ...own.map((file) => absolute(folder, file)),
    ...upwards(folder).flatMap((above) => [`${above}/.gitignore`, ...(located.ok ? [] : [`${above}/.git`])]),
    ...userFiles(),
    ...configuredFiles(folder, top),
    ...notIgnored(folder, unlistedFolders).flatMap((inner) => [inner, `${inner}/.gitignore`]),
  ];
}

function userFiles(): string[] {
  const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM } = process.env;
  const home = HOME || os.homedir();
  const settings = XDG_CONFIG_HOME || `${home}/.config`;
  return [
    `${settings}/git/ignore`,
    `${settings}/git/config`,
    GIT_CONFIG_GLOBAL || `${home}/.gitconfig`,
    GIT_CONFIG_SYSTEM || "/etc/gitconfig",
  ];
}

/** The global ignore list and the included configs, with the configs that name them. */
function configuredFiles(folder: string, top: string): string[] {
  const keys = "^(core\\.excludesfile|include(if\\..*)?\\.path)$";
  const fields = fieldsOf(runGit(folder, ["config", "-z", "--show-origin", "--path", "--get-regexp", keys]));
  return fields.flatMap((field, at) => {
    if (at % 2 === 0) return [];
    const origin = absolute(top, (fields[at - 1] as string).replace(/^file:/, ""));
    const base = field.startsWith("include") ? path.dirname(origin) : top;
    return [origin, absolute(base, field.slice(field.indexOf("\n") + 1))];
  });
}

/** A folder that is empty, or holds only ignored files, can get a file that counts. So can the folders in it. */
function notIgnored(folder: string, candidates: readonly string[]): string[] {
  if (candidates.length === 0) return [];
  const spelt = (inner: string): string => `./${relative(folder, inner)}`;
  const input = candidates.map((inner) => `${spelt(inner)}\0`).join("");
  const result = runGit(folder, ["check-ignore", "--no-index", "-z", "--stdin"], input);
  if (!result.ok && result.status !== 1) return [...candidates];
  const ignored = new Set(fieldsOf(result));
  const open = candidates.filter((inner) => !ignored.has(spelt(inner)));
  return [...open, ...notIgnored(folder, open.flatMap(foldersIn))];
}

function foldersIn(folder: string): string[] {
  // Git lists nothing in a folder that has gone or may not be read, either.
  const entries = ifPossible(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries.flatMap((entry) =>
    entry.isDirectory() && entry.name !== "node_modules" ? `${folder}/${entry.name}` : [],
  );
}
