import { foldName } from "@rie/files";
import { type FileEdit, isRefusal, type Refactor, type Refusal, type WorkspaceEdit } from "@rie/model";
import type { Plan } from "../ops/define-edit.ts";
import type { EditableCopy } from "../working-copy/working-copy.ts";
import type { Batch } from "./batch.ts";
import { LinkedMoves } from "./linked-moves.ts";

interface Move {
  readonly file: string;
  readonly to: string;
}

/** Plans the first of some moves, and with it those after it that build on none before them. */
export async function planMoves(batch: Batch, wanted: readonly Move[]): Promise<Plan> {
  let { copy } = batch;
  const changes: FileEdit[] = [];
  const warnings: string[] = [];
  const taken: Move[] = [];
  const waiting = new Map<Refactor, Map<string, string>>();
  const paths = new Set<string>();
  const take = (edit: WorkspaceEdit): void => {
    copy = copy.with(edit.changes);
    changes.push(...edit.changes);
    warnings.push(...(edit.warnings ?? []));
  };
  const linked = new LinkedMoves(batch);
  const wait = async ({ file, to }: Move): Promise<void> => {
    const refactor = await batch.refactorOf(file);
    waiting.set(refactor, (waiting.get(refactor) ?? new Map()).set(file, to));
    paths.add(foldName(file)).add(foldName(to));
  };
  for (const named of wanted) {
    const places = [copy.open(named.file), copy.open(named.to)];
    if (places.some((place) => !isRefusal(place) && paths.has(foldName(place)))) break;
    const move = exactly(copy, named);
    if (isRefusal(move) && taken.length === 0) return move;
    if (isRefusal(move)) break;
    taken.push(move);
    if (copy.linkAt(move.file) === undefined) await wait(move);
    else take({ changes: [{ kind: "move", ...move }], warnings: copy.linkWarnings(move.file) });
  }
  // A companion that the batch moves or deletes itself is left to that edit.
  const leaving = batch.following.filter(
    ({ op }) => op === "move_file" || op === "delete_file",
  ) as readonly Partial<Move>[];
  const named = new Set(leaving.map(({ file = "" }) => copy.open(file)));
  for (const companion of taken.flatMap(({ file, to }) => linked.companionsOf(file, to))) {
    if (paths.has(foldName(companion.file)) || named.has(companion.file)) continue;
    const move = paths.has(foldName(companion.to)) ? undefined : exactly(copy, companion);
    if (move && !isRefusal(move)) await wait(move);
    else warnings.push(`${companion.file} was left behind, because it cannot go to ${companion.to}.`);
  }
  for (const [refactor, moves] of waiting) {
    const edit = await refactor.moveFiles(copy, moves);
    if (isRefusal(edit)) {
      const at = taken.findIndex(({ file }) => file === edit.file);
      return { refused: edit.refused, following: at < 0 ? taken.length - 1 : at };
    }
    take(edit);
  }
  take(linked.mend(copy, new Map([...waiting.values()].flatMap((moves) => [...moves])), changes));
  return { changes, warnings, following: taken.length - 1 };
}

function exactly(copy: EditableCopy, named: Move): Move | Refusal {
  const file = copy.linkAt(named.file) ?? copy.existing(named.file);
  if (isRefusal(file)) return file;
  const link = copy.linkAt(named.to);
  const to = link ?? copy.open(named.to);
  if (isRefusal(to)) return to;
  if (link !== undefined || copy.text(to) !== undefined)
    return { refused: `${to} exists already. Choose another path, or delete it earlier in the batch.` };
  return copy.nameClash(to, file) ?? { file, to };
}
