import path from "node:path";
import { exists } from "@rie/files";
import type { StateTables } from "@rie/store";
import { orFailure } from "../../session/storage/state-file.ts";
import { pruneSummaries } from "../summary/summary-cache.ts";
import type { Memory } from "./memory.ts";

const day = 86_400_000;

/** Housekeeping waits for nobody and repairs nothing: the next start tries again, and a call tells of any trouble. */
const inPassing = { wait: 100, flush: false, repair: false };

/** Removes what is past its retention, and rows of deleted files. Pins, notes and open tasks always stay. */
export function collect({ state, root, config }: Memory): void {
  const { summaryDays, taskDays, eventDays } = config().retention;
  orFailure(() => pruneSummaries({ root, stateDirectory: state.directory }, summaryDays));
  if (!state.exists) return;
  const isGone = (file: string): boolean => file !== "" && !exists(path.join(root, file));
  const sweep = ({ tasks, events, friction, singles }: StateTables): void => {
    const now = Date.now();
    tasks.removeClosedBefore(now - taskDays * day);
    events.removeBefore(now - eventDays * day);
    events.blank("read", events.subjects("read").filter(isGone));
    for (const { file } of friction.all()) if (isGone(file)) friction.remove(file);
    singles.set("collected", now);
  };
  orFailure(() => state.write(sweep, inPassing));
}

/** A command starts for every call, so it collects at most once a day, if there is a state.db to note the day in. */
export function isCollectionDue({ state }: Memory): boolean {
  if (!state.exists) return true;
  const last = orFailure(() => state.read(({ singles }) => singles.get<number>("collected") ?? 0, inPassing));
  return typeof last === "number" && Math.abs(Date.now() - last) > day;
}
