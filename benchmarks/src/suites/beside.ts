import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { commitAll, withCopy } from "../corpora/with-copy.ts";
import { seededEdits } from "../edits/body-edit.ts";
import { nativeCheck } from "../edits/errors-of.ts";
import { whileEdited } from "../edits/while-edited.ts";
import { median } from "../measure/median.ts";
import { runProcess } from "../measure/run-process.ts";
import { duration, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost } from "../report/target.ts";
import { rie } from "../tools/rie.ts";
import { withServer } from "../tools/rie-server.ts";
import { sourcesIn } from "../tools/sources.ts";
import { startTimes } from "../warm/start-times.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const beside: Suite = { title: "Commands beside a server", corpora: ["element"], measure: eachCorpus(measure) };

const editCount = 10;

function measure(run: Run, name: CorpusName): Promise<Findings> {
  console.error(`beside: ${name}`);
  return withCopy(layOut(run.corporaDir, name), async (root) => {
    commitAll(root);
    const edits = seededEdits(root, sourcesIn(root, "src"), editCount + 1);
    const { check, refs, node } = await withServer(root, async (ask) => {
      await ask("update_index", {});
      const times = await startTimes(
        root,
        edits.map(({ symbol }) => symbol),
      );
      const checks: number[] = [];
      for (const edit of edits)
        checks.push((await whileEdited(root, edit, () => runProcess(rie(root, "check")))).seconds);
      return { ...times, check: median(checks.slice(1)) };
    });
    const full = (await nativeCheck(root)).seconds;
    const rows = [
      ["`rie check` after a body edit", duration(check), "`tsc --noEmit`", duration(full), ratio(check, full)],
      ["`rie refs`", duration(refs), "`node -e 0`", duration(node), ratio(refs, node)],
    ];
    return {
      blocks: [table([`Median on ${name}`, "Time", "Beside", "Its time", "Ratio"], rows)],
      targets: [
        atMost(`${name}: \`rie check\` / \`tsc --noEmit\``, check / full, 0.2),
        atMost(`${name}: \`rie refs\` / \`node -e 0\``, refs / node, 2.5),
      ],
    };
  });
}
