import fs from "node:fs";
import path from "node:path";
import type { RepositoryOptions } from "@rie/engine";
import { findRoot, languages } from "@rie/engine/internal";
import { pathBelow } from "@rie/files";
import type { Command } from "commander";

export interface Place extends RepositoryOptions {
  readonly root: string;
}

/** The repository that the options name. */
export function locate(command: Command): Place {
  const { root: named, tsconfig, stateDir, embeddings, trust } = command.optsWithGlobals<Partial<Place>>();
  const start = tsconfig !== undefined && fs.existsSync(tsconfig) ? path.dirname(tsconfig) : ".";
  const root = path.resolve(named ?? findRoot(start, languages));
  return {
    root,
    tsconfig: tsconfig && configAt(root, tsconfig),
    embeddings,
    trust,
    stateDir: stateDir && path.resolve(stateDir),
  };
}

/** A config's path may start from the current folder or from the root. Where both lead to one, that inside the root wins. */
export function configAt(root: string, config: string): string {
  if (!fs.existsSync(config)) return config;
  const isFromRoot = fromRoot(root, config) === undefined && fs.existsSync(path.resolve(root, config));
  return isFromRoot ? config : path.resolve(config);
}

/** A shell completes `./` and `../` from the current folder, while operations take paths from the root. */
export function fromHere(command: Command, target: string, { isNew = false } = {}): string {
  if (!/^\.\.?[\\/]/.test(target)) return target;
  const file = fs.existsSync(target) ? target : target.replace(/(?:#|:\d)[^\\/]*$/, "");
  const inRoot = isNew || fs.existsSync(file) ? fromRoot(locate(command).root, file) : undefined;
  return inRoot === undefined ? target : `./${inRoot}${target.slice(file.length)}`;
}

/** The current folder has its links followed, as /tmp is /private/tmp on macOS, while `--root` may not. */
function fromRoot(root: string, file: string): string | undefined {
  return pathBelow(root, file) ?? (fs.existsSync(root) ? pathBelow(fs.realpathSync.native(root), file) : undefined);
}
