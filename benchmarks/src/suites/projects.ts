import path from "node:path";
import { applicationNames, readApplication } from "../projects/application.ts";
import { breakFunctions, type TestCounts } from "../projects/break-functions.ts";
import { compareErrors, type ErrorCounts } from "../projects/compare-errors.ts";
import { compareRoutes, type RouteCounts } from "../projects/compare-routes.ts";
import { deleteUnused, type UnusedCounts } from "../projects/delete-unused.ts";
import { layOutApplication } from "../projects/lay-out.ts";
import { type Shell, shellWithTools } from "../projects/shell.ts";
import { failuresByCause, parts } from "../projects/trial.ts";
import { type EditCounts, type Outcome, tryEdits } from "../projects/try-edits.ts";
import { type WorkingCopy, withWorkingCopy } from "../projects/working-copy.ts";
import { type Row, table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const projects: Suite = { title: "Installed applications", corpora: [], measure };

/** Of one application. A part that was not asked for is missing. */
interface Counts {
  readonly name: string;
  readonly errors: ErrorCounts | undefined;
  readonly edits: EditCounts | undefined;
  readonly tests: TestCounts | undefined;
  readonly routes: RouteCounts | undefined;
  readonly unused: UnusedCounts | undefined;
}

interface Column {
  readonly title: string;
  readonly count: (counts: Counts) => number | undefined;
  /** What it is a share of. */
  readonly of?: (counts: Counts) => number | undefined;
  /** For a count that should be 0. */
  readonly target?: string;
}

const columns: readonly Column[] = [
  { title: "False errors", count: ({ errors }) => errors?.clean, target: "errors in applications that have none" },
  {
    title: "Seeded errors missed",
    count: ({ errors }) => errors?.missed,
    of: ({ errors }) => errors?.seeded,
    target: "seeded errors that only the judge reports",
  },
  { title: "Added", count: ({ errors }) => errors?.added, target: "seeded errors that only RIE reports" },
  { title: "Written, passing", count: editsThatEnd("passing") },
  { title: "Written, broken", count: editsThatEnd("broken"), target: "written edits that the judge fails" },
  { title: "Blocked rightly", count: editsThatEnd("blocked") },
  { title: "Needlessly", count: editsThatEnd("needless") },
  { title: "Refused", count: editsThatEnd("refused") },
  {
    title: "Failing tests missed",
    count: ({ tests }) => tests?.failures.length,
    of: ({ tests }) => tests?.failing,
    target: "failing test files that were not selected",
  },
  { title: "Tests selected", count: ({ tests }) => tests?.selected, of: ({ tests }) => tests?.all },
  {
    title: "Routes missed",
    count: ({ routes }) => routes?.missed,
    of: ({ routes }) => routes?.all,
    target: "routes that only the framework lists",
  },
  { title: "Under <unknown>", count: ({ routes }) => routes?.marked },
  { title: "Routes added", count: ({ routes }) => routes?.added, target: "routes that only RIE lists" },
  { title: "Unused, deleted", count: ({ unused }) => unused?.listed },
  {
    title: "Deletion broken",
    count: ({ unused }) => unused?.failures.length,
    target: "applications that fail without what `find_unused` lists",
  },
];

async function measure(run: Run): Promise<Findings> {
  const shell = shellWithTools(path.join(run.dir, "tools"));
  const all: Counts[] = [];
  for (const application of (run.application ?? applicationNames()).map(readApplication)) {
    const original = layOutApplication(path.join(run.dir, "projects"), application, shell);
    all.push(await withWorkingCopy(original, application, shell, (copy) => countsOf(copy, shell, run)));
  }
  const measured = columns.filter(({ count }) => all.some((counts) => count(counts) !== undefined));
  const row = (name: string, some: readonly Counts[]): Row => [
    name,
    ...measured.map(({ count, of }) => (of ? `${sum(some, count)} of ${sum(some, of)}` : sum(some, count))),
  ];
  const failures = all.flatMap(({ errors, edits, routes, tests, unused }) =>
    [errors, edits, routes, tests, unused].flatMap((part) => part?.failures ?? []),
  );
  return {
    blocks: [
      `Seed ${run.seed}, with ${Number.isFinite(run.trials) ? run.trials : "all"} trials of each kind.`,
      table(
        ["Application", ...measured.map(({ title }) => title)],
        [...all.map((counts) => row(counts.name, [counts])), row("All", all)],
      ),
      ...(failures.length > 0 ? ["Failures by cause:", failuresByCause(failures)] : []),
    ],
    targets: measured.flatMap(({ target, count }) => (target ? exactly(target, sum(all, count), 0) : [])),
  };
}

async function countsOf(copy: WorkingCopy, shell: Shell, { part = parts, seed, trials }: Run): Promise<Counts> {
  const { name } = copy.application;
  console.error(`projects: ${name}`);
  const failed = copy.judge();
  if (failed) throw new Error(`The ${failed.step} of ${name} fails with no edit:\n${failed.output.slice(-3000)}`);
  return {
    name,
    errors: part.includes("errors") ? await compareErrors(copy, { seed, trials }) : undefined,
    edits: part.includes("edits") ? await tryEdits(copy, { seed, trials }) : undefined,
    routes: part.includes("routes") ? await compareRoutes(copy, shell) : undefined,
    tests: part.includes("tests") ? await breakFunctions(copy, { seed, trials: trials * 2 }) : undefined,
    unused: part.includes("unused") ? await deleteUnused(copy, shell) : undefined,
  };
}

function editsThatEnd(outcome: Outcome): Column["count"] {
  return ({ edits }) => edits?.outcomes.filter((other) => other === outcome).length;
}

function sum(all: readonly Counts[], count: Column["count"]): number {
  return all.reduce((total, counts) => total + (count(counts) ?? 0), 0);
}
