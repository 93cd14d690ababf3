import type { Task } from "@rie/oracle";

export interface Selection {
  readonly category?: readonly string[];
  readonly taskIds?: readonly string[];
  readonly limit?: number;
}

export interface Turn {
  readonly task: Task;
  readonly arm: string;
  readonly run: number;
}

export function selectTasks(tasks: readonly Task[], { category, taskIds, limit }: Selection): Task[] {
  const categories = chosen(
    "category",
    category,
    tasks.map((task) => task.category),
  );
  const ids = chosen(
    "task",
    taskIds,
    tasks.map(({ id }) => id),
  );
  const selected = tasks.filter((task) => categories.includes(task.category) && ids.includes(task.id)).slice(0, limit);
  if (selected.length === 0) throw new Error("No task is selected. Check the task file, --category and --task-ids.");
  return selected;
}

/** The names that were asked for, or all. A misspelt one is an error, since it would silently shrink the experiment. */
export function chosen(what: string, asked: readonly string[] | undefined, names: readonly string[]): string[] {
  const known = [...new Set(names)];
  const unknown = asked?.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(asked ?? known)];
  throw new Error(
    `There is no ${what} "${unknown}". There are: ${known.slice(0, 12).join(", ")}${known.length > 12 ? ", …" : "."}`,
  );
}

/** Each round covers every task and arm. The first arm changes by task and by round, so none always meets a warm cache. */
export function schedule(tasks: readonly Task[], arms: readonly string[], runs: number): Turn[] {
  return Array.from({ length: runs }, (_, round) =>
    tasks.flatMap((task, place) => {
      const first = (round + place) % arms.length;
      return [...arms.slice(first), ...arms.slice(0, first)].map((arm) => ({ task, arm, run: round + 1 }));
    }),
  ).flat();
}
