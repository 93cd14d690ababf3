import type { Subject } from "../checkers/subjects.ts";
import { chosenSubjects, type Trial, withTrial } from "../checkers/trial.ts";
import { differenceList } from "../report/differences.ts";
import { table } from "../report/table.ts";
import { atLeast, exactly, type Target } from "../report/target.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const checkers: Suite = { title: "Verdicts in other languages", corpora: [], measure };

/** Of the breaking edits in each library, and of the sound ones. */
const wanted = 10;

interface Judged {
  readonly label: string;
  readonly breaks: boolean;
  /** Whether RIE blocks it with the checker, and without. */
  readonly checked: boolean;
  readonly alone: boolean;
}

async function measure(run: Run): Promise<Findings> {
  const rows: (string | number)[][] = [];
  const [targets, blocks]: [Target[], string[]] = [[], []];
  for (const subject of chosenSubjects(run)) {
    const { language, checker, libraries } = subject;
    const all: Judged[] = [];
    for (const library of libraries)
      all.push(...(await withTrial(run, subject, library, (trial) => judge(trial, subject))));
    const [breaking, sound] = [all.filter(({ breaks }) => breaks), all.filter(({ breaks }) => !breaks)];
    const differing = all.filter(({ breaks, checked }) => breaks !== checked);
    const [caught, blocked] = [breaking, sound].map((some) => some.filter(({ alone }) => alone).length) as [
      number,
      number,
    ];
    const names = libraries.map(({ name }) => name).join(", ");
    rows.push([
      language,
      names,
      `${all.length - differing.length} of ${all.length}`,
      `${caught} of ${breaking.length}`,
      `${blocked} of ${sound.length}`,
    ]);
    const told = (some: readonly Judged[]): string[] =>
      some.map(({ label, breaks }) => `${breaks ? "passes" : "blocks"} ${label}`);
    blocks.push(
      ...differenceList(`${language}, with ${checker}`, told(differing)),
      ...differenceList(`${language}, without it`, told(all.filter(({ breaks, alone }) => breaks !== alone))),
    );
    // rust-analyzer is not the compiler, and has only a part of its errors.
    if (language !== "Rust")
      targets.push(exactly(`${language}: verdicts with ${checker} that differ`, differing.length, 0));
    targets.push(
      exactly(`${language}: sound edits that are blocked without it`, blocked, 0),
      atLeast(`${language}: share of breaking edits that are blocked without it`, caught / breaking.length, 0.7),
    );
  }
  const head = [
    "Language",
    "Libraries",
    "Equal, with the checker",
    "Breaking and blocked, without",
    "Sound and blocked, without",
  ];
  return { blocks: [table(head, rows), ...blocks], targets };
}

async function judge({ edits, newErrors, verdict }: Trial, { language }: Subject): Promise<Judged[]> {
  const all: Judged[] = [];
  for (const edit of edits) {
    const [error] = await newErrors(edit);
    const breaks = error !== undefined;
    if (all.filter((one) => one.breaks === breaks).length === wanted) continue;
    const [checked, alone] = [await verdict(edit, true), await verdict(edit, false)];
    all.push({ label: edit.label, breaks, checked: checked.length > 0, alone: alone.length > 0 });
    const said = [error, checked[0], alone[0]].map((one) => one?.slice(0, 100) ?? "sound");
    console.error(`checkers: ${language}, ${edit.label}: ${said.join(" | ")}`);
    if (all.length === 2 * wanted) break;
  }
  return all;
}
