import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import type { Launch } from "./launch.ts";

export interface Ending {
  /** The exit code or the signal, unless it is 0. */
  readonly failure: number | string | undefined;
  readonly timedOut: boolean;
  readonly seconds: number;
}

export interface Supervision {
  readonly input: string;
  /** Files, so that what was printed outlives any crash, and no grandchild can hold a pipe open. */
  readonly stdout: string;
  readonly stderr: string;
  readonly timeoutSeconds: number;
  /** Ends the process, and makes the call throw. */
  readonly signal: AbortSignal;
}

/** Runs a process to its end or its time limit, and leaves none of its descendants behind. */
export async function supervise({ command, cwd, env }: Launch, how: Supervision): Promise<Ending> {
  how.signal.throwIfAborted();
  const [program = "", ...args] = command;
  const outputs = [how.stdout, how.stderr].map((file) => fs.openSync(file, "w"));
  const start = performance.now();
  const detached = process.platform !== "win32";
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["pipe", ...outputs], detached });
  for (const output of outputs) fs.closeSync(output);
  await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "ENOENT" ? "was not found" : `cannot be started (${error.code})`;
    throw new Error(`The program "${program}" ${cause}. Install it, or give its full path in the config.`);
  });

  const end = () => endTree(child.pid as number);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    end();
  }, how.timeoutSeconds * 1000);
  how.signal.addEventListener("abort", end);
  // A process that ends before it reads its input shows as a crash.
  child.stdin?.on("error", () => {}).end(how.input);
  const [code, signal] = await once(child, "exit");
  const seconds = (performance.now() - start) / 1000;
  clearTimeout(timer);
  how.signal.removeEventListener("abort", end);
  if (detached) end();
  how.signal.throwIfAborted();
  return { failure: code || signal || undefined, timedOut, seconds };
}

function endTree(pid: number): void {
  try {
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The group is empty already. macOS says EPERM when only zombies are left.
    if (!["ESRCH", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
