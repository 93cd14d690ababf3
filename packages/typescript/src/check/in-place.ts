import { hashOf } from "@rie/files";
import type { Diagnostic, RemovalError, UnsavedFiles } from "@rie/model";
import type { World } from "../compiler/world.ts";
import { checkWorld } from "./check-world.ts";
import type { Checker } from "./checker.ts";

/** A world in which some sources are rewritten or gone, with the same projects. */
export function withUnsaved(world: World, unsaved: UnsavedFiles): World {
  const files = new Map(world.files);
  for (const [file, text] of unsaved) {
    const record = files.get(file);
    if (text === undefined) files.delete(file);
    else if (record) files.set(file, { ...record, hash: hashOf(text) });
  }
  const programs =
    files.size === world.files.size
      ? world.programs
      : world.programs.map((plan) => ({ ...plan, files: plan.files.filter((file) => files.has(file)) }));
  return { ...world, files, programs, unsaved };
}

const oldErrors = new WeakMap<World, Map<string, Set<string>>>();

/** The errors that `files` have after a change that leaves all other characters at their offsets, and had not before. */
export async function newErrorsInPlace(
  checker: Checker,
  world: World,
  change: UnsavedFiles,
  files: readonly string[],
): Promise<RemovalError[]> {
  const after = await checker.errors(checkWorld(withUnsaved(world, change)), files);
  const known = oldErrors.get(world) ?? new Map<string, Set<string>>();
  oldErrors.set(world, known);
  // Only a file with errors now needs its old ones, and they hold for every change of this world.
  const unknown = [...new Set(after.map(({ file }) => file))].filter((file) => !known.has(file));
  const before = await checker.errors(checkWorld(world), unknown);
  for (const file of unknown) known.set(file, new Set(before.filter((error) => error.file === file).map(identity)));
  return after
    .filter((error) => !known.get(error.file)?.has(identity(error)))
    .map(({ file, line, code, message }) => ({ file, line, code: Number(code), message }));
}

/** An old error may be worded anew when a type that it mentions changes. */
function identity({ code, start }: Diagnostic): string {
  return `${code} ${start}`;
}
