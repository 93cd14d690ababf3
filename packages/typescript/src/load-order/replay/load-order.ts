import { memo } from "../../resolve/memo.ts";
import type { Need, Read, Step } from "./steps.ts";
import type { Moment } from "./values.ts";

/** A group of files that load each other, each with its steps. */
export interface Group {
  readonly steps: ReadonlyMap<string, readonly Step[]>;
  /** What any file imports at runtime. */
  importsOf(file: string): readonly string[];
}

export interface Failure {
  readonly read: Read;
  readonly need: Need;
  /** The file whose load makes the read, after the one that loads it, if any. */
  readonly stack: readonly string[];
}

export interface Outcome {
  readonly failures: readonly Failure[];
  /** Whether a need is met when all is loaded. Only a copy can fail then. */
  isMet(need: Need): boolean;
}

/** Loads a group from one of its files, depth first as Node does, and finds the reads that come too early. */
export function loadFrom({ steps, importsOf }: Group, entry: string): Outcome {
  const failures: Failure[] = [];
  /** How many steps each file has done, once it has started. */
  const progress = new Map<string, number>();
  /** By file and step: how far the required file was as `require` returned. */
  const seen = new Map<string, number[]>();
  /** The files that wait at top level, or for a file that does, in the order in which they go on. */
  const waiting = new Set<string>();
  const outside = new Set<string>();
  const unexpanded: string[] = [];
  const isLoadedOutside = (file: string): boolean => {
    while (!outside.has(file) && unexpanded.length > 0)
      for (const next of importsOf(unexpanded.pop() as string))
        if (!outside.has(next) && outside.add(next)) unexpanded.push(next);
    return outside.has(file);
  };
  const hasPassed = ({ file, step }: Moment): boolean =>
    step === undefined || (steps.has(file) ? (progress.get(file) ?? -1) >= step : isLoadedOutside(file));
  const isMet = ({ moment, copiedAt }: Need): boolean => {
    if (!copiedAt) return hasPassed(moment);
    const then = seen.get(copiedAt.file)?.[copiedAt.step ?? -1];
    return then === undefined || moment.step === undefined || then >= moment.step;
  };
  const check = (read: Read, stack: readonly string[]): void => {
    // After a first failure, the functions of other files may never be reached.
    const need =
      failures.length > 0 && read.file !== stack.at(-1) ? undefined : read.needs.find((need) => !isMet(need));
    if (need) failures.push({ read, need, stack: stack.slice(-2) });
  };
  const noteLoaded = (file: string, step: number, loaded: string): void => {
    if (steps.has(loaded)) memo(seen, file, () => [])[step] = progress.get(loaded) as number;
    else if (!outside.has(loaded) && outside.add(loaded)) unexpanded.push(loaded);
  };
  const loadAll = (first: string, mayWait: boolean): void => {
    const stack = [first];
    for (let file = stack.at(-1); file !== undefined; file = stack.at(-1)) {
      const done = progress.get(file) ?? 0;
      progress.set(file, done);
      const own = steps.get(file) ?? [];
      const step = own[done];
      if (step?.kind === "load" && steps.has(step.file) && !progress.has(step.file)) {
        stack.push(step.file);
        continue;
      }
      const endsImports = waiting.size > 0 && step?.kind === "load" && own[done + 1]?.kind !== "load";
      const isHeld = endsImports && own.some((other) => other.kind === "load" && waiting.has(other.file));
      if (!step || (mayWait && (step.kind === "await" || isHeld))) {
        if (step) waiting.add(file);
        stack.pop();
        continue;
      }
      if (step.kind === "read") check(step, stack);
      if (step.kind === "load") noteLoaded(file, done + 1, step.file);
      progress.set(file, done + 1);
    }
  };
  loadAll(entry, true);
  for (const file of waiting) loadAll(file, false);
  return { failures, isMet };
}
