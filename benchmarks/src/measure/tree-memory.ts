import fs from "node:fs";

export const canSampleMemory: boolean = fs.existsSync("/proc/self/status");
export const sampleEveryMs = 20;

/** Samples the resident memory of a process and its descendants. The returned function stops, and gives the highest sum. */
export function watchTreeMemory(root: number): () => number | undefined {
  if (!canSampleMemory) return () => undefined;
  // A stranger's status is read only once, which keeps sampling from taking time from the process under test.
  const parents = new Map<number, number>();
  let peak: number | undefined;
  const timer = setInterval(() => {
    const pids = fs.readdirSync("/proc").map(Number).filter(Number.isInteger);
    for (const pid of pids) if (!parents.has(pid)) parents.set(pid, statusField(pid, "PPid"));
    const tree = new Set([root]);
    let bytes = 0;
    for (const member of tree) {
      bytes += statusField(member, "VmRSS") * 1024;
      for (const pid of pids) if (parents.get(pid) === member) tree.add(pid);
    }
    peak = Math.max(peak ?? 0, bytes);
  }, sampleEveryMs).unref();
  return () => {
    clearInterval(timer);
    return peak;
  };
}

/** 0 for a process that has ended. */
function statusField(pid: number, field: "PPid" | "VmRSS"): number {
  try {
    return Number(
      new RegExp(`^${field}:\\s*(\\d+)`, "m").exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0,
    );
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) return 0;
    throw error;
  }
}
