import type { ImportFact } from "@rie/model";
import { currentCompilerState } from "@rie/typescript";
import { filesOf, programReader } from "@rie/typescript/compiler";
import { backendOf } from "../backends.ts";
import type { Call, FreshIndex } from "../fresh-index.ts";
import { type IndexCounts, indexCounts } from "../index-counts.ts";
import { LoadedIndex } from "../update/loaded-index.ts";
import { diskKey, mismatch, programKey } from "./key.ts";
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

/** Builds the index anew. `parts` gives the path of each part by the name to report it under. */
export async function adoptParts(
  indexer: FreshIndex,
  call: Call,
  parts: ReadonlyMap<string, string>,
): Promise<Adoption> {
  const scratch = new Scratch();
  try {
    const offers = [...parts].map(([name, file]): Offer => {
      const part = readPart(file, scratch);
      return typeof part === "string"
        ? { name, part: undefined, rejection: part }
        : { name, part, rejection: undefined };
    });
    let redone: ReadonlySet<string> | undefined;
    while (!redone) redone = await assemble(indexer, call, offers);
    const index = await indexer.upTo(call, "references");
    return {
      ...indexCounts(index, new Set([...redone, ...call.redone]).size),
      adopted: accepted(offers).map(({ name, part: { project } }) => ({
        part: name,
        project,
        files: filesOf(index.layout, project).length,
      })),
      rejected: offers.flatMap(({ name, part, rejection }) =>
        rejection ? [{ part: name, ...(part && { project: part.project }), reason: rejection }] : [],
      ),
      notes: [...index.notes],
    };
  } finally {
    scratch.remove();
  }
}

/**
 * Copies the parts in, indexes the rest, and returns those files. The programs are only final then, so half of each
 * key is checked last. If that rejects a part, nothing is returned or kept, since the rest was linked against it.
 */
async function assemble(
  indexer: FreshIndex,
  call: Call,
  offers: readonly Offer[],
): Promise<ReadonlySet<string> | undefined> {
  const store = await indexer.discard(call);
  const setup = await indexer.setup();
  const { layout } = setup;
  const target = new LoadedIndex(store);
  const { records } = target;
  return store.transaction(async () => {
    const { update, changes } = await startUpdate(indexer, call, setup, target);
    const taken = new Map<string, string>();
    for (const offer of accepted(offers)) {
      const { project, inputs, key } = offer.part;
      if (!layout.projects.has(project)) offer.rejection = `this repository has no project ${project}`;
      else if (taken.has(project)) offer.rejection = `${taken.get(project)} holds the same project`;
      else offer.rejection = mismatch(key, diskKey(layout, records, project, inputs));
      if (offer.rejection) continue;
      taken.set(project, offer.name);
      // To a backend, every import that it reads is news that may outdate other files. For these, the key decides.
      for (const file of copyPart(offer.part, target)) update.adopted.add(file);
    }
    await update.index("references");

    const loadedBy = programReader(currentCompilerState(update.state), indexer.servers);
    const generated = new Set<string>();
    for (const offer of accepted(offers)) {
      const { project, inputs, key } = offer.part;
      const program = records.get(filesOf(layout, project)[0] ?? "")?.program;
      if (program === undefined) continue;
      const loaded = await loadedBy(program);
      offer.rejection = mismatch(key, programKey(layout, records, inputs, loaded));
      for (const file of loaded.generated) generated.add(file);
    }
    if (accepted(offers).length < taken.size) {
      for (const file of records.keys()) store.removeFile(file);
      return undefined;
    }

    for (const [file, stamp] of changes.stamps) update.update(file, { stamp });
    await update.finish(changes, [...generated]);
    return update.redone;
  });
}

/** Returns the files that it had facts of. */
function copyPart({ store }: Part, target: LoadedIndex): Iterable<string> {
  const imports = store.files.imports();
  // A part lacks the facts of templates, which come with indexing their components.
  const isTemplate = ({ target }: ImportFact): boolean => target.kind === "source" && !backendOf(target.file);
  for (const [path, facts] of imports) if (facts.some(isTemplate)) imports.delete(path);
  for (const { path, stage, syntaxError } of store.files.records()) {
    const facts = imports.get(path);
    if (!facts) continue;
    target.store.copyFile(store, path);
    target.putImports(path, facts);
    target.update(path, { stage, syntaxError });
  }
  return imports.keys();
}

function accepted(offers: readonly Offer[]): (Offer & { readonly part: Part })[] {
  return offers.filter((offer): offer is Offer & { part: Part } => offer.part !== undefined && !offer.rejection);
}
