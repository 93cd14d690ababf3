import { layOut } from "../corpora/lay-out.ts";
import { withCopy } from "../corpora/with-copy.ts";
import { runProcess } from "../measure/run-process.ts";
import { duration, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost } from "../report/target.ts";
import { rie } from "../tools/rie.ts";
import { runTsc } from "../tools/tsc.ts";
import type { Findings, Suite } from "./suite.ts";

export const entryMove: Suite = {
  title: "Moving a package's entry",
  corpora: [],
  measure: (run) => withCopy(layOut(run.corporaDir, "blocksuite"), moveEntry),
};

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
