import { changedFiles } from "./changed-files.ts";
import { closeTask } from "./close-task.ts";
import { createTask } from "./create-task.ts";
import { forget } from "./forget.ts";
import { getTaskContext } from "./get-task-context.ts";
import { listTasks } from "./list-tasks.ts";
import { markExplored } from "./mark-explored.ts";
import { memorize } from "./memorize.ts";
import { pin } from "./pin.ts";
import { recall } from "./recall.ts";
import { report } from "./report.ts";
import { reset } from "./reset.ts";
import { setPlan } from "./set-plan.ts";
import { status } from "./status.ts";
import { unpin } from "./unpin.ts";

/** What outlives an agent's context. */
export const memory = [
  status,
  pin,
  unpin,
  setPlan,
  memorize,
  recall,
  forget,
  createTask,
  markExplored,
  getTaskContext,
  closeTask,
  listTasks,
  changedFiles,
  report,
  reset,
] as const;
