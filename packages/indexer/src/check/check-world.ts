import type { World } from "../compiler/world.ts";
import { hashOf } from "../disk/stamp.ts";
import type { Json } from "../layout/json.ts";
import type { ProgramPlan } from "../layout/programs.ts";

/** They shape the output, which a check does not make, and some of them object to a virtual config. */
const emitOptions =
  /^(?:composite|incremental|tsBuildInfoFile|out(?:Dir|File)?|rootDir|declaration\w*|emitDeclarationOnly|isolatedDeclarations|plugins)$/;

/**
 * The repository as a type check sees it: one program for each real project, with all its options. Programs that
 * are shared for indexing would give other errors, since globals leak between their projects.
 */
export function checkWorld(world: World): World {
  const owned = new Map<string, string[]>();
  for (const { files } of world.programs) {
    for (const file of files) {
      const project = world.files.get(file)?.project ?? "";
      if (!owned.get(project)?.push(file)) owned.set(project, [file]);
    }
  }
  const programs = [...world.layout.projects.values()].flatMap(({ id, options, files }): ProgramPlan[] => {
    const own = owned.get(id);
    if (!own) return [];
    const kept: Json = Object.fromEntries(Object.entries(options).filter(([name]) => !emitOptions.test(name)));
    const listed = new Set(files);
    const takesScripts = options.allowJs ?? options.checkJs ?? /^$|jsconfig[^/]*$/.test(id);
    // A file that no config lists is checked too, but its globals are not the project's.
    const roots = own.filter(
      (file) =>
        (takesScripts || /\.[cm]?tsx?$/.test(file)) &&
        (id === "" || listed.has(file) || world.files.get(file)?.reach === "module"),
    );
    return [
      {
        key: checkKey(id),
        options: { ...kept, allowJs: takesScripts },
        files: roots,
        borrowed: files.filter(
          (file) => world.files.get(file)?.project !== id && world.files.get(file)?.reach !== "module",
        ),
      },
    ];
  });
  return { ...world, programs };
}

export function checkKey(project: string): string {
  return `check-${hashOf(project)}`;
}
