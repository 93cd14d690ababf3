import { defineEdit, name } from "./define-edit.ts";

export const moveFile = defineEdit({
  op: "move_file",
  input: { file: name, to: name },
  command: {
    name: "move",
    description: "Moves a file or a folder and mends every import of it, if that adds no error.",
  },
  example: "rie move src/db.ts src/storage/db.ts",
  isRefactoring: true,
  relocation: ({ file, to }) => ({ file, to }),
  async plan(edit, batch) {
    // Each round costs two looks at the whole repository, so the moves that follow each other share one.
    const end = batch.following.findIndex(({ op }) => op !== edit.op);
    const next = batch.following.slice(0, end < 0 ? undefined : end) as (typeof edit)[];
    return (await import("../plan/moves.ts")).planMoves(batch, [edit, ...next]);
  },
});
