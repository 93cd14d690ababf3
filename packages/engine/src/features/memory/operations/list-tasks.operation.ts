import { count } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { paging } from "../../../operation/inputs.ts";
import { page } from "../../../text/paging.ts";
import { quote } from "../quote.ts";
import { type Task, taskOf } from "../tasks.ts";

export interface TaskList {
  /** The open ones first, and of each kind the latest. */
  readonly tasks: (Task & { readonly marked_files: number })[];
  readonly total: number;
}

export const listTasks = defineOperation({
  name: "list_tasks",
  command: "task list",
  description: "The tasks, open ones first.",
  effect: "read",
  input: z.strictObject(paging),
  examples: [{}],
  run: async (_session, input, { state }) =>
    state.read(({ tasks }): TaskList => {
      const all = tasks.all().sort((a, b) => Number(a.closed !== null) - Number(b.closed !== null));
      const listed = page(all, input).map((task) => ({ ...taskOf(task), marked_files: tasks.marks(task.id).length }));
      return { tasks: listed, total: all.length };
    }),
  multiline: ["name"],
  render({ tasks, total }: TaskList) {
    const items = tasks.map(
      ({ id, name, status, marked_files }) =>
        `${id} (${status}, ${count(marked_files, "marked file")}): ${quote(name)}`,
    );
    return [total === 0 ? "There are no tasks." : { items, total }];
  },
});
