import { spawnSync } from "node:child_process";
import path from "node:path";
import { SafePath } from "@rie/files";
import { type CheckerState, directoryOf, isInside } from "@rie/model";
import type { TreeSitterLanguage } from "../define-language.ts";
import { treeSitterLanguages } from "../languages.ts";
import { isTurnedOff } from "./checked-languages.ts";
import type { Checker } from "./checker.ts";

export async function findChecker(
  checker: Checker,
  root: string,
  manifests: Iterable<string>,
): Promise<string | undefined> {
  const { driver } = await checker.driver();
  return new SafePath(root).find(checker.name, driver.folders?.(root, homesOf(manifests)));
}

/** The folders of some manifests. */
export function homesOf(manifests: Iterable<string>): string[] {
  return [...new Set([...manifests].map(directoryOf))];
}

/** Those that lie in none of the others. */
export function outermost(folders: readonly string[]): string[] {
  return folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
}

/** What a checker and its own children are started with. */
export function environmentFor(root: string): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "PATH");
  return {
    ...Object.fromEntries(kept),
    PATH: new SafePath(root).folders().join(path.delimiter),
    RUSTUP_AUTO_INSTALL: "0",
  };
}

/** Of the languages that some files are in. */
export async function checkerStates(
  root: string,
  files: readonly string[],
  isTrusted: boolean,
): Promise<CheckerState[]> {
  const states: CheckerState[] = [];
  for (const { title, checker, tooling, extensions } of treeSitterLanguages as TreeSitterLanguage[]) {
    if (!checker || !files.some((file) => extensions.includes(path.extname(file)))) continue;
    const known = { name: checker.name, language: title, install: checker.install };
    const manifests = files.filter((file) => tooling?.manifests?.test(file));
    const program = isTurnedOff(checker) ? undefined : await findChecker(checker, root, manifests);
    if (program && runs(program, checker, root))
      states.push({ ...known, state: checker.needsTrust && !isTrusted ? "untrusted" : "found", path: program });
    else states.push({ ...known, state: isTurnedOff(checker) ? "off" : "missing" });
  }
  return states;
}

/** A version manager leaves a shim in the place of what it has not installed. */
function runs(program: string, { versionArgument }: Checker, root: string): boolean {
  const options = {
    cwd: path.parse(process.execPath).root,
    env: environmentFor(root),
    timeout: 10_000,
    windowsHide: true,
  };
  return spawnSync(program, [versionArgument], { ...options, stdio: "ignore" }).status === 0;
}
