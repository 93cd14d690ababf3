import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Grade, parseTaskFile, type TaskFile } from "@rie/oracle";
import { writeJson } from "../corpora/write-file.ts";
import type { Agent, Arm } from "./config.ts";
import type { Transcript } from "./transcript.ts";

export interface Slot {
  readonly task: string;
  readonly arm: string;
  /** From 1. */
  readonly run: number;
}

export interface RunRecord extends Slot, Omit<Transcript, "fault" | "failedServers"> {
  readonly category: string;
  readonly status: "finished" | "crashed" | "timed_out" | "cut_off" | "failed";
  readonly error?: string;
  readonly started: string;
  readonly cwd: string;
  readonly seconds: number;
  readonly grade: Grade;
}

export interface Meta {
  readonly root: string;
  readonly agent: Agent;
  readonly arms: Readonly<Record<string, Arm>>;
  readonly regraded: readonly { readonly at: string; readonly runs: number; readonly changed: readonly string[] }[];
}

export function slotName({ task, arm, run }: Slot): string {
  return `${task}.${arm}.${run}`;
}

/** A folder of results: `meta.json`, `tasks.json`, and in `runs` each run's record, transcript and stderr. */
export class Results {
  readonly directory: string;

  constructor(directory: string) {
    this.directory = path.resolve(directory);
  }

  get exists(): boolean {
    return fs.existsSync(this.#file("meta.json"));
  }

  /** Starts the folder, or checks that its runs can stand beside those to come. */
  open(meta: Omit<Meta, "regraded">, tasks: TaskFile): void {
    const before = this.exists && this.records().length > 0 ? this.meta() : undefined;
    const differing =
      before &&
      [
        !isDeepStrictEqual(this.tasks(), tasks) && "another task file",
        !isDeepStrictEqual(before.agent, meta.agent) && "another agent command",
        ...Object.entries(meta.arms).map(
          ([name, arm]) => !isDeepStrictEqual(before.arms[name] ?? arm, arm) && `another arm "${name}"`,
        ),
      ].find(Boolean);
    if (differing)
      throw new Error(`The runs in ${this.directory} were made with ${differing}. Give --out a new folder.`);
    fs.mkdirSync(this.#file("runs"), { recursive: true });
    this.writeTasks(tasks);
    this.writeMeta({ ...meta, arms: { ...before?.arms, ...meta.arms }, regraded: before?.regraded ?? [] });
  }

  meta(): Meta {
    if (!this.exists) throw new Error(`${this.directory} holds no results. Name the folder that --out named.`);
    return this.#read("meta.json");
  }

  tasks(): TaskFile {
    return readTaskFile(this.#file("tasks.json"));
  }

  records(): RunRecord[] {
    const names = fs.readdirSync(this.#file("runs")).filter((name) => name.endsWith(".json"));
    return names.sort().map((name) => this.#read(`runs/${name}`));
  }

  has(slot: Slot): boolean {
    return fs.existsSync(this.fileOf(slot, "json"));
  }

  fileOf(slot: Slot, extension: string): string {
    return this.#file(`runs/${slotName(slot)}.${extension}`);
  }

  writeMeta(meta: Meta): void {
    writeWhole(this.#file("meta.json"), meta);
  }

  writeTasks(tasks: TaskFile): void {
    writeWhole(this.#file("tasks.json"), tasks);
  }

  writeRecord(record: RunRecord): void {
    writeWhole(this.fileOf(record, "json"), record);
  }

  #file(name: string): string {
    return path.join(this.directory, name);
  }

  #read<T>(name: string): T {
    try {
      return JSON.parse(fs.readFileSync(this.#file(name), "utf8"));
    } catch (error) {
      throw new Error(`${this.#file(name)} is damaged: ${(error as Error).message}. Restore or delete that file.`);
    }
  }
}

export function readTaskFile(file: string): TaskFile {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no task file ${file}. Write one with rie taskgen.`);
  return parseTaskFile(fs.readFileSync(file, "utf8"), file);
}

/** A harness that is killed leaves the old file or the new one. */
function writeWhole(file: string, value: unknown): void {
  writeJson(`${file}.part`, value);
  fs.renameSync(`${file}.part`, file);
}
