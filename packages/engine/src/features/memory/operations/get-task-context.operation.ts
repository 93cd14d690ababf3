import * as z from "zod";
import { defineOperation } from "../../../operation/define.ts";
import { paging } from "../../../operation/inputs.ts";
import { pageAll } from "../../../text/paging.ts";
import { type FrontierFile, frontierOf } from "../frontier.ts";
import { quote } from "../quote.ts";
import { type ExploredFile, exploredOf, findTask, type Task, taskOf } from "../tasks.ts";
import { task } from "./inputs.ts";

export interface TaskContext extends Task {
  readonly explored: ExploredFile[];
  /** The unexplored neighbours of what was explored, best first. */
  readonly frontier: FrontierFile[];
  /** Of both lists together. */
  readonly total: number;
  readonly totals: Record<"explored" | "frontier", number>;
}

const usualFrontier = 20;

export const getTaskContext = defineOperation({
  name: "get_task_context",
  command: "task context [task]",
  description: "What a task has explored, which of it has changed since, and where to look next.",
  effect: "read",
  input: z.strictObject({ task: task.optional().describe("Its id or name. By default, the latest"), ...paging }),
  examples: [{}, { task: "t1" }],
  async run(session, input, { state }): Promise<TaskContext> {
    const { record, marks } = state.read((tables) => {
      const record = findTask(tables, input.task);
      return { record, marks: tables.tasks.marks(record.id) };
    });
    const explored = marks.map((mark) => exploredOf(session.root, mark));
    const frontier = await frontierOf(session, explored);
    const lists = pageAll({ explored, frontier }, input);
    if (input.limit === undefined) lists.frontier = lists.frontier.slice(0, usualFrontier);
    return { ...taskOf(record), ...lists, total: explored.length + frontier.length };
  },
  multiline: ["name", "notes"],
  restsOn: () => ({}),
  render({ id, name, status, explored, frontier, totals }: TaskContext, _input, style) {
    const item = ({ file, status, changed, deleted, notes }: ExploredFile): string => {
      const marks = changed ? [status, `${deleted ? "deleted" : "changed"} since`] : [status];
      return `  ${style.strong(file)}  [${marks.join(", ")}]${notes ? `  ${quote(notes)}` : ""}`;
    };
    const next = frontier.map(({ file, reason }) => `  ${style.strong(file)}  ${style.faint(reason)}`);
    return [
      `Task ${id} (${status}): ${quote(name)}`,
      totals.explored === 0 && `Nothing is explored yet: ${style.operation("mark_explored")} records a file.`,
      { title: `Explored (${totals.explored}):`, items: explored.map(item), total: totals.explored },
      totals.explored > 0 && totals.frontier === 0 && "No neighbour of these files is unexplored.",
      { title: `Frontier (${totals.frontier}):`, items: next, total: totals.frontier },
    ];
  },
});
