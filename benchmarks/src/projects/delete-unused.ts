import fs from "node:fs";
import path from "node:path";
import { isMiss } from "@rie/engine";
import { withRepository } from "../tools/with-repository.ts";
import { complaintIn, describeError } from "./judge-output.ts";
import { mustRun, type Shell } from "./shell.ts";
import type { Failure } from "./trial.ts";
import type { WorkingCopy } from "./working-copy.ts";

export interface UnusedCounts {
  /** Files, exports, members and dependencies. */
  readonly listed: number;
  /** At most one, since all goes in one batch. */
  readonly failures: Failure[];
}

/**
 * Deletes all that `find_unused` lists, and runs the judge. Dependencies are really uninstalled, which no reset takes
 * back, so no other part may follow on this copy.
 */
export async function deleteUnused(copy: WorkingCopy, shell: Shell): Promise<UnusedCounts> {
  const { root, application } = copy;
  const { files, symbols, members, dependencies } = await withRepository(root, async (repository) => {
    const unused = await repository.call("find_unused", { limit: 0 });
    if (isMiss(unused)) throw new Error(`RIE does not answer \`find_unused\` in ${application.name}.`);
    return unused;
  });
  const dead = [...symbols, ...members].map(({ symbol }) => symbol);
  const listed = [...files, ...dead, ...dependencies.map(({ name }) => name)];
  console.error(`projects: ${application.name}, unused: ${listed.join(", ") || "nothing"}`);
  const ending = (cause?: string, example = ""): UnusedCounts => ({
    listed: listed.length,
    failures: cause ? [{ cause, application: application.name, example }] : [],
  });

  const edits = [
    ...files.map((file) => ({ op: "delete_file", file }) as const),
    ...dead.map((symbol) => ({ op: "delete", symbol }) as const),
  ];
  if (edits.length > 0) {
    const result = await withRepository(root, (repository) => repository.call("edit", { edits }));
    if (isMiss(result)) return ending("`edit` does not find what is unused", JSON.stringify(result));
    if (result.status !== "written")
      return ending(
        `Deleting what is unused is ${result.status}`,
        result.reason ?? result.errors.map(describeError)[0],
      );
  }
  for (const { name, manifest } of dependencies)
    mustRun(shell, `${removerOf(root, manifest)} '${name}'`, path.join(root, path.dirname(manifest)));
  const failed = copy.judge();
  if (!failed) return ending();
  const complaint = complaintIn(failed.output.replaceAll(`${root}/`, ""));
  return ending(`Deleting what is unused fails the ${failed.step}`, complaint);
}

function removerOf(root: string, manifest: string): string {
  if (!manifest.endsWith("package.json")) return "uv remove";
  return fs.existsSync(path.join(root, "pnpm-lock.yaml")) ? "pnpm remove" : "npm uninstall";
}
