import { isMiss } from "@rie/indexer";
import { count, RieError } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { file } from "../../../operation/inputs.ts";
import { fileOfTarget } from "../anchor.ts";
import { hashOnDisk } from "../disk-file.ts";
import { storable } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { findTask, markStatuses, taskId } from "../tasks.ts";
import { stored, task } from "./inputs.ts";

export interface Marked {
  readonly task: string;
  readonly file: string;
  readonly status: (typeof markStatuses)[number];
  /** Of the task's marks. */
  readonly total: number;
}

const mostCharacters = 5000;

export const markExplored = defineOperation({
  name: "mark_explored",
  command: "task mark <task> <file>",
  description: "Records that a task has looked at a file, and what it found there.",
  effect: "state",
  input: z.strictObject({
    task,
    file,
    status: z.enum(markStatuses).default("explored").describe("flagged matters most, and skipped leads nowhere"),
    notes: stored(`Up to ${mostCharacters} characters. They replace the file's earlier ones`).optional(),
  }),
  examples: [{ task: "t1", file: "src/login.ts", status: "flagged", notes: "Drops the token on retry" }],
  async run(session, { status, ...input }) {
    const given = input.notes?.trim() ? storable(input.notes, mostCharacters, "A note") : undefined;
    const file = await fileOfTarget(session, input.file);
    if (isMiss(file)) return file;
    const hash = hashOnDisk(session.root, file);
    return new StateChange((tables): Marked => {
      const task = findTask(tables, input.task);
      if (task.closed !== null)
        throw new RieError("bad_input", `Task ${taskId(task)} is closed.`, "Start another with create_task.");
      const marks = tables.tasks.marks(task.id);
      const earlier = marks.find((mark) => mark.file === file);
      const notes = given ?? earlier?.notes ?? null;
      tables.tasks.mark({ task: task.id, file, time: Date.now(), status, hash, notes });
      return { task: taskId(task), file, status, total: marks.length + (earlier ? 0 : 1) };
    });
  },
  render: ({ task, file, status, total }: Marked) => [
    `Marked ${file} as ${status}. Task ${task} has ${count(total, "marked file")}.`,
  ],
});
