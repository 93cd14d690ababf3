import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { watchTreeMemory } from "./tree-memory.ts";

/** One run of Node, or of another `program`. */
export interface Job {
  readonly program?: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The tool's index, deleted before the clock starts. */
  readonly removeFirst?: string;
  /** Those that mean an answer. Only 0 by default. */
  readonly exitCodes?: readonly number[];
  /** What its stdout must hold, so that a run that did nothing is not taken for a fast one. */
  readonly prints?: RegExp;
}

export interface Outcome {
  readonly seconds: number;
  /** Absent when it was not asked for, or the system has no `/proc`. */
  readonly peakBytes: number | undefined;
  readonly stdout: string;
}

/** Times a process from its start until it has ended and closed its output. Throws when it fails. */
export async function runProcess(job: Job, { memory = false } = {}): Promise<Outcome> {
  if (job.removeFirst) fs.rmSync(job.removeFirst, { recursive: true, force: true });
  const env = { ...timedEnvironment(), ...job.env };
  const start = performance.now();
  const child = spawn(job.program ?? process.execPath, job.args, {
    cwd: job.cwd,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stopWatching = memory && child.pid !== undefined ? watchTreeMemory(child.pid) : undefined;
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const)
    child[stream].setEncoding("utf8").on("data", (text: string) => {
      output[stream] += text;
    });
  const [code, signal] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  const peakBytes = stopWatching?.();
  if (!(job.exitCodes ?? [0]).includes(code) || job.prints?.test(output.stdout) === false) {
    const said = `${output.stdout}${output.stderr}`.slice(-2000);
    throw new Error(
      `${job.program ?? "node"} ${job.args.join(" ")} gave no answer in ${job.cwd} (exit ${code ?? signal}):\n${said}`,
    );
  }
  return { seconds, peakBytes, stdout: output.stdout };
}

/** Extra certificates slow every start of Node, which would flatter a ratio to that start. */
export function timedEnvironment(): Record<string, string> {
  const { NODE_EXTRA_CA_CERTS: _, ...rest } = process.env;
  return { ...rest, NO_COLOR: "1" };
}
