import fs from "node:fs";
import path from "node:path";
import { sourcesMatch, type TaskFile } from "@rie/oracle";
import { installPeers } from "../tools/peers.ts";
import { withRepository } from "../tools/with-repository.ts";
import { launchOf } from "./launch.ts";
import type { Experiment } from "./run-once.ts";
import { supervise } from "./supervise.ts";

/** Refuses a set-up in which a grade would mean nothing. `secrets` are the files and folders that hold answers. */
export function checkRoot(root: string, file: TaskFile, secrets: readonly string[]): void {
  if (!fs.statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${root} is not a folder. Give --root the repository that the tasks are about.`);
  for (const secret of secrets) {
    const way = path.relative(fs.realpathSync(root), realPlace(path.resolve(secret)));
    if (way.split(path.sep)[0] !== ".." && !path.isAbsolute(way))
      throw new Error(`${secret} is inside the repository, where the agent could read the answers. Move it out.`);
  }
  if (!sourcesMatch(file, root))
    throw new Error(
      `The sources in ${root} are not those that the tasks came from. Check --root, or run rie taskgen again.`,
    );
}

function realPlace(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync(file) : path.join(realPlace(path.dirname(file)), path.basename(file));
}

/** Builds every index and installs every tool, so that no run pays for that. */
export async function prepare({ arms, places, results, signal }: Experiment): Promise<void> {
  const { unresolved, skipped } = await withRepository(places.root, (repository) =>
    repository.call("update_index", {}),
  );
  if (unresolved !== 0 || skipped !== 0)
    throw new Error(
      `The index is partial (unresolved imports: ${unresolved}, skipped files: ${skipped}). Fix what rie doctor lists.`,
    );
  if (JSON.stringify(arms).includes("{peers}")) installPeers(path.dirname(places.peers));
  for (const [name, arm] of Object.entries(arms)) {
    if (arm.prepare === undefined) continue;
    const [stdout, stderr] = ["out", "err"].map((ending) =>
      path.join(results.directory, `prepare.${name}.${ending}`),
    ) as [string, string];
    const { failure } = await supervise(launchOf(arm.prepare, arm, places), {
      input: "",
      stdout,
      stderr,
      timeoutSeconds: 3600,
      signal,
    });
    if (failure !== undefined) throw new Error(`Preparing the arm "${name}" failed (${failure}). See ${stderr}.`);
  }
}
