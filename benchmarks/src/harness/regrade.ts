import { type Meta, type Results, readTaskFile, slotName } from "./results.ts";
import { gradeRun } from "./run-once.ts";

/** Grades the stored replies again, with corrected answers if `taskFile` names some, and records that it did. */
export function regrade(results: Results, taskFile?: string): Meta["regraded"][number] {
  const meta = results.meta();
  const asked = results.tasks();
  const file = taskFile === undefined ? asked : readTaskFile(taskFile);
  const graded = results.records().map((record) => {
    const [before, task] = [asked, file].map(({ tasks }) => tasks.find(({ id }) => id === record.task));
    if (task === undefined || task.prompt !== before?.prompt)
      throw new Error(`The task file does not ask ${record.task} as it was asked. Only answers may be corrected.`);
    return { record, grade: gradeRun(file, task, record) };
  });
  const changed = graded
    .filter(({ record, grade }) => record.grade.correct !== grade.correct)
    .map(({ record, grade }) => `${slotName(record)} is now ${grade.correct ? "correct" : "wrong"}`);
  const entry = { at: new Date().toISOString(), runs: graded.length, changed };
  // The note comes first, so that no grade ever differs from the first one without a trace.
  results.writeMeta({ ...meta, regraded: [...meta.regraded, entry] });
  results.writeTasks(file);
  for (const { record, grade } of graded) results.writeRecord({ ...record, grade });
  return entry;
}
