import { whileRewritten } from "../edits/while-edited.ts";
import { riesErrors, unmatched } from "../projects/compare-errors.ts";
import { describeError } from "../projects/judge-output.ts";
import type { Texts } from "../projects/seeding.ts";
import { differenceList } from "../report/differences.ts";
import { table } from "../report/table.ts";
import { exactly } from "../report/target.ts";
import type { Findings } from "../suites/suite.ts";
import type { CodeBase } from "./code-base.ts";
import { seededTypeErrors } from "./seeding.ts";

const seededAtOnce = 40;

/** Compares `check --all` with the checker. Most code bases are clean, so it does so again with errors seeded. */
export async function compareErrors(codeBases: readonly CodeBase[], seed: string): Promise<Findings> {
  const rounds = [];
  for (const codeBase of codeBases) {
    const { name, sources, commit } = codeBase;
    console.error(`components: ${name}, errors`);
    rounds.push(await compare(name, codeBase, new Map()));
    rounds.push(await compare(`${name}, seeded`, codeBase, seededTypeErrors(sources, seed + commit, seededAtOnce)));
  }
  const all = Number.POSITIVE_INFINITY;
  return {
    blocks: [
      table(
        ["Errors", "The checker", "RIE", "Only the checker", "Only RIE"],
        rounds.map(({ title, theirs, ours, missed, added }) => [title, theirs, ours, missed.length, added.length]),
      ),
      ...rounds.flatMap(({ title, missed, added }) => [
        ...differenceList(`${title}: only the checker reports`, missed, all),
        ...differenceList(`${title}: only RIE reports`, added, all),
      ]),
    ],
    targets: [
      exactly("errors that only the checker reports", rounds.flatMap(({ missed }) => missed).length, 0),
      exactly("errors that only RIE reports", rounds.flatMap(({ added }) => added).length, 0),
    ],
  };
}

interface Round {
  readonly title: string;
  readonly theirs: number;
  readonly ours: number;
  readonly missed: string[];
  readonly added: string[];
}

async function compare(title: string, { root, errorsWith }: CodeBase, changed: Texts): Promise<Round> {
  const theirs = unmatched(await errorsWith(changed), []);
  const ours = await whileRewritten(root, changed, () => riesErrors(root));
  const [missed, added] = [unmatched(theirs, ours).map(describeError), unmatched(ours, theirs).map(describeError)];
  return { title, theirs: theirs.length, ours: ours.length, missed, added };
}
