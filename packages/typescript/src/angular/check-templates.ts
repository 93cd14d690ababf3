// The templates' share of each kind of check. Angular's compiler is loaded only when there is a template to look at.

import { type CheckMode, type Diagnostic, type FileChange, newErrors, originsIn, pathsOf } from "@rie/model";
import type { Affected } from "../check/affected.ts";
import type { CheckContext } from "../check/check-changes.ts";
import type { Checker } from "../check/checker.ts";
import { stateForCheck } from "../check/state-for-check.ts";
import type { CompilerState } from "../compiler/state.ts";
import { textIn } from "../refactor/sources-matching.ts";
import { declaredBy, mayHaveTemplates, resourcesNamedBy } from "./related-files.ts";
import type { Depth, TemplateErrors } from "./template-errors.ts";

export interface TemplateReport {
  readonly errors: readonly Diagnostic[];
  /** The files with templates that were looked at. */
  readonly files: readonly string[];
  /** How many errors were there before, and fail the build. */
  readonly tolerated: number;
  readonly limits: readonly string[];
}

const unexportedClass = /(?<!export\s+(?:default\s+)?(?:abstract\s+)?)\bclass\s+[\w$]+\s*(?:[{<]|extends|implements)/;

const nothing: TemplateReport = { errors: [], files: [], tolerated: 0, limits: [] };

/** The errors that some changes add to templates. */
export async function checkTemplates(
  { service, before, after, changes, checked }: CheckContext,
  { files: reached, keepingShape }: Affected,
  mode: CheckMode,
): Promise<TemplateReport> {
  if (!after.layout.angular) return nothing;
  const { importsOf } = service;
  // An exported class's shape holds its decorator, and all that its template can see.
  const affected = [...reached.keys()].filter(
    (file) => !keepingShape?.has(file) || unexportedClass.test(textIn(after, file)),
  );
  const touched = new Set(pathsOf(changes));
  const all = [...service.disk.files.keys()];
  const naming = all.filter((file) => resourcesNamedBy(importsOf, file).some((one) => touched.has(one)));
  const isWhole = mode === "project" || mode === "hologram";
  const declared = isWhole ? [...affected, ...touched].flatMap((file) => declaredBy(importsOf, file)) : [];
  const files = withTemplates(after, [...affected, ...naming, ...declared]);
  if (files.length === 0) return nothing;
  const wanted = new Set(files);
  const focused = (state: CompilerState): CompilerState => {
    const modules = all.filter((file) => declaredBy(importsOf, file).some((one) => wanted.has(one)));
    const roots = new Set([...files, ...modules, ...touched]);
    return stateForCheck(state, mode === "syntax" ? { roots } : { roots, graph: { importsOf, changed: touched } });
  };
  const load = mode === "project" ? checked : focused;
  return compare(
    service.checker,
    () => load(before),
    load(after),
    files,
    changes,
    mode === "syntax" ? mode : "members",
  );
}

/** The same for a change that leaves all other characters at their offsets. */
export async function templateErrorsInPlace(
  checker: Checker,
  before: CompilerState,
  after: CompilerState,
  affected: readonly string[],
): Promise<readonly Diagnostic[]> {
  const files = withTemplates(after, affected);
  if (files.length === 0) return [];
  return (await compare(checker, () => stateForCheck(before), stateForCheck(after), files, [], "members")).errors;
}

/** The errors in the templates of some sources that the repository's own build gives too. */
export async function checkAllTemplates(
  checker: Checker,
  state: CompilerState,
  sources: readonly string[],
): Promise<TemplateReport> {
  const files = withTemplates(state, sources);
  if (files.length === 0) return nothing;
  const found = await (await import("./template-errors.ts")).templateErrors(checker, state, files, "members");
  return { errors: found.certain, files: found.files, tolerated: 0, limits: limitsOf(found) };
}

async function compare(
  checker: Checker,
  before: () => CompilerState,
  after: CompilerState,
  files: readonly string[],
  changes: readonly FileChange[],
  depth: Depth,
): Promise<TemplateReport> {
  const { templateErrors } = await import("./template-errors.ts");
  const now = await templateErrors(checker, after, files, depth);
  const report = { ...nothing, files: now.files, limits: depth === "syntax" ? [] : limitsOf(now) };
  // Turning to the other state costs a new checker, which a change that takes no name away does without.
  if (now.errors.length === 0 && (now.unclaimed.size === 0 || !mayLoseClaims(changes))) return report;
  const originOf = originsIn(changes);
  const earlier = files.flatMap((file) => originOf(file) ?? []);
  const old = await templateErrors(checker, before(), earlier, now.errors.length > 0 ? depth : "scope");
  const added = newErrors(old.errors, now.errors, changes);
  const claimed = new Set(old.claimed.map((pair) => pair.join(" ")));
  const lost = newErrors([...old.unclaimed.keys()], [...now.unclaimed.keys()], changes).filter((error) =>
    claimed.has(`${originOf(error.file)} ${now.unclaimed.get(error)}`),
  );
  const placeOf = ({ file, start }: Diagnostic): string => `${start}:${file}`;
  const all = [...new Map([...added, ...lost].map((error) => [placeOf(error), error])).values()];
  // A listener that never had an output may wait for a custom DOM event, and Angular's build accepts it.
  const errors = all.filter(({ code }) => code !== "unknown-event");
  const doubts = all
    .filter(({ code }) => code === "unknown-event")
    .map(({ file, line, message }) => `${file}:${line}: ${message} Only a DOM event of that name will call it.`);
  const places = new Set(errors.map(placeOf));
  const tolerated = now.certain.filter((error) => !places.has(placeOf(error))).length;
  return { ...report, errors, tolerated, limits: [...report.limits, ...doubts] };
}

/** An edit of templates alone leaves every selector, input and pipe as it is. */
function mayLoseClaims(changes: readonly FileChange[]): boolean {
  return changes.length === 0 || pathsOf(changes).some((file) => !/\.(?:html|s?css)$/.test(file));
}

function withTemplates(state: CompilerState, files: readonly string[]): string[] {
  if (!state.layout.angular) return [];
  return [...new Set(files)].filter((file) => state.files.has(file) && mayHaveTemplates(textIn(state, file)));
}

function limitsOf({ files, unread }: TemplateErrors): string[] {
  return [
    ...(files.length > 0 ? ["In Angular templates, names are checked, but types are not."] : []),
    ...[...unread].map(([file, reason]) => `A component in ${file} was not checked, because ${reason}.`),
  ];
}
