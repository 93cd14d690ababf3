import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { inTurn } from "../measure/in-turn.ts";
import type { Job } from "../measure/run-process.ts";
import { duration, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { type Target, under } from "../report/target.ts";
import { coldRie, rie } from "../tools/rie.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const topology: Suite = { title: "Topology", corpora: ["element", "typeorm-x10"], measure };

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const name of corpora) {
    const root = layOut(run.corporaDir, name);
    console.error(`topology: ${name}`);
    const on = (graph: string): Job => ({ ...rie(root, "topology", "--graph", graph), prints: /λ2 \d/ });
    const jobs = { cold: coldRie(root, "index"), imports: on("imports"), signatures: on("signatures") };
    const { cold, imports, signatures } = await inTurn(jobs, run.runs);
    const warm = [imports, signatures].flatMap(({ seconds }) => [duration(seconds), ratio(seconds, cold.seconds)]);
    rows.push([name, duration(cold.seconds), ...warm]);
    if (name === "typeorm-x10")
      targets.push(under("typeorm-x10: `rie topology` / cold `rie index`, time", imports.seconds / cold.seconds, 0.1));
  }
  const blocks = [
    `Whole processes in turn, the median of ${run.runs}. \`rie topology\` finds the index up to date.`,
    table(["Corpus", "Cold `rie index`", "Imports", "Ratio", "Signatures", "Ratio"], rows),
  ];
  return { blocks, targets };
}
