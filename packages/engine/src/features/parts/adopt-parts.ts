import { Ledger, movedSince, OutsideFiles } from "@rie/indexer";
import type { Stage } from "@rie/model";
import { environmentOf } from "../../session/fresh-index.ts";
import type { Session } from "../../session/session.ts";
import { type IndexCounts, indexCounts } from "../upkeep/index-counts.ts";
import { filesOf } from "./inputs.ts";
import { diskKey, mismatch, programKey } from "./key.ts";
import { programReader } from "./loaded.ts";
import { type Part, readPart, Scratch } from "./part-file.ts";
import { startUpdate } from "./start-update.ts";

export interface Adoption extends IndexCounts {
  readonly adopted: { readonly part: string; readonly project: string; readonly files: number }[];
  /** `project` is absent when the file is no part at all. */
  readonly rejected: { readonly part: string; readonly project?: string; readonly reason: string }[];
  readonly notes: string[];
}

interface Offer {
  readonly name: string;
  readonly part: Part | undefined;
  rejection: string | undefined;
}

/** To an update, every import of the files that it redoes is news that may outdate others. For these, keys decide. */
class AdoptingLedger extends Ledger {
  readonly adopted = new Set<string>();

  override lower(file: string, stage: Stage): void {
    if (!this.adopted.has(file)) super.lower(file, stage);
  }
}

/** Builds the index anew. `parts` gives the path of each part by the name to report it under. */
export async function adoptParts(session: Session, parts: ReadonlyMap<string, string>): Promise<Adoption> {
  const scratch = new Scratch();
  try {
    const offers = [...parts].map(([name, file]): Offer => {
      const part = readPart(file, scratch);
      return typeof part === "string"
        ? { name, part: undefined, rejection: part }
        : { name, part, rejection: undefined };
    });
    let redone: readonly string[] | undefined;
    while (!redone) redone = await assemble(session, offers);
    const index = await session.index("references");
    return {
      ...indexCounts(index, new Set([...redone, ...session.redone]).size),
      adopted: standing(offers).map(({ name, part: { project } }) => ({
        part: name,
        project,
        files: filesOf(index.layout, project).length,
      })),
      rejected: offers.flatMap(({ name, part, rejection }) =>
        rejection ? [{ part: name, ...(part && { project: part.project }), reason: rejection }] : [],
      ),
      notes: [...session.notes],
    };
  } finally {
    scratch.remove();
  }
}

/**
 * Copies the parts in, indexes the rest, and returns those files. The programs are only final then, so half of each
 * key is checked last. If that rejects a part, nothing is returned or kept, since the rest was linked against it.
 */
async function assemble(session: Session, offers: readonly Offer[]): Promise<readonly string[] | undefined> {
  const store = await session.discard();
  const tools = await session.indexingTools();
  const { layout } = tools;
  const ledger = new AdoptingLedger(store);
  const { records } = ledger;
  return store.transaction(async () => {
    const { update, found } = await startUpdate(tools, ledger);
    const taken = new Map<string, string>();
    for (const offer of standing(offers)) {
      const { project, inputs, key } = offer.part;
      if (!layout.projects.has(project)) offer.rejection = `this repository has no project ${project}`;
      else if (taken.has(project)) offer.rejection = `${taken.get(project)} holds the same project`;
      else offer.rejection = mismatch(key, diskKey(layout, records, project, inputs));
      if (offer.rejection) continue;
      taken.set(project, offer.name);
      copyPart(offer.part, ledger);
    }
    await update.reach("references");

    const loadedBy = programReader(update.world, tools.compiler);
    const generated = new Set<string>();
    for (const offer of standing(offers)) {
      const { project, inputs, key } = offer.part;
      const program = records.get(filesOf(layout, project)[0] ?? "")?.program;
      if (program === undefined) continue;
      const loaded = await loadedBy(program);
      offer.rejection = mismatch(key, programKey(layout, records, inputs, loaded));
      for (const file of loaded.generated) generated.add(file);
    }
    if (standing(offers).length < taken.size) {
      for (const file of records.keys()) store.removeFile(file);
      return undefined;
    }

    const outside = await update.outsidePaths([...generated]);
    store.putSetting("outside", JSON.stringify(outside));
    store.putSetting("environment", environmentOf(layout, new OutsideFiles(layout, outside)));
    store.putSetting("layout", layout.key);
    for (const [file, stamp] of found.stamps) ledger.update(file, { stamp });
    for (const file of movedSince(layout, found)) ledger.update(file, { hash: "", stamp: "" });
    ledger.save({ facts: true });
    return update.redone;
  });
}

function copyPart({ store }: Part, ledger: AdoptingLedger): void {
  const imports = store.files.imports();
  for (const { path, stage, syntaxError } of store.files.records()) {
    const facts = imports.get(path);
    if (!facts) continue;
    ledger.store.copyFile(store, path);
    ledger.putImports(path, facts);
    ledger.update(path, { stage, syntaxError });
    ledger.adopted.add(path);
  }
}

function standing(offers: readonly Offer[]): (Offer & { readonly part: Part })[] {
  return offers.filter((offer): offer is Offer & { part: Part } => offer.part !== undefined && !offer.rejection);
}
