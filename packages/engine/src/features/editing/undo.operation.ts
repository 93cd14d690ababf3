import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { afterUndo } from "../memory/guard/after-edit.ts";

export interface UndoResult {
  readonly status: "undone" | "refused";
  /** The files that were put back. */
  readonly files: readonly string[];
  readonly id?: number;
  readonly summary?: string;
  readonly reason?: string;
}

export const undo = defineOperation({
  name: "undo",
  command: "undo [id]",
  description: "Takes back the last edit; call it again to go further back. It never overwrites later changes.",
  effect: "write",
  input: z.strictObject({
    id: z.int().min(1).optional().describe("The one edit to take back, instead of the last"),
  }),
  examples: [{}, { id: 3 }],
  async run(session, { id }): Promise<UndoResult> {
    const undone = (await session.journal()).undo(id);
    return "refused" in undone
      ? { status: "refused", files: [], reason: undone.refused }
      : { status: "undone", ...undone };
  },
  after: (memory, _input, result) => afterUndo(memory, result),
  failed: ({ status }) => status === "refused",
  render({ files, id, summary, reason }, _input, style) {
    if (reason !== undefined) return [style.warning(reason)];
    const shown = files.slice(0, shownFiles).map((file) => `  ${file}`);
    return [
      `Undid edit ${id} (${summary}), and put back ${count(files.length, "file")}.`,
      ...shown,
      files.length > shown.length && `  … and ${files.length - shown.length} more`,
    ];
  },
});

/** The call cannot be repeated for a further page, so the text is simply cut. */
const shownFiles = 40;
