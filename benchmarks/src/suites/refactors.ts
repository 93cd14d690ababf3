import path from "node:path";
import type { CorpusName } from "../corpora/lay-out.ts";
import { shellWithTools } from "../projects/shell.ts";
import { failuresByCause } from "../projects/trial.ts";
import { seedings } from "../refactors/ops/seedings.ts";
import { subjectsOf } from "../refactors/subjects.ts";
import { judgeOf, tryUses, type UseCounts } from "../refactors/try-uses.ts";
import { table } from "../report/table.ts";
import { atLeast, exactly } from "../report/target.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const refactors: Suite = { title: "Refactorings", corpora: ["rxjs"], measure };

type Row = UseCounts & { readonly project: string; readonly op: string };

async function measure(run: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const shell = shellWithTools(path.join(run.dir, "tools"));
  const ops = Object.entries(seedings).filter(([op]) => run.op?.includes(op) ?? true);
  const rows: Row[] = [];
  for (const subject of subjectsOf(run, corpora, shell))
    await subject((copy) =>
      withRepository(copy.root, async (repository) => {
        const project = copy.application.name;
        const judge = judgeOf(copy);
        const complaint = judge();
        if (complaint) throw new Error(`${project} fails with no edit: ${complaint}`);
        for (const [op, seeding] of ops) {
          console.error(`refactors: ${project}, ${op}`);
          rows.push({ project, op, ...(await tryUses({ ...run, copy, shell, repository, judge }, op, seeding)) });
        }
      }),
    );
  const sum = (some: readonly Row[], count: (row: Row) => number): number =>
    some.reduce((total, row) => total + count(row), 0);
  const share = (op: string): number => {
    const own = rows.filter((row) => row.op === op);
    return sum(own, ({ written }) => written) / sum(own, ({ tried }) => tried);
  };
  const failures = rows.flatMap((row) => row.failures);
  return {
    blocks: [
      `Seed ${run.seed}, in rounds of ${run.round}.`,
      table(
        ["Project", "Op", "Tried", "Written", "Failed by the judge", "Not undone"],
        rows.map(({ project, op, tried, written, broken, notUndone }) => [
          project,
          op,
          tried,
          written,
          broken,
          notUndone,
        ]),
      ),
      ...(failures.length > 0 ? ["By cause:", failuresByCause(failures)] : []),
    ],
    targets: [
      ...ops.map(([op]) => atLeast(`${op}: share written`, share(op), 0.9)),
      exactly(
        "written edits that the judge fails",
        sum(rows, ({ broken }) => broken),
        0,
      ),
      exactly(
        "written edits that undo does not take back",
        sum(rows, ({ notUndone }) => notUndone),
        0,
      ),
    ],
  };
}
