import type { EmittedModule } from "../emitted-module.ts";
import type { Code, LoadUse } from "../lowering/code.ts";
import type { Request } from "../lowering/module-links.ts";
import type { Sources } from "../sources.ts";
import type { Need, Site, Step } from "./steps.ts";
import type { Cell, Moment, ObjectValue, Scope, Value } from "./values.ts";

/**
 * Follows what files do while they load, without running them. It knows which function a name holds, takes both ways
 * where it cannot tell a test's outcome, and notes each read of a value that some file's load must first provide.
 */
export interface Machine {
  readonly sources: Sources;
  readonly modules: Map<string, Module>;
  /** The load that is being followed. */
  run: Run;
  /** How many objects it has made. */
  made: number;
  evaluate(code: Code, scope: Scope): Value;
  /** Calls each function that `callee` may be. `args` is a list. */
  invoke(callee: Value, receiver: Value, args: ObjectValue, site?: Site): Value;
  /** Follows a file's load, unless that is done or under way. */
  force(file: string): void;
}

export interface Module {
  readonly source: EmittedModule;
  readonly scope: Scope;
  /** For a file that assigns its exports: the object that it starts with, and `module.exports`. */
  readonly exports: ObjectValue;
  readonly assigned: Cell;
  readonly namespace: ObjectValue;
  /** When each import has returned. */
  readonly loaded: Map<Request, Moment>;
  run?: Run;
}

export interface Run {
  readonly file: string;
  readonly steps: Step[];
  /** The reads that are among the steps already. */
  readonly noted: Set<string>;
  frame: Frame;
  use: LoadUse;
  /** Whether top-level code is awaiting what it calls, so that the file is still loading when that goes on. */
  awaiting: boolean;
  /** The evaluations that are left. Without any, calls are no longer followed. */
  fuel: number;
  /** Whether some call was not followed, for its cost or its depth. */
  partial: boolean;
  /** The places where a function was handed to code that is not followed. */
  readonly handed: Set<string>;
  readonly results: Map<string, Value[]>;
  /** The declaration of the last top-level name that was read. */
  lastRead?: Cell["kind"];
}

export interface Frame {
  readonly caller?: Frame;
  readonly callee?: ObjectValue;
  readonly site?: Site | undefined;
  readonly depth: number;
  /** Set while control passes over what follows. */
  leaving?: "return" | "break" | "continue" | undefined;
  /** Whether this code may not be reached. */
  unsure: boolean;
  /** Whether some way through the function has returned. */
  returned?: boolean;
  /** Whether it has left by `await`, so that not even a `finally` runs yet. */
  suspended?: boolean;
  result: Value;
}

export function newRun(file: string): Run {
  return {
    file,
    steps: [],
    noted: new Set(),
    frame: { depth: 0, unsure: false, result: [] },
    use: "top_level",
    awaiting: false,
    fuel: 500_000,
    partial: false,
    handed: new Set(),
    results: new Map(),
  };
}

export function newObject(machine: Machine, parts: Partial<ObjectValue> = {}): ObjectValue {
  return { id: machine.made++, maker: machine.run.file, members: new Map(), ...parts };
}

export function newList(machine: Machine, items: Value[], exact = true): ObjectValue {
  return newObject(machine, { items, exact });
}

/** Runs code that may not be reached. */
export function maybe<T>({ run: { frame } }: Machine, work: () => T, unsure = true): T {
  const before = frame.unsure;
  frame.unsure ||= unsure;
  const result = work();
  if (unsure) frame.leaving = undefined;
  frame.unsure = before || (frame.unsure && frame.returned === true);
  return result;
}

export function noteRead({ run }: Machine, { file, at }: Site, name: string, all: readonly Need[]): void {
  const conditional = run.frame.unsure;
  const key = `${at} ${conditional} ${name} ${file}`;
  if (all.length === 0 || at < 0 || run.noted.has(key)) return;
  const calls: Site[] = [];
  for (let frame: Frame | undefined = run.frame; frame; frame = frame.caller)
    if (frame.site && frame.site.at >= 0) calls.unshift(frame.site);
  // A file's own statements keep their order, so only a way through another file can be a cycle's doing.
  const isAtHome = file === run.file && calls.every((call) => call.file === file);
  const needs = all.filter(({ moment }) => moment.file !== run.file || (moment.step === undefined && !isAtHome));
  if (needs.length === 0) return;
  run.noted.add(key);
  run.steps.push({ kind: "read", file, at, name, needs, use: run.use, conditional, calls });
}
