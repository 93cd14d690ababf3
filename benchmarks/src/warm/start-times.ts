import { median } from "../measure/median.ts";
import { runProcess } from "../measure/run-process.ts";
import { seededOrder } from "../measure/seeded.ts";
import { rie } from "../tools/rie.ts";

export const startRounds = 15;

/** The median seconds of `rie refs` on an indexed repository, and of a Node that does nothing, run in turn. */
export async function startTimes(root: string, symbols: readonly string[]): Promise<Record<"refs" | "node", number>> {
  const refs: number[] = [];
  const node: number[] = [];
  for (const symbol of seededOrder(symbols, "start").slice(0, startRounds)) {
    refs.push((await runProcess(rie(root, "refs", symbol))).seconds);
    node.push((await runProcess({ args: ["-e", "0"], cwd: root })).seconds);
  }
  return { refs: median(refs), node: median(node) };
}
