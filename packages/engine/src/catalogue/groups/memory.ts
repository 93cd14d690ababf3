import { changedFiles } from "../../features/memory/operations/changed-files.operation.ts";
import { closeTask } from "../../features/memory/operations/close-task.operation.ts";
import { createTask } from "../../features/memory/operations/create-task.operation.ts";
import { forget } from "../../features/memory/operations/forget.operation.ts";
import { getTaskContext } from "../../features/memory/operations/get-task-context.operation.ts";
import { listTasks } from "../../features/memory/operations/list-tasks.operation.ts";
import { markExplored } from "../../features/memory/operations/mark-explored.operation.ts";
import { memorize } from "../../features/memory/operations/memorize.operation.ts";
import { pin } from "../../features/memory/operations/pin.operation.ts";
import { recall } from "../../features/memory/operations/recall.operation.ts";
import { report } from "../../features/memory/operations/report.operation.ts";
import { reset } from "../../features/memory/operations/reset.operation.ts";
import { setPlan } from "../../features/memory/operations/set-plan.operation.ts";
import { status } from "../../features/memory/operations/status.operation.ts";
import { unpin } from "../../features/memory/operations/unpin.operation.ts";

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
