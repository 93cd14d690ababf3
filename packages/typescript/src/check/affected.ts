import { type Diagnostic, pathsOf } from "@rie/model";
import type { CompilerState } from "../compiler/state.ts";
import { isKitModule } from "../components/kit-types.ts";
import { seeingThroughGenerated } from "../indexing/generated-users.ts";
import { isEmpty } from "../syntax/shape/compare-shapes.ts";
import { changedShapes } from "./changed-shapes.ts";
import type { CheckContext } from "./check-changes.ts";
import { filesSeeingGlobals, reloadedBy, type StateWithImports } from "./globals.ts";
import { type Followers, plainMoves } from "./plain-moves.ts";
import { newRootErrors } from "./root-errors.ts";

export interface Affected {
  /** The files whose errors can differ, each with whether its imports can. */
  readonly files: ReadonlyMap<string, boolean>;
  /** The changed files that keep their shapes, and that no other change reaches. */
  readonly keepingShape?: ReadonlySet<string>;
  readonly followers?: Followers;
  /** Whether the projects themselves changed. */
  readonly everything: boolean;
  /** The errors for files that have come to lie where their projects take none. */
  readonly rootErrors: readonly Diagnostic[];
}

export async function affectedBy(context: CheckContext): Promise<Affected> {
  const { service, before, after, changes, links } = context;
  const followers = await plainMoves(context);
  if (followers) {
    const rootErrors = newRootErrors(...(await withImports(context, new Set(pathsOf(changes)), followers)), changes);
    const written = changes.flatMap((change) => change.after?.file ?? []).filter((file) => after.files.has(file));
    return { files: new Map(written.map((file) => [file, true])), everything: false, rootErrors, followers };
  }
  // The index holds where an import ends, and not which links it passes.
  if (links.length > 0 || projectsDiffer(context)) {
    const rootErrors = newRootErrors(...(await withImports(context, new Set(pathsOf(changes)))), changes);
    return { files: new Map([...after.files.keys()].map((file) => [file, true])), everything: true, rootErrors };
  }
  const { shapes, rewired } = await changedShapes(context);
  const touched = new Set(pathsOf(changes));
  const importers = service
    .allImports()
    .filter(
      ({ target }) =>
        (target.kind === "asset" && target.paths.some((path) => touched.has(path))) ||
        (target.kind === "unindexed" && touched.has(target.file)),
    );
  for (const { from } of importers) shapes.set(from, "all");
  const other = after === service.disk ? before : after;
  const onlyIn = (one: CompilerState, not: CompilerState): string[] =>
    [...shapes.keys()].filter((file) => one.files.has(file) && !not.files.has(file));
  const reached = service.dependentsOf(shapes, onlyIn(other, service.disk), onlyIn(service.disk, other));
  const [old, now] = await withImports(context, rewired);
  const seeing = (declarers: Iterable<string>): string[] =>
    (rewired.size > 0 ? [old, now] : [now]).flatMap((state) => filesSeeingGlobals(state, new Set(declarers)));
  const redeclaring = [...shapes].flatMap(([file, change]) => (change === "global" ? [file] : []));
  const relinked = [...seeing(redeclaring), ...(rewired.size > 0 ? await reloadedBy(service, old, now) : [])];
  const files = new Map([...seeing(reached.declarers).map((file) => [file, false] as const), ...reached.files]);
  // What a route returns shows in its page, whatever type the route declares.
  const reshaped = [...shapes].flatMap(([file, change]) => (isEmpty(change) && !isKitModule(file) ? [] : file));
  for (const file of seeingThroughGenerated(after.layout, [...reshaped, ...reached.files.keys()]))
    if (!files.has(file)) files.set(file, false);
  for (const file of relinked) files.set(file, true);
  const kept = [...shapes].filter(
    ([file, change]) => typeof change !== "string" && change.size === 0 && !files.has(file),
  );
  const keepingShape = new Set(kept.map(([file]) => file));
  for (const file of shapes.keys()) files.set(file, true);
  const rootErrors = rewired.size > 0 ? newRootErrors(old, now, changes) : [];
  return {
    files: new Map([...files].filter(([file]) => after.files.has(file))),
    keepingShape,
    everything: false,
    rootErrors,
  };
}

/** Both states with their imports. The index has those of the disk, and the compiler gives those of `rewired` files. */
async function withImports(
  { service, before, after, checked }: CheckContext,
  rewired: ReadonlySet<string>,
  followers?: Followers,
): Promise<[StateWithImports, StateWithImports]> {
  const other = after === service.disk ? before : after;
  const fresh = rewired.size > 0 ? await service.checker.imports(checked(other), rewired) : undefined;
  const link = (state: CompilerState): StateWithImports => ({
    state,
    importsOf: (file) =>
      state.files.has(file)
        ? ((state === other ? (fresh?.get(file) ?? followers?.get(file)) : undefined) ?? service.importsOf(file))
        : [],
  });
  return [link(before), link(after)];
}

function projectsDiffer({ before, after, changes }: CheckContext): boolean {
  if (before.layout === after.layout) return false;
  const settings = ({ layout }: CompilerState): string =>
    JSON.stringify([layout.environment, [...layout.projects.values()].map(({ id, options }) => [id, options])]);
  const changed = new Set(pathsOf(changes));
  const place = ({ layout }: CompilerState, file: string): string => JSON.stringify(layout.owners.get(file));
  const files = [...before.files.keys(), ...after.files.keys()];
  return (
    settings(before) !== settings(after) ||
    files.some((file) => !changed.has(file) && place(before, file) !== place(after, file))
  );
}
