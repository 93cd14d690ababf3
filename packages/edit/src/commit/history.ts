import type { Refusal } from "@rie/model";
import type { EditRecord } from "@rie/store";

/** The newest edit is kept whatever its size. */
const history = { edits: 100, bytes: 64 * 2 ** 20 };

/** The edits that are too old to keep. */
export function beyondHistory(newestFirst: readonly EditRecord[]): EditRecord[] {
  let bytes = 0;
  return newestFirst.filter(({ size }, at) => {
    bytes += size;
    return at > 0 && (at >= history.edits || bytes > history.bytes);
  });
}

export function nothingToUndo(id: number | undefined, all: readonly EditRecord[]): Refusal {
  if (id === undefined) return { refused: "There is no edit to undo." };
  const latest = all.find(({ state }) => state === "written");
  const cause = all.some((edit) => edit.id === id)
    ? `Edit ${id} is undone already.`
    : `There is no edit ${id} in the history, which holds at most the last ${history.edits}.`;
  return { refused: latest ? `${cause} The latest that can be undone is ${latest.id} (${latest.summary}).` : cause };
}
