import fs from "node:fs";

const ticksASecond = 100;

/** The CPU seconds so far of this process and all below it, ended or not. Nothing without `/proc`. */
export function treeCpuSeconds(): number | undefined {
  if (!fs.existsSync("/proc/self/task")) return undefined;
  const tree = [process.pid];
  let ticks = 0;
  for (const pid of tree) {
    try {
      // Its own user and system time, and those of the children that it has waited for.
      const fields = fs.readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
      ticks += fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
      for (const thread of fs.readdirSync(`/proc/${pid}/task`))
        tree.push(...(fs.readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8").match(/\d+/g) ?? []).map(Number));
    } catch (error) {
      if (!["ENOENT", "ESRCH"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
  }
  return ticks / ticksASecond;
}
