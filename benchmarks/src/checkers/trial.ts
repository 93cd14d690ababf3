import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { isMiss, type Repository } from "@rie/engine";
import { withCopy } from "../corpora/with-copy.ts";
import { whileEdited } from "../edits/while-edited.ts";
import type { Library } from "../languages/library.ts";
import { without } from "../report/differences.ts";
import type { Run } from "../suites/suite.ts";
import { withRepository } from "../tools/with-repository.ts";
import { withScratch } from "../tools/with-scratch.ts";
import { type SeededEdit, seededEdits } from "./seeded-edits.ts";
import { filesIn, type Subject, subjects } from "./subjects.ts";

/** One library, with a copy for the full check to change and another for RIE to read. */
export interface Trial {
  readonly edits: Generator<SeededEdit>;
  /** The errors that a full check finds with an edit, and did not before. */
  newErrors(edit: SeededEdit): Promise<string[]>;
  /** The messages of the errors that RIE finds. */
  verdict(edit: SeededEdit, withChecker: boolean): Promise<string[]>;
}

export function chosenSubjects(run: Run): Subject[] {
  return subjects.filter(({ language }) => run.language?.includes(language.toLowerCase()) ?? true);
}

export async function withTrial<T>(
  run: Run,
  subject: Subject,
  library: Library,
  work: (trial: Trial) => Promise<T>,
): Promise<T> {
  const directory = path.join(run.corporaDir, "../languages");
  fs.mkdirSync(directory, { recursive: true });
  const root = await library.layOut(directory);
  subject.prepare?.(root);
  const texts = new Map(
    filesIn(root, subject.files).map((file) => [file, fs.readFileSync(path.join(root, file), "utf8")]),
  );
  const lend = (theirs: string, scratch: string, repository: Repository): Promise<T> => {
    let before: string[] | undefined;
    return work({
      edits: seededEdits(texts, subject.spelling, run.seed),
      async newErrors(edit) {
        before ??= errorsOf(subject, theirs, scratch);
        return without(await whileEdited(theirs, edit, async () => errorsOf(subject, theirs, scratch)), before);
      },
      verdict: (edit, withChecker) => verdictOn(repository, edit, withChecker ? subject.checker : "none"),
    });
  };
  return withScratch((scratch) =>
    withCopy(root, (theirs) =>
      withCopy(root, (ours) =>
        withRepository(ours, (repository) => lend(theirs, scratch, repository), { trust: true }),
      ),
    ),
  );
}

/** Without their lines, which an edit moves. */
function errorsOf({ command, error }: Subject, root: string, scratch: string): string[] {
  const [program, ...args] = command(root, scratch);
  const {
    stdout,
    stderr,
    status,
    error: failure,
  } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (failure) throw new Error(`${program} must be on the PATH: ${failure.message}`);
  const lines = `${stdout}${stderr}`.split("\n");
  const errors = lines.filter((line) => error.test(line));
  if (status !== 0 && errors.length === 0)
    throw new Error(`${program} failed in ${root}:\n${lines.slice(-20).join("\n")}`);
  return errors.map((line) => line.replace(/(?::\d+)+/g, ""));
}

async function verdictOn(
  repository: Repository,
  { file, edited, label }: SeededEdit,
  checker: string,
): Promise<string[]> {
  Object.assign(process.env, { RIE_CHECKERS: checker, RIE_CHECKER_SECONDS: "600" });
  const edits = [{ op: "write_file", file, code: edited } as const];
  const result = await repository.call("edit", { edits, dry_run: true, heal: false });
  if (isMiss(result) || result.status === "refused") throw new Error(`RIE refused ${label}.`);
  const [fallback] = result.checked.fallbacks ?? [];
  if (fallback?.cause === "missing") throw new Error(`${checker} must be on the PATH.`);
  if (fallback) console.error(`${label}: ${checker} ${fallback.reason}`);
  return result.errors.map(({ message }) => message);
}
