import { type ChildProcess, spawn } from "node:child_process";

/**
 * Kills `child` when this process ends, even by SIGKILL, which no handler sees. A shell waits on a pipe that only this
 * process holds, so the system wakes it. Windows needs none, since Node puts children in a job that ends with it.
 */
export function endWithParent(child: ChildProcess): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  const watcher = spawn("/bin/sh", ["-c", `read -r line; kill -s KILL ${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
    // Ctrl-C goes to a whole process group, and a busy compiler outlasts it.
    detached: true,
    cwd: "/",
    env: {},
  });
  // A system without a shell still gets its answers.
  watcher.once("error", () => undefined).unref();
  // From here on, the child's number may be given to another process.
  child.once("exit", () => watcher.kill("SIGKILL"));
}
