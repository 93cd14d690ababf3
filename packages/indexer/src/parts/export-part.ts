import { checkOutput } from "@rie/files";
import { RieError, some } from "@rie/model";
import { currentCompilerState } from "@rie/typescript";
import { type Closure, closureOf, filesOf, inputsOf, type Loaded, programReader } from "@rie/typescript/compiler";
import type { Call, FreshIndex, Setup } from "../fresh-index.ts";
import { nearSpellings } from "../targets/similar.ts";
import { changedSince } from "../update/disk-changes.ts";
import { LoadedIndex } from "../update/loaded-index.ts";
import type { Update } from "../update/update.ts";
import { digest, diskKey, globalsAmong, programKey } from "./key.ts";
import { Scratch, writePart } from "./part-file.ts";
import { startUpdate } from "./start-update.ts";

export interface ExportedPart {
  readonly project: string;
  /** The same wherever the part's inputs are the same. */
  readonly key: string;
  /** How many files the part holds. */
  readonly files: number;
  /** The other projects that the key covers. */
  readonly depends_on: string[];
  readonly bytes: number;
  readonly notes: string[];
}

/** Works in a scratch index, so that exports run side by side and owe nothing to what was indexed before. */
export async function exportPart(indexer: FreshIndex, call: Call, project: string, out: string): Promise<ExportedPart> {
  checkOutput(out);
  const setup = await indexer.setup();
  const { layout } = setup;
  if (project === "" || !layout.projects.has(project)) throw notAProject(setup, project);
  const scratch = new Scratch();
  try {
    const target = new LoadedIndex(scratch.open().store);
    const { records, store } = target;
    const { own, inputs, key } = await store.transaction(async () => {
      const { update, changes } = await startUpdate(indexer, call, setup, target);
      const own = filesOf(layout, project).filter((file) => records.has(file));
      const { closure, loaded } = await indexInputs(update, own);
      await update.index("references", () => new Set(own));
      target.save({ facts: false });
      const moved = changedSince(layout, changes).find((file) => closure.all.has(file));
      if (moved) throw new RieError("bad_input", `${moved} changed while it was read.`, "Export the part again.");
      const inputs = inputsOf(layout, project, closure, target.graph);
      const key = {
        ...diskKey(layout, records, project, inputs),
        ...(loaded && programKey(layout, records, inputs, loaded)),
      };
      return { own, inputs, key };
    });
    return {
      project,
      key: digest(key),
      files: own.length,
      depends_on: inputs.projects.filter((id) => id !== project),
      bytes: await writePart(out, { project, inputs, key }, store, own, scratch),
      notes: [...setup.warnings],
    };
  } finally {
    scratch.remove();
  }
}

/** Reads the imports and declarations of all that the files' references can lead to. Without files, loads nothing. */
async function indexInputs(update: Update, own: readonly string[]): Promise<{ closure: Closure; loaded?: Loaded }> {
  const { state } = update;
  const [first] = own;
  if (first === undefined) return { closure: closureOf([], [], state.graph) };
  for (;;) {
    const compiled = currentCompilerState(state);
    const loaded = await programReader(compiled, state.servers)(state.records.get(first)?.program ?? "");
    const closure = (): Closure => {
      const { graph, records } = state;
      const known = closureOf(own, globalsAmong(loaded, records), graph);
      const readsGenerated = (file: string): boolean =>
        graph.importsOf(file).some(({ target }) => target.kind === "unindexed" && !records.has(target.file));
      // The imports of generated and installed files are not in the graph, so they may lead to any source of the program.
      return loaded.hidesImports || [...known.all].some(readsGenerated) ? closureOf(own, loaded.sources, graph) : known;
    };
    await update.index("imports", () => closure().all);
    // An import can pull an unlisted file into the program, and more globals with it.
    if (digest(currentCompilerState(state).programs) === digest(compiled.programs))
      return { closure: closure(), loaded };
  }
}

function notAProject({ layout }: Setup, project: string): RieError {
  const projects = [...layout.projects.keys()].filter((id) => id !== "").sort();
  const [near] = nearSpellings(project, projects);
  const list = projects.length > 0 ? `The projects are ${some(projects)}; doctor lists them all.` : "It has none.";
  return new RieError(
    "bad_tsconfig",
    `${project} is not a project of ${layout.root}.`,
    near ? `Did you mean ${near}?` : list,
  );
}
