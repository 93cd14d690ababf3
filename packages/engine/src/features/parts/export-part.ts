import { checkOutput } from "@rie/files";
import type { Update } from "@rie/indexer";
import { Ledger, movedSince, nearSpellings } from "@rie/indexer";
import { RieError, type Stage, some } from "@rie/model";
import type { IndexingTools, Session } from "../../session/session.ts";
import { type Closure, closureOf, filesOf, inputsOf } from "./inputs.ts";
import { digest, diskKey, globalsAmong, programKey } from "./key.ts";
import { type Loaded, programReader } from "./loaded.ts";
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

/** Offers an update only the files that are wanted. */
class NarrowLedger extends Ledger {
  wanted: () => ReadonlySet<string> = () => new Set();

  override behind(stage: Stage): string[] {
    const wanted = this.wanted();
    return super.behind(stage).filter((file) => wanted.has(file));
  }
}

/** Works in a scratch index, so that exports run side by side and owe nothing to what was indexed before. */
export async function exportPart(session: Session, project: string, out: string): Promise<ExportedPart> {
  checkOutput(out);
  const tools = await session.indexingTools();
  const { layout } = tools;
  if (project === "" || !layout.projects.has(project)) throw notAProject(tools, project);
  const scratch = new Scratch();
  try {
    const ledger = new NarrowLedger(scratch.open().store);
    const { records, store } = ledger;
    const { own, inputs, key } = await store.transaction(async () => {
      const { update, found } = await startUpdate(tools, ledger);
      const own = filesOf(layout, project).filter((file) => records.has(file));
      const { closure, loaded } = await indexInputs(tools, update, ledger, own);
      ledger.wanted = () => new Set(own);
      await update.reach("references");
      ledger.save({ facts: false });
      const moved = movedSince(layout, found).find((file) => closure.all.has(file));
      if (moved) throw new RieError("bad_input", `${moved} changed while it was read.`, "Export the part again.");
      const inputs = inputsOf(layout, project, closure, ledger.graph);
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
      notes: [...tools.warnings],
    };
  } finally {
    scratch.remove();
  }
}

/** Reads the imports and declarations of all that the files' references can lead to. Without files, loads nothing. */
async function indexInputs(
  { compiler }: IndexingTools,
  update: Update,
  ledger: NarrowLedger,
  own: readonly string[],
): Promise<{ closure: Closure; loaded?: Loaded }> {
  const [first] = own;
  if (first === undefined) return { closure: closureOf([], [], ledger.graph) };
  for (;;) {
    const { world } = update;
    const loaded = await programReader(world, compiler)(ledger.records.get(first)?.program ?? "");
    const closure = (): Closure => {
      const { graph, records } = ledger;
      const known = closureOf(own, globalsAmong(loaded, records), graph);
      const readsGenerated = (file: string): boolean =>
        graph.importsOf(file).some(({ target }) => target.kind === "unindexed" && !records.has(target.file));
      // The imports of generated and installed files are not in the graph, so they may lead to any source of the program.
      return loaded.hidesImports || [...known.all].some(readsGenerated) ? closureOf(own, loaded.sources, graph) : known;
    };
    ledger.wanted = () => closure().all;
    await update.reach("imports");
    // An import can pull an unlisted file into the program, and more globals with it.
    if (digest(update.world.programs) === digest(world.programs)) return { closure: closure(), loaded };
  }
}

function notAProject({ layout }: IndexingTools, project: string): RieError {
  const projects = [...layout.projects.keys()].filter((id) => id !== "").sort();
  const [near] = nearSpellings(project, projects);
  const list = projects.length > 0 ? `The projects are ${some(projects)}; doctor lists them all.` : "It has none.";
  return new RieError(
    "bad_tsconfig",
    `${project} is not a project of ${layout.root}.`,
    near ? `Did you mean ${near}?` : list,
  );
}
