import { join } from "@rie/files";
import { ancestorsOf, isInside, isRefusal, type Moves } from "@rie/model";
import type { UnsavedFamily } from "../../check/unsaved-family.ts";
import type { Move, MoveRules } from "../../refactor/move/rules.ts";
import type { Mention } from "../../refactor/rules.ts";
import { loggerNames } from "./logger-names.ts";
import { ModuleNames } from "./module-names.ts";
import { MovedImports } from "./moved-imports.ts";

export const move: MoveRules = {
  companionsOf: stubsOf,
  plan(request) {
    const names = new ModuleNames(request);
    const edits: Mention[] = loggerNames(request, names);
    for (const file of request.before.files) {
      const own = new MovedImports(request, names, file).edits();
      if (isRefusal(own)) return own;
      edits.push(...own.map((edit) => ({ ...edit, file })));
    }
    return { edits, created: packageFiles(request) };
  },
};

function stubsOf(moves: Moves, { resolver }: UnsavedFamily): Moves {
  const modules = [...moves].filter(([file, to]) => file.endsWith(".py") && to.endsWith(".py"));
  const stubs = modules.map(([file, to]) => [`${file}i`, `${to}i`] as const);
  return new Map(stubs.filter(([stub]) => resolver.sources.units.has(stub) && !moves.has(stub)));
}

/**
 * A new folder inside a package becomes a package too, and one whose `__init__.py` leaves stays one, or a build would
 * leave it out. A moved folder stays as it was.
 */
function packageFiles({ moves, before, after }: Move): Map<string, string> {
  const [old, now] = [new Set(before.files.flatMap(ancestorsOf)), new Set(after.files)];
  const initOf = (folder: string): string => join(folder, "__init__.py");
  const created = new Map<string, string>();
  for (const [file, to] of moves) {
    if (!ancestorsOf(file).some((folder) => before.resolver.sources.units.has(initOf(folder)))) continue;
    const [sources, folders] = [ancestorsOf(file), ancestorsOf(to)];
    const [home = ""] = sources;
    const isLeftBare = file === initOf(home) && !now.has(file) && after.files.some((one) => isInside(one, home));
    if (isLeftBare && home !== "") created.set(file, "");
    const top = folders.findLastIndex((folder) => now.has(initOf(folder)));
    for (const [depth, folder] of folders.slice(0, Math.max(0, top)).entries()) {
      const wasPackage = before.resolver.sources.units.has(initOf(sources[depth] ?? ""));
      const isCarried = !wasPackage && file.endsWith(to.slice(folders[depth + 1]?.length));
      if (!old.has(folder) && !now.has(initOf(folder)) && !isCarried) created.set(initOf(folder), "");
    }
  }
  return created;
}
