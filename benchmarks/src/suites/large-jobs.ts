import path from "node:path";
import { layOutLargeCycle } from "../corpora/large-cycle.ts";
import { layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { inTurn } from "../measure/in-turn.ts";
import { runProcess } from "../measure/run-process.ts";
import { duration, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost } from "../report/target.ts";
import { rie } from "../tools/rie.ts";
import { runTsc } from "../tools/tsc.ts";
import { withScratch } from "../tools/with-scratch.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const largeCycle: Suite = {
  title: "A large cycle",
  corpora: [],
  measure: (run) => withScratch((folder) => growth(run, folder)),
};

export const entryMove: Suite = {
  title: "Moving a package's entry",
  corpora: [],
  measure: (run) => withCopy(layOut(run.corporaDir, "blocksuite"), moveEntry),
};

/** Each command is a new process, with the index there. */
async function growth({ runs }: Run, folder: string): Promise<Findings> {
  const [small, large] = [path.join(folder, "small"), path.join(folder, "large")];
  layOutLargeCycle(small, 300);
  layOutLargeCycle(large, 3000);
  for (const root of [small, large]) await runProcess(rie(root, "cycles"));
  const rows = [];
  for (const command of ["untangle", "view"])
    rows.push({ command, ...(await inTurn({ small: rie(small, command), large: rie(large, command) }, runs)) });
  return {
    blocks: [
      table(
        ["Command", "300 files", "3,000 files", "Ratio"],
        rows.map(({ command, small, large }) => [
          command,
          duration(small.seconds),
          duration(large.seconds),
          ratio(large.seconds, small.seconds),
        ]),
      ),
    ],
    targets: rows.map(({ command, small, large }) =>
      atMost(`${command}: ten times the size`, large.seconds / small.seconds, 12),
    ),
  };
}

async function moveEntry(root: string): Promise<Findings> {
  await runProcess(rie(root, "cycles"));
  const job = rie(root, "move", "packages/store/src/index.ts", "packages/store/src/main.ts", "--dry-run");
  const ours = (await runProcess({ ...job, prints: /no new errors/ })).seconds;
  const theirs = (await runTsc("-b", root)).seconds;
  return {
    blocks: [
      table(["`rie move`", "Cold `tsc -b`", "Ratio"], [[duration(ours), duration(theirs), ratio(ours, theirs)]]),
    ],
    targets: [atMost("moving the entry of blocksuite's store / `tsc -b`", ours / theirs, 2)],
  };
}
