import { runProcess } from "../measure/run-process.ts";
import { rie } from "../tools/rie.ts";
import { codeOf, describeError, errorsIn, type TypeCheckError } from "./judge-output.ts";
import { seededDanglingUses, seededProbes } from "./seeding.ts";
import { type Failure, languageOf, type Sample } from "./trial.ts";
import type { WorkingCopy } from "./working-copy.ts";

export interface ErrorCounts {
  /** RIE's errors in the application as it is, where the judge has none. */
  readonly clean: number;
  /** The judge's errors after seeding, those of them that RIE lacks, and those that only RIE has. */
  readonly seeded: number;
  readonly missed: number;
  readonly added: number;
  readonly failures: Failure[];
}

/** Compares `check --all` with the application's own type check. */
export async function compareErrors(copy: WorkingCopy, sample: Sample): Promise<ErrorCounts> {
  const { name, types } = copy.application;
  const clean = await riesErrors(copy.root);
  const rounds = [
    [...seededProbes(copy.sources, sample), ...seededProbes(copy.tests, sample)],
    seededDanglingUses(copy.sources, { ...sample, trials: sample.trials * 3 }),
  ];
  const seeded: TypeCheckError[] = [];
  const missed: TypeCheckError[] = [];
  const added: TypeCheckError[] = [];
  for (const insertions of types ? rounds : []) {
    copy.insert(insertions);
    const ours = await riesErrors(copy.root);
    const { passed, output } = copy.run("types");
    const theirs = unmatched(errorsIn(output), []);
    if (!passed && theirs.length === 0) throw new Error(`The type check of ${name} names no error:\n${output}`);
    seeded.push(...theirs);
    missed.push(...unmatched(theirs, ours));
    added.push(...unmatched(ours, [...theirs, ...clean]));
    copy.reset();
  }
  if (types && seeded.length === 0) throw new Error(`The type check of ${name} finds no seeded error.`);
  const failure = (cause: string, error: TypeCheckError): Failure => ({
    cause: `${cause} in ${languageOf(error.file)}`,
    application: name,
    example: describeError(error),
  });
  return {
    clean: clean.length,
    seeded: seeded.length,
    missed: missed.length,
    added: added.length,
    failures: [
      ...[...clean, ...added].map((error) => failure(`Only RIE reports ${codeOf(error.code)}`, error)),
      ...missed.map((error) => failure("RIE misses an error", error)),
    ],
  };
}

/** The errors that `others` lacks, each once. Only TypeScript's codes can be compared: for the rest, the line decides. */
export function unmatched(errors: readonly TypeCheckError[], others: readonly TypeCheckError[]): TypeCheckError[] {
  const isSame = (a: TypeCheckError, b: TypeCheckError): boolean =>
    a.file === b.file &&
    a.line === b.line &&
    (a.code === b.code || typeof a.code === "string" || typeof b.code === "string");
  return errors.filter((error, index) => ![...errors.slice(0, index), ...others].some((other) => isSame(error, other)));
}

export async function riesErrors(root: string): Promise<TypeCheckError[]> {
  const { stdout } = await runProcess({ ...rie(root, "check", "--all", "--json", "--limit", "0"), exitCodes: [0, 1] });
  return unmatched(JSON.parse(stdout).errors, []);
}
