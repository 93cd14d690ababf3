import { foldName } from "@rie/files";
import { type FileEdit, isInside, isRefusal, type Refactor, type Refusal, type WorkspaceEdit } from "@rie/model";
import type { Plan } from "../ops/define-edit.ts";
import type { EditableCopy } from "../working-copy/working-copy.ts";
import type { Batch } from "./batch.ts";
import { type FolderMove, folderMove, type Move, moveInIgnoreFiles } from "./folder-moves.ts";
import { LinkedMoves } from "./linked-moves.ts";

/** Plans the first of some moves, and with it those after it that build on none before them. */
export async function planMoves(batch: Batch, wanted: readonly Move[]): Promise<Plan> {
  let { copy } = batch;
  const changes: FileEdit[] = [];
  const warnings: string[] = [];
  /** The moves of each edit. */
  const taken: (readonly Move[])[] = [];
  const folders = new Map<string, string>();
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
  const start = async (move: Move): Promise<void> =>
    copy.linkAt(move.file) === undefined
      ? wait(move)
      : take({ changes: [{ kind: "move", ...move }], warnings: copy.linkWarnings(move.file) });
  for (const named of wanted) {
    const own = movesOf(copy, named, paths);
    if (isRefusal(own) && taken.length === 0) return own;
    if (!own || isRefusal(own)) break;
    taken.push(own.moves);
    if (own.folder) folders.set(own.folder.file, own.folder.to);
    warnings.push(...(own.warnings ?? []));
    for (const move of own.moves) await start(move);
  }
  for (const companion of companionsOf(batch, linked, taken.flat())) {
    if (paths.has(foldName(companion.file))) continue;
    const move = paths.has(foldName(companion.to)) ? undefined : exactly(copy, companion);
    if (move && !isRefusal(move)) await wait(move);
    else warnings.push(`${companion.file} was left behind, because it cannot go to ${companion.to}.`);
  }
  for (const [refactor, moves] of waiting) {
    const edit = await refactor.moveFiles(copy, moves, folders);
    if (isRefusal(edit)) {
      const at = taken.findIndex((own) => own.some(({ file }) => file === edit.file));
      return { refused: edit.refused, following: at < 0 ? taken.length - 1 : at };
    }
    take(edit);
  }
  // A backend may take further files along.
  const made = changes.flatMap((change) => (change.kind === "move" ? [[change.file, change.to] as const] : []));
  take(linked.mend(copy, new Map(made.filter(([, to]) => copy.linkAt(to) === undefined)), changes));
  for (const [file, to] of folders) take({ changes: moveInIgnoreFiles(copy, { file, to }) });
  return { changes, warnings, following: taken.length - 1 };
}

/** A companion that the batch moves or deletes itself is left to that edit. */
function companionsOf({ copy, following }: Batch, linked: LinkedMoves, moves: readonly Move[]): Move[] {
  const leaving = following.filter(({ op }) => op === "move_file" || op === "delete_file") as readonly Partial<Move>[];
  const named = new Set(leaving.map(({ file = "" }) => copy.open(file)));
  return moves.flatMap(({ file, to }) => linked.companionsOf(file, to)).filter(({ file }) => !named.has(file));
}

/** What one edit moves. Nothing, when it builds on the moves at the `busy` paths. */
function movesOf(
  copy: EditableCopy,
  named: Move,
  busy: ReadonlySet<string>,
): (Partial<FolderMove> & Pick<FolderMove, "moves">) | Refusal | undefined {
  const whole = folderMove(copy, named);
  if (isRefusal(whole)) return whole;
  const isBusy = whole
    ? Object.values(whole.folder).some((folder) => [...busy].some((place) => isInside(place, foldName(folder))))
    : [copy.open(named.file), copy.open(named.to)].some((place) => !isRefusal(place) && busy.has(foldName(place)));
  if (isBusy) return undefined;
  const moves = (whole?.moves ?? [named]).map((move) => exactly(copy, move));
  return moves.find(isRefusal) ?? { ...whole, moves: moves as Move[] };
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
