import fs from "node:fs";
import path from "node:path";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { commitAll, withCopy } from "../corpora/with-copy.ts";
import { type BodyEdit, seededEdits } from "../edits/body-edit.ts";
import { nativeBuild, nativeCheck } from "../edits/errors-of.ts";
import { whileEdited } from "../edits/while-edited.ts";
import { median } from "../measure/median.ts";
import { runProcess } from "../measure/run-process.ts";
import { duration, megabytes, ratio } from "../report/figures.ts";
import { table } from "../report/table.ts";
import { atMost, under } from "../report/target.ts";
import { rie } from "../tools/rie.ts";
import { withServer } from "../tools/rie-server.ts";
import { sourcesIn } from "../tools/sources.ts";
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const edits: Suite = {
  title: "Checked edits",
  corpora: ["typeorm", "typeorm-x10", "blocksuite"],
  measure: eachCorpus(measure),
};

const warmEdits = 10;

function measure(run: Run, name: CorpusName): Promise<Findings> {
  console.error(`edits: ${name}`);
  const timings: Partial<Record<CorpusName, typeof warmEdit>> = {
    blocksuite: checkAfterEdit,
    "typeorm-x10": firstEdit,
  };
  const timing = timings[name] ?? warmEdit;
  return withCopy(layOut(run.corporaDir, name), async (root) => {
    await runProcess(rie(root, "index"));
    return timing(run, name, root);
  });
}

async function warmEdit({ runs }: Run, name: CorpusName, root: string): Promise<Findings> {
  const theirs = await times(runs, () => nativeCheck(root));
  const ours = await withServer(root, async (ask) => {
    const seconds: number[] = [];
    for (const edit of seededEdits(root, sourcesIn(root, "src"), warmEdits + 1))
      seconds.push((await ask("edit", { edits: [writeOf(edit)] })).seconds);
    return median(seconds.slice(1));
  });
  return compared(`${name}: a body edit in a server`, ours, "`tsc --noEmit`", theirs, 0.15);
}

async function firstEdit({ runs }: Run, name: CorpusName, root: string): Promise<Findings> {
  const theirs = await times(runs, () => nativeCheck(root));
  const outcomes = [];
  for (const edit of seededEdits(root, sourcesIn(root, "src"), runs)) {
    // A large file's text is longer than an argument may be.
    const batch = path.join(root, ".rie", "batch.json");
    fs.writeFileSync(batch, JSON.stringify([writeOf(edit)]));
    const job = rie(root, "edit", "--from", batch);
    outcomes.push(await runProcess(job, { memory: true }));
  }
  const ours = median(outcomes.map(({ seconds }) => seconds));
  const peak = Math.max(...outcomes.map(({ peakBytes }) => peakBytes ?? Number.NaN));
  const { blocks, targets } = compared(`${name}: \`rie edit\` as a new process`, ours, "`tsc --noEmit`", theirs, 0.35);
  return {
    blocks: [...blocks, `Its peak memory, with the compiler, is ${megabytes(peak)}.`],
    targets: [...targets, under(`${name}: peak memory of \`rie edit\`, in MB`, Math.round(peak / 1e6), 600)],
  };
}

async function checkAfterEdit({ runs }: Run, name: CorpusName, root: string): Promise<Findings> {
  commitAll(root);
  await runProcess(rie(root, "index"));
  const seconds: number[] = [];
  for (const edit of seededEdits(root, sourcesIn(root, "packages"), runs))
    seconds.push((await whileEdited(root, edit, () => runProcess(rie(root, "check")))).seconds);
  const theirs = (await nativeBuild(root)).seconds;
  return compared(`${name}: \`rie check\` after a body edit`, median(seconds), "Cold `tsc -b`", theirs, 0.15);
}

function writeOf({ file, edited }: BodyEdit): { op: "write_file"; file: string; code: string } {
  return { op: "write_file", file, code: edited };
}

async function times(runs: number, work: () => Promise<{ seconds: number }>): Promise<number> {
  const seconds: number[] = [];
  for (let run = 0; run < runs; run++) seconds.push((await work()).seconds);
  return median(seconds);
}

function compared(title: string, ours: number, peer: string, theirs: number, limit: number): Findings {
  return {
    blocks: [table(["Median", "RIE", peer, "Ratio"], [[title, duration(ours), duration(theirs), ratio(ours, theirs)]])],
    targets: [atMost(`${title} / the full check`, ours / theirs, limit)],
  };
}
