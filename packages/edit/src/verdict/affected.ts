import type { FoundError, World } from "@rie/typescript";
import type { Host } from "../host.ts";
import { changedShapes } from "./changed-shapes.ts";
import type { Transition } from "./file-change.ts";
import { type Linked, reloadedBy, seersOf } from "./globals.ts";
import { newStrays } from "./strays.ts";

export interface Affected {
  /** The files whose errors can differ, each with whether its imports can. */
  readonly files: ReadonlyMap<string, boolean>;
  /** Whether the projects themselves changed. */
  readonly everything: boolean;
  /** The errors for files that have come to lie where their projects take none. */
  readonly strays: readonly FoundError[];
}

/** `checked` gives the check's world for a state, with at least the changed sources loaded. */
export async function affectedBy(
  host: Host,
  transition: Transition,
  checked: (world: World) => World,
): Promise<Affected> {
  const { before, after, changes } = transition;
  // The index holds where an import ends, and not which links it passes.
  if (transition.links?.length || projectsDiffer(transition)) {
    const touched = changes.flatMap((change) => [change.before?.file ?? [], change.after?.file ?? []].flat());
    const strays = newStrays(...(await linked(host, transition, checked, new Set(touched))), changes);
    return { files: new Map([...after.files.keys()].map((file) => [file, true])), everything: true, strays };
  }
  const { shapes, rewired } = await changedShapes(host, transition, checked);
  const touched = new Set(changes.flatMap((change) => [change.before?.file, change.after?.file]));
  const importers = host
    .allImports()
    .filter(
      ({ target }) =>
        (target.kind === "asset" && target.paths.some((path) => touched.has(path))) ||
        (target.kind === "unindexed" && touched.has(target.file)),
    );
  for (const { from } of importers) shapes.set(from, "all");
  const other = after === host.disk ? before : after;
  const onlyIn = (one: World, not: World): string[] =>
    [...shapes.keys()].filter((file) => one.files.has(file) && !not.files.has(file));
  const reached = host.dependentsOf(shapes, onlyIn(other, host.disk), onlyIn(host.disk, other));
  const [old, now] = await linked(host, transition, checked, rewired);
  const seers = (declarers: Iterable<string>): string[] =>
    (rewired.size > 0 ? [old, now] : [now]).flatMap((state) => seersOf(state, new Set(declarers)));
  const redeclaring = [...shapes].flatMap(([file, change]) => (change === "global" ? [file] : []));
  const relinked = [...seers(redeclaring), ...(rewired.size > 0 ? await reloadedBy(host, old, now) : [])];
  const files = new Map([...seers(reached.declarers).map((file) => [file, false] as const), ...reached.files]);
  for (const file of relinked) files.set(file, true);
  for (const file of shapes.keys()) files.set(file, true);
  const strays = rewired.size > 0 ? newStrays(old, now, changes) : [];
  return { files: new Map([...files].filter(([file]) => after.files.has(file))), everything: false, strays };
}

/** Both states with their imports. The index has those of the disk, and the compiler gives those of `rewired` files. */
async function linked(
  host: Host,
  { before, after }: Transition,
  checked: (world: World) => World,
  rewired: ReadonlySet<string>,
): Promise<[Linked, Linked]> {
  const other = after === host.disk ? before : after;
  const fresh = rewired.size > 0 ? await host.checker.imports(checked(other), rewired) : undefined;
  const link = (world: World): Linked => ({
    world,
    importsOf: (file) =>
      world.files.has(file) ? ((world === other ? fresh?.get(file) : undefined) ?? host.importsOf(file)) : [],
  });
  return [link(before), link(after)];
}

function projectsDiffer({ before, after, changes }: Transition): boolean {
  if (before.layout === after.layout) return false;
  const settings = ({ layout }: World): string =>
    JSON.stringify([layout.environment, [...layout.projects.values()].map(({ id, options }) => [id, options])]);
  const changed = new Set(changes.flatMap((change) => [change.before?.file, change.after?.file]));
  const place = ({ layout }: World, file: string): string => JSON.stringify(layout.owners.get(file));
  const files = [...before.files.keys(), ...after.files.keys()];
  return (
    settings(before) !== settings(after) ||
    files.some((file) => !changed.has(file) && place(before, file) !== place(after, file))
  );
}
