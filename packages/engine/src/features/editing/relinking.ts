import type { Host, Transition, Verdict } from "@rie/edit";
import type { Index } from "@rie/indexer";
import type { ImportFact } from "@rie/model";
import { ImportGraph } from "@rie/model";
import type { World } from "@rie/typescript";

const mostProjects = 8;

type Imports = ReadonlyMap<string, readonly ImportFact[]>;

/** The imports on both sides of a change, which the warnings about the graph share. */
export interface Relinking {
  /** Those of the files whose imports may have changed. */
  readonly now: Imports;
  /** Where a file was before, unless it is new. */
  originOf(file: string): string | undefined;
  /** By their origins, what some files imported before. */
  earlier(files: readonly string[]): Promise<Imports>;
  graphAfter(): ImportGraph;
}

export async function relinkingOf(
  host: Host,
  { graph }: Index,
  { before, after, changes }: Transition,
  verdict: Verdict,
): Promise<Relinking> {
  const origins = new Map(changes.map((change) => [change.after?.file, change.before?.file]));
  const originOf = (file: string): string | undefined => (origins.has(file) ? origins.get(file) : file);
  // A check of syntax alone resolves nothing.
  const importsIn = async (world: World, files: readonly string[]): Promise<Imports> =>
    world === host.disk
      ? new Map(files.map((file) => [file, graph.importsOf(file)]))
      : host.checker.imports(
          verdict.mode === "syntax" || spansManyProjects(world, files) ? world : verdict.checked(world),
          files,
        );
  const now = await importsIn(after, [
    ...new Set([
      ...verdict.relinked,
      ...(after === host.disk ? changes.flatMap((change) => change.after?.file ?? []) : []),
    ]),
  ]);
  let patched = after === host.disk ? graph : undefined;
  return {
    now,
    originOf,
    earlier: (files) => importsIn(before, [...new Set(files.flatMap((file) => originOf(file) ?? []))]),
    graphAfter() {
      patched ??= new ImportGraph(
        new Map([...after.files.keys()].map((file) => [file, now.get(file) ?? graph.importsOf(file)])),
      );
      return patched;
    },
  };
}

/** Then the programs for indexing, which projects share, load sooner than one for each. */
function spansManyProjects(world: World, files: readonly string[]): boolean {
  return new Set(files.map((file) => world.files.get(file)?.project)).size > mostProjects;
}
