import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { quote } from "../quote.ts";
import { StateChange } from "../state-change.ts";
import { findTask, type Task, taskOf } from "../tasks.ts";
import { task } from "./inputs.ts";

export const closeTask = defineOperation({
  name: "close_task",
  command: "task close <task>",
  description: "Ends a task. It can still be read until it is collected, 30 days later by default.",
  effect: "state",
  input: z.strictObject({ task }),
  examples: [{ task: "t1" }],
  run: async (_session, input) =>
    new StateChange((tables): Task => {
      const record = findTask(tables, input.task);
      const closed = record.closed ?? Date.now();
      tables.tasks.close(record.id, closed);
      return taskOf({ ...record, closed });
    }),
  multiline: ["name"],
  render: ({ id, name }: Task) => [`Closed task ${id}: ${quote(name)}`],
});
