import type { Comparison } from "@rie/oracle";
import { knownGraphs } from "../corpora/known-graphs.ts";
import { type CorpusName, corpusNames, layOut } from "../corpora/lay-out.ts";
import { runProcess } from "../measure/run-process.ts";
import { differenceList } from "../report/differences.ts";
import { type Row, table } from "../report/table.ts";
import { exactly, type Target, under } from "../report/target.ts";
import { rie } from "../tools/rie.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const edges: Suite = {
  title: "Runtime edges",
  corpora: corpusNames.filter((name) => name !== "typeorm-x10"),
  measure,
};

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const rows: Row[] = [];
  const lists: string[] = [];
  const targets: Target[] = [];
  for (const name of corpora) {
    const root = layOut(run.corporaDir, name);
    console.error(`edges: ${name}`);
    // It exits with 1 on a hidden edge.
    const { stdout } = await runProcess({ ...rie(root, "oracle", "--json"), exitCodes: [0, 1], prints: /^\{/ });
    const {
      indexed_files,
      files,
      agreeing,
      hidden,
      over_reported,
      not_compared,
      engine_groups,
    }: Comparison & { indexed_files: number } = JSON.parse(stdout);
    const known = knownGraphs[name];
    const groups = sizes(engine_groups.map(({ length }) => length));
    rows.push([name, indexed_files, files, agreeing, hidden.length, over_reported.length, not_compared, groups]);
    lists.push(
      ...differenceList(
        `Hidden in ${name}`,
        hidden.map((pair) => pair.join(" → ")),
      ),
      ...differenceList(
        `Over-reported in ${name}`,
        over_reported.map((pair) => pair.join(" → ")),
      ),
    );
    targets.push(
      exactly(`${name}: hidden or over-reported pairs`, hidden.length + over_reported.length, 0),
      exactly(
        `${name}: files; pairs; groups`,
        [indexed_files, agreeing, groups].join("; "),
        [known.files, known.pairs, sizes(known.groups)].join("; "),
      ),
    );
    if (name === "element")
      targets.push(
        under(`${name}: characters in the cycle report`, (await runProcess(rie(root, "cycles"))).stdout.length, 3000),
      );
  }
  const head = [
    "Corpus",
    "Files",
    "Emitted",
    "Agreeing pairs",
    "Hidden",
    "Over-reported",
    "Not compared",
    "Cycle groups",
  ];
  return { blocks: [table(head, rows), ...lists], targets };
}

/** As in "134, 69, 6 of 3". */
function sizes(groups: readonly number[]): string {
  const distinct = [...new Set(groups)].sort((a, b) => b - a);
  const counted = distinct.map((size) => ({ size, count: groups.filter((other) => other === size).length }));
  return counted.map(({ size, count }) => (count > 1 ? `${count} of ${size}` : size)).join(", ") || "none";
}
