import { type API, type Diagnostic, DiagnosticCategory, type Project } from "typescript/async";
import { Snapshots } from "../compiler/snapshots.ts";
import { configPath, type World } from "../compiler/world.ts";
import { checkKey, checkWorld } from "./check-world.ts";

export interface CompilerError {
  readonly file: string;
  readonly line: number;
  readonly code: number;
  readonly message: string;
}

/** New texts by file. Nothing stands for a deleted file. Characters that stay must keep their offsets. */
export type Change = ReadonlyMap<string, string | undefined>;

/** Type-checks changes in memory, in the repository's real projects. */
export class Checker {
  readonly #snapshots: Snapshots;
  #known: { readonly world: World; readonly checked: World; readonly errors: Map<string, Set<string>> } | undefined;

  constructor(api: API) {
    this.#snapshots = new Snapshots(api);
  }

  /** The errors that `files` have after a change and did not have before it. */
  async newErrors(world: World, change: Change, files: readonly string[]): Promise<CompilerError[]> {
    if (this.#known?.world !== world) this.#known = { world, checked: checkWorld(world), errors: new Map() };
    const { checked, errors: oldErrors } = this.#known;
    const { root } = world.layout;
    const pathOf = (file: string): string => `${root}/${file}`;
    const changed = [...change].flatMap(([file, text]) => (text === undefined ? [] : [[pathOf(file), text] as const]));
    const deleted = [...change].flatMap(([file, text]) => (text === undefined ? [pathOf(file)] : []));
    const found: CompilerError[] = [];
    for (const plan of checked.programs) {
      const members = new Set(plan.files);
      const isOwn = (file: string): boolean =>
        members.has(file) && checkKey(world.files.get(file)?.project ?? "") === plan.key;
      const paths = files
        .filter(isOwn)
        .map(pathOf)
        .filter((path) => !deleted.includes(path));
      if (paths.length === 0) continue;
      const { snapshot, project } = await this.#snapshots.open(checked, plan.key);
      const edited = await snapshot.update({
        fileSystem: { kind: "layer", files: Object.fromEntries(changed), removedPaths: deleted },
        fileNotifications: { changed: changed.map(([path]) => path), deleted },
        ensurePrograms: [project.id],
      });
      const after = await errorsIn(edited.getConfiguredProject(configPath(root, plan.key)) as Project, paths);
      await edited.dispose();
      // Only a file with errors now needs its old ones, and they hold for every change of this world.
      const unknown = [...new Set(after.map(({ fileName }) => fileName as string))].filter(
        (path) => !oldErrors.has(path),
      );
      const before = await errorsIn(project, unknown);
      for (const path of unknown)
        oldErrors.set(path, new Set(before.filter(({ fileName }) => fileName === path).map(identity)));
      for (const error of after) {
        const path = error.fileName as string;
        if (oldErrors.get(path)?.has(identity(error))) continue;
        const line = (error.startPosition?.line ?? 0) + 1;
        found.push({ file: path.slice(root.length + 1), line, code: error.code, message: error.text });
      }
    }
    return found;
  }
}

async function errorsIn({ program }: Project, paths: readonly string[]): Promise<Diagnostic[]> {
  if (paths.length === 0) return [];
  const lists = await Promise.all([program.getSyntacticDiagnostics(paths), program.getSemanticDiagnostics(paths)]);
  return lists
    .flat()
    .filter(({ category, fileName }) => category === DiagnosticCategory.Error && fileName !== undefined);
}

/** An old error may be worded anew when a type that it mentions changes. */
function identity({ code, pos }: Diagnostic): string {
  return `${code} ${pos}`;
}
