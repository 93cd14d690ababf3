import {
  type ChangeSet,
  type CheckerRun,
  type CheckMode,
  type Diagnostic,
  type Fallback,
  languageAmong,
  newErrors,
  originsIn,
  pathsOf,
  some,
  unsavedOn,
} from "@rie/model";
import type { TreeSitterIndex } from "../backend.ts";
import type { CheckedLanguage } from "./checked-languages.ts";
import { cannotLoad, type Diagnosis, type Finding, type View } from "./checker.ts";
import { type Answers, withChecker } from "./checker-pool.ts";
import { reachedFiles, usersAmong } from "./reached-files.ts";
import { viewOf } from "./views.ts";

/** What one language's checker has said. */
export interface TypeCheck {
  readonly run: CheckerRun;
  readonly files: readonly string[];
  /** Whether those compile if it gives no error. */
  readonly isExact: boolean;
  readonly errors: readonly Diagnostic[];
  readonly tolerated: number;
  readonly limits: readonly string[];
}

export type Outcome = { readonly answer: TypeCheck } | { readonly fallback: Fallback };

/** The errors that some changes add, by a language's own checker. */
export function checkChanges(
  index: TreeSitterIndex,
  language: CheckedLanguage,
  changeSet: ChangeSet,
  mode: CheckMode | undefined,
): Promise<Outcome> {
  const changes = changeSet.changes.filter((one) => pathsOf([one]).some((file) => languageAmong([language], file)));
  const paths = [...new Set(pathsOf(changes))];
  const before = viewOf(index, language, unsavedOn(changeSet, "before"), paths);
  const after = viewOf(index, language, unsavedOn(changeSet, "after"), paths);
  const isRewired = pathsOf(changeSet.changes).some((file) => language.tooling?.manifests?.test(file));
  return withChecker(index, language, [before, after], async (answers) => {
    const choose = async (): Promise<string[]> => {
      if (mode === "file") return after.changed.filter((file) => after.files.has(file));
      return answers.driver.checksAll || isRewired
        ? [...after.files.keys()]
        : reachedFiles(index, after, changes, changeSet);
    };
    const files = (await choose()).sort();
    const first = await diagnose(answers, after, files);
    const untouched = first.skipped.filter((file) => !after.changed.includes(file));
    const aside = await usersAmong(index, after, untouched, changes, changeSet);
    const opened = answers.driver.loadsOpenFiles ? aside : [];
    const withOpened = (view: View): View => ({ ...view, changed: [...view.changed, ...opened] });
    const now = opened.length > 0 ? await answers.diagnose(withOpened(after), files) : first;
    const originOf = originsIn(changes);
    // An old error excuses only one in its own file, but an absent library or a hidden lint any.
    const isLocal = now.findings.every((one) => !one.absent && !one.isLint);
    const faulty = isLocal ? new Set([...now.findings.map(({ file }) => file), ...after.changed]) : files;
    const origins = answers.driver.checksAll
      ? before.files.keys()
      : new Set([
          ...[...faulty].flatMap((file) => originOf(file) ?? []),
          ...changes.flatMap((one) => one.takesFrom ?? []),
        ]);
    const earlier = [...origins].filter((file) => before.files.has(file)).sort();
    const old =
      now.findings.length > 0 && earlier.length > 0
        ? (await answers.diagnose(withOpened(before), earlier)).findings
        : [];
    const absent = new Set(old.map((one) => one.absent));
    const hidLints = old.some((one) => !one.isLint && !one.absent);
    const isExcused = (one: Finding): boolean =>
      one.isExpected === true ||
      (one.absent !== undefined && absent.has(one.absent)) ||
      (one.isLint === true && hidLints);
    const added = newErrors(old, now.findings, changes) as Finding[];
    const errors = added.filter((one) => !isExcused(one));
    const unseen = now.findings.filter((one) => one.absent && !errors.includes(one) && paths.includes(one.file));
    const lacked = [...new Set(unseen.map((one) => one.absent as string))];
    const checked = resultOf(language, answers, files, now, errors);
    const limit = `${language.checker.name} cannot find ${some(lacked)}, so it did not check what is done with that.`;
    const left = aside.filter((file) => now.skipped.includes(file));
    const gap = `${language.checker.name} leaves out ${some(left)}, so the types there were not checked against the change.`;
    return {
      ...checked,
      tolerated: now.findings.length - added.length,
      limits: [...checked.limits, ...(lacked.length > 0 ? [limit] : []), ...(left.length > 0 ? [gap] : [])],
    };
  });
}

/** Every error that a language's checker finds now. */
export function checkAll(index: TreeSitterIndex, language: CheckedLanguage): Promise<Outcome> {
  const view = viewOf(index, language);
  const files = [...view.files.keys()].sort();
  return withChecker(index, language, [view], async (answers) => {
    const diagnosis = await diagnose(answers, view, files);
    return resultOf(language, answers, files, diagnosis, diagnosis.findings);
  });
}

async function diagnose(answers: Answers, view: View, files: readonly string[]): Promise<Diagnosis> {
  const diagnosis = await answers.diagnose(view, files);
  if (files.length > 0 && diagnosis.skipped.length === files.length)
    throw cannotLoad(`no build that it knows has ${some(files)}`);
  return diagnosis;
}

function resultOf(
  { checker: { name } }: CheckedLanguage,
  { version }: Answers,
  asked: readonly string[],
  { findings, skipped, isExact, partial = new Map() }: Diagnosis,
  errors: readonly Finding[],
): TypeCheck {
  const left = new Set(skipped);
  const files = asked.filter((file) => !left.has(file));
  const causes = [...new Set(partial.values())];
  return {
    run: { name, version, files: files.length },
    files,
    isExact: isExact && partial.size === 0 && findings.every(({ absent }) => !absent),
    errors: errors.map(({ absent: _, isExpected: __, isLint: ___, ...error }) => error),
    tolerated: 0,
    limits:
      causes.length > 0
        ? [`${name} lacks ${some(causes)}, so only RIE's own rules checked the names in ${some([...partial.keys()])}.`]
        : [],
  };
}
