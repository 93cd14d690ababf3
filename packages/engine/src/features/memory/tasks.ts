import { hashOf } from "@rie/files";
import { RieError, some } from "@rie/model";
import type { MarkRecord, StateTables, TaskRecord } from "@rie/store";
import { textOnDisk } from "./disk-file.ts";
import { quote } from "./quote.ts";

export const markStatuses = ["explored", "flagged", "skipped"] as const;

export interface Task {
  readonly id: string;
  readonly name: string;
  readonly status: "open" | "closed";
}

export interface ExploredFile {
  readonly file: string;
  readonly status: (typeof markStatuses)[number];
  /** Since it was marked. A deleted file has changed too. */
  readonly changed: boolean;
  readonly deleted: boolean;
  readonly notes?: string;
}

/** Text, so that one input takes an id or a name. */
export function taskId({ id }: TaskRecord): string {
  return `t${id}`;
}

export function taskOf(record: TaskRecord): Task {
  return { id: taskId(record), name: record.name, status: record.closed === null ? "open" : "closed" };
}

/** By id or by name, where an open task comes before closed ones. Without either, the latest that is open. */
export function findTask({ tasks }: StateTables, wanted: string | undefined): TaskRecord {
  const all = tasks.all();
  const open = all.filter(({ closed }) => closed === null);
  const named = (among: readonly TaskRecord[]): TaskRecord[] => among.filter(({ name }) => name === wanted?.trim());
  const tiers =
    wanted === undefined
      ? [open.slice(0, 1)]
      : [all.filter((task) => taskId(task) === wanted), named(open), named(all)];
  const found = tiers.find((tier) => tier.length > 0) ?? [];
  if (found.length === 1) return found[0] as TaskRecord;
  if (found.length > 1) {
    const hint = `Name one by its id: ${found.map(taskId).join(", ")}.`;
    throw new RieError("bad_input", `${found.length} tasks are named ${quote(wanted ?? "")}.`, hint);
  }
  const choices = open.map((task) => `${taskId(task)} ${quote(task.name, 60)}`);
  throw new RieError(
    "bad_input",
    wanted === undefined ? "No task is open." : `There is no task ${quote(wanted, 80)}.`,
    open.length > 0 ? `The open ones are ${some(choices, 10)}.` : "Start one with create_task.",
  );
}

export function exploredOf(root: string, { file, status, hash, notes }: MarkRecord): ExploredFile {
  const text = textOnDisk(root, file);
  return {
    file,
    status: status as ExploredFile["status"],
    changed: text === undefined || hashOf(text) !== hash,
    deleted: text === undefined,
    ...(notes === null ? {} : { notes }),
  };
}
