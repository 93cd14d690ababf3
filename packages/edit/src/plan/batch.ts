import { backendOf, backends, type Index } from "@rie/indexer";
import {
  type FileEdit,
  type Hazard,
  isRefusal,
  type Refactor,
  type Refusal,
  type SymbolFact,
  type TextEdit,
} from "@rie/model";
import { type Edit, opOf } from "../ops/ops.ts";
import { EditableCopy } from "../working-copy/working-copy.ts";
import { findSymbol } from "./find-symbol.ts";
import { hazardsAfter } from "./hazards.ts";

/** Makes some edits in order, in memory. The first that cannot be made refuses them all. */
export async function planBatch(index: Index, edits: readonly Edit[]): Promise<Planned | Refusal> {
  const refactors: Refactors = new Map();
  const warnings: string[] = [];
  const notes: string[] = [];
  let hazards: readonly Hazard[] = [];
  let copy = new EditableCopy(index.layout.root);
  for (let at = 0; at < edits.length; at++) {
    const edit = edits[at] as Edit;
    const batch = new Batch(index, copy, edits.slice(at + 1), refactors);
    const { following = 0, ...plan } = await opOf(edit).plan(edit, batch);
    at += following;
    if (isRefusal(plan))
      return edits.length === 1 ? plan : { ...plan, refused: `Edit ${at + 1} (${edit.op}): ${plan.refused}` };
    copy = copy.with(plan.changes);
    warnings.push(...(plan.warnings ?? []));
    notes.push(...(plan.notes ?? []));
    hazards = [
      ...hazardsAfter(hazards, plan.changes, !opOf(edit).isRefactoring),
      ...hazardsAfter(plan.hazards ?? [], plan.changes, false),
    ];
  }
  const fault = (await Promise.all([...refactors.values()].map((refactor) => refactor.faultIn?.(copy)))).find(
    isRefusal,
  );
  return fault ?? { copy, warnings, notes, hazards, batch: new Batch(index, copy, [], refactors) };
}

interface Planned {
  readonly copy: EditableCopy;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  readonly hazards: readonly Hazard[];
  /** To go on from its end. */
  readonly batch: Batch;
}

type Refactors = Map<(typeof backends)[number], Refactor>;

/** What an op plans with. */
export class Batch {
  readonly index: Index;
  /** As the earlier edits have left it. */
  readonly copy: EditableCopy;
  readonly following: readonly { readonly op: string }[];
  readonly #refactors: Refactors;

  constructor(index: Index, copy: EditableCopy, following: Batch["following"], refactors: Refactors) {
    this.index = index;
    this.copy = copy;
    this.following = following;
    this.#refactors = refactors;
  }

  with(changes: readonly FileEdit[]): Batch {
    return new Batch(this.index, this.copy.with(changes), this.following, this.#refactors);
  }

  /** The same without the earlier edits. */
  onDisk(): Batch {
    return new Batch(this.index, new EditableCopy(this.copy.root), [], this.#refactors);
  }

  /** The one symbol that a target means. Of its lines, that of its name stands for it, and those that `isMeant`. */
  findSymbol(target: string, isMeant?: (symbol: SymbolFact, line: number) => boolean): Promise<SymbolFact | Refusal> {
    return findSymbol(this, target, isMeant);
  }

  /** Whether a later edit replaces a place of a file by quoting it, so that it must stay as it is until then. */
  isQuotedLater(file: string, text: string, { start, end }: Pick<TextEdit, "start" | "end">): boolean {
    return this.following.some((edit) => {
      if (!("old" in edit && "file" in edit) || this.copy.open(String(edit.file)) !== file) return false;
      const at = text.indexOf(String(edit.old));
      return at >= 0 && at < end && start < at + String(edit.old).length;
    });
  }

  async refactorOf(file: string): Promise<Refactor> {
    const backend = backendOf(file) ?? (backends.find(({ importsAssets }) => importsAssets) as (typeof backends)[0]);
    const refactor = this.#refactors.get(backend) ?? (await backend.refactor(this.index));
    this.#refactors.set(backend, refactor);
    return refactor;
  }
}
