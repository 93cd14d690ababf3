import {
  type ChangeSet,
  type CheckerRun,
  type CheckMode,
  type Diagnostic,
  type Fallback,
  type FileChange,
  fallbackText,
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
import { reachedFiles, reachingChanges, usersAmong } from "./reached-files.ts";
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
export async function checkChanges(
  index: TreeSitterIndex,
  language: CheckedLanguage,
  changeSet: ChangeSet,
  mode: CheckMode | undefined,
): Promise<Outcome> {
  const changes = changeSet.changes.filter((one) => pathsOf([one]).some((file) => languageAmong([language], file)));
  const own = await checkBuild(index, language, changeSet, changes, mode);
  if (!("answer" in own) || mode === "file") return own;
  // The users of a file that this system's build leaves out see it only in another.
  const { variablesFor } = (await language.checker.driver()).driver;
  const buildsOf = ({ before, after }: FileChange): Readonly<Record<string, string>>[] =>
    [before, after].map((version) => version && variablesFor?.(version)).filter((one) => one !== undefined);
  const foreign = changes.filter((change) => buildsOf(change).length > 0);
  if (foreign.length === 0) return own;
  const builds = (await reachingChanges(index, foreign, changeSet)).flatMap(({ change }) => buildsOf(change));
  const [errors, limits] = [[...own.answer.errors], [...own.answer.limits]];
  for (const [name, variables] of new Map(builds.map((one) => [Object.values(one).join("/"), one]))) {
    const other = await checkBuild(index, language, changeSet, changes, mode, variables);
    if ("fallback" in other)
      limits.push(`The build for ${name} was not checked, as ${fallbackText([other.fallback])}.`);
    for (const error of "answer" in other ? other.answer.errors : [])
      if (!errors.some(({ file, start }) => file === error.file && start === error.start))
        errors.push({ ...error, message: `On ${name}: ${error.message}` });
  }
  return { answer: { ...own.answer, errors, limits } };
}

function checkBuild(
  index: TreeSitterIndex,
  language: CheckedLanguage,
  changeSet: ChangeSet,
  changes: readonly FileChange[],
  mode: CheckMode | undefined,
  variables?: Readonly<Record<string, string>>,
): Promise<Outcome> {
  const paths = [...new Set(pathsOf(changes))];
  const before = viewOf(index, language, unsavedOn(changeSet, "before"), paths);
  const after = viewOf(index, language, unsavedOn(changeSet, "after"), paths);
  const isRewired = pathsOf(changeSet.changes).some((file) => language.tooling?.manifests?.test(file));
  const work = async (answers: Answers): Promise<TypeCheck> => {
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
  };
  return withChecker(index, language, [before, after], work, variables);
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
