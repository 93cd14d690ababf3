import { isMiss, type Repository } from "@rie/engine";
import { unmatched } from "../projects/compare-errors.ts";
import { describeError } from "../projects/judge-output.ts";
import { differenceList } from "../report/differences.ts";
import { type Row, table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import type { Findings } from "../suites/suite.ts";
import { withRepository } from "../tools/with-repository.ts";
import type { CodeBase } from "./code-base.ts";
import { type SeededEdit, seededEdits } from "./seeding.ts";

interface Verdict {
  readonly status: "valid" | "blocked" | "refused" | "written";
  /** The first new error, or why the edit was refused. */
  readonly detail: string | undefined;
}

interface Trial {
  readonly codeBase: string;
  readonly meantToBreak: boolean;
  readonly theirs: Verdict;
  readonly ours: Verdict;
  readonly told: string;
}

const columns: Record<string, (trial: Trial) => boolean> = {
  Made: () => true,
  "Meant to break": ({ meantToBreak }) => meantToBreak,
  Breaking: ({ theirs }) => theirs.status === "blocked",
  "Same verdict": ({ theirs, ours }) => theirs.status === ours.status,
  "Let through": ({ theirs, ours }) => theirs.status === "blocked" && ours.status === "valid",
  "Blocked needlessly": ({ theirs, ours }) => theirs.status === "valid" && ours.status === "blocked",
  Refused: ({ ours }) => ours.status === "refused",
};

/** Compares RIE's verdicts on seeded edits with those of the checker on the changed files. */
export async function tryEdits(codeBases: readonly CodeBase[], seed: string, count: number): Promise<Findings> {
  const trials: Trial[] = [];
  for (const codeBase of codeBases) trials.push(...(await trialsIn(codeBase, seed, count)));
  const row = (name: string, some: readonly Trial[]): Row => [
    name,
    ...Object.values(columns).map((counts) => some.filter(counts).length),
  ];
  const rows = codeBases.map(({ name }) =>
    row(
      name,
      trials.filter(({ codeBase }) => codeBase === name),
    ),
  );
  const differences = trials.filter(({ theirs, ours }) => theirs.status !== ours.status).map(({ told }) => told);
  return {
    blocks: [
      table(["Edits", ...Object.keys(columns)], [...rows, row("All", trials)]),
      ...differenceList("Verdicts that differ", differences, Number.POSITIVE_INFINITY),
    ],
    targets: [exactly("seeded edits whose verdict is not the checker's", differences.length, 0)],
  };
}

/** A dry run without healing, since the checker sees the edit as it was given. */
export async function riesVerdict(repository: Repository, { edit }: SeededEdit): Promise<Verdict> {
  const result = await repository.call("edit", { edits: [edit], dry_run: true, heal: false });
  if (isMiss(result)) return { status: "refused", detail: "not found" };
  return { status: result.status, detail: result.reason ?? result.errors.map(describeError)[0] };
}

async function trialsIn(
  { name, root, commit, sources, errorsWith }: CodeBase,
  seed: string,
  count: number,
): Promise<Trial[]> {
  const before = await errorsWith(new Map());
  // The checker is first, so that no file changes while RIE has the repository open.
  const judged: { seeded: SeededEdit; meantToBreak: boolean; theirs: Verdict }[] = [];
  for (const { meantToBreak, ...seeded } of seededEdits(sources, seed + commit, count)) {
    const [detail] = unmatched(await errorsWith(new Map([[seeded.file, seeded.edited]])), before).map(describeError);
    judged.push({ seeded, meantToBreak, theirs: { status: detail ? "blocked" : "valid", detail } });
  }
  return withRepository(root, async (repository) => {
    const trials: Trial[] = [];
    for (const { seeded, meantToBreak, theirs } of judged) {
      const ours = await riesVerdict(repository, seeded);
      const told = `${name}, ${seeded.kind} at ${seeded.file}:${seeded.line}. Checker: ${say(theirs)}. RIE: ${say(ours)}`;
      console.error(`components: ${told}`);
      trials.push({ codeBase: name, meantToBreak, theirs, ours, told });
    }
    return trials;
  });
}

function say({ status, detail }: Verdict): string {
  return detail ? `${status} (${detail})` : status;
}
