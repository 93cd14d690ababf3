import path from "node:path";
import {
  type ChangeSet,
  type CheckMode,
  type CheckReport,
  type Diagnostic,
  declarationFileOf,
  isInside,
  type LinkChange,
  memoize,
  newErrors,
  originsIn,
} from "@rie/model";
import type { IndexStore } from "@rie/store";
import { checkTemplates } from "../angular/check-templates.ts";
import type { CompilerState } from "../compiler/state.ts";
import type { LanguageService } from "../language-service.ts";
import { checkedFiles } from "../projects/configs/programs.ts";
import { quickFixes } from "../refactor/fixes/quick-fixes.ts";
import { type Affected, affectedBy } from "./affected.ts";
import { configErrors } from "./config-errors.ts";
import { coveredFiles, limitsOf, typeChecked, unreadAmong } from "./coverage.ts";
import { newJsonErrors } from "./json-errors.ts";
import { isBuilt, stateForCheck, stateForImports } from "./state-for-check.ts";
import { type Baseline, storedBaseline } from "./stored-baseline.ts";
import { typeRegressions } from "./type-regressions.ts";
import { scriptSites } from "./use-sites/script-sites.ts";

/** Above this many files in an edited project, loading only a part of it is quicker. */
const largestWholeProject = 1500;

/** For the imports of more projects than this, the programs for indexing, which projects share, load sooner. */
const mostProjects = 8;

/** To name a type, the compiler searches all loaded files for one that exports it, so these need whole projects. */
const unnameableCodes: readonly unknown[] = [2742, 2883];

/** The errors that some changes add. In `project` and `hologram` mode, they are those of a full type check. */
export async function checkChanges(
  service: LanguageService,
  store: IndexStore,
  { changes, links, onDisk, unsaved }: ChangeSet,
  chosen: CheckMode | undefined,
): Promise<CheckReport> {
  const planned = await service.stateWith(unsaved);
  const stale = onDisk === "before" ? staleEntries(service.disk, planned).filter((file) => !unsaved.has(file)) : [];
  const cleaned = new Map([...unsaved, ...stale.map((file) => [file, undefined] as const)]);
  const other = withLinks(stale.length > 0 ? await service.stateWith(cleaned) : planned, links);
  const [before, after] = onDisk === "before" ? [service.disk, other] : [other, service.disk];
  const baseline = onDisk === "after" ? storedBaseline(store, before, chosen) : undefined;
  return check({ service, before, after, changes, links }, chosen, baseline);
}

/** Two states of the repository, one of which is on disk, and how they differ. */
export interface CheckContext extends Pick<ChangeSet, "changes" | "links"> {
  readonly service: LanguageService;
  readonly before: CompilerState;
  readonly after: CompilerState;
  /** A state as the check loads it, with at least the changed sources. */
  readonly checked: (state: CompilerState) => CompilerState;
}

async function check(
  transition: Omit<CheckContext, "checked">,
  chosen: CheckMode | undefined,
  baseline: Baseline = (files, find) => find(files),
): Promise<CheckReport> {
  const { service, before, after, changes } = transition;
  const { checker, disk } = service;
  const written = changes.flatMap((change) => change.after?.file ?? []);
  const edited = written.filter((file) => after.files.has(file));
  const earlier = changes.flatMap((change) => change.before?.file ?? []);
  const mode = chosen ?? (suitsHologram(disk, [...edited, ...earlier]) ? "hologram" : "project");
  const graph = { importsOf: service.importsOf, changed: new Set([...edited, ...earlier]) };
  const loading = (roots: readonly string[]): CheckContext["checked"] => {
    const focus = mode === "project" ? undefined : { roots: new Set(roots), ...(mode === "syntax" ? {} : { graph }) };
    return memoize((state: CompilerState) => stateForCheck(state, focus));
  };
  let checked = loading([...edited, ...earlier]);
  const isWhole = mode === "project" || mode === "hologram";
  const affected: Affected = isWhole
    ? await affectedBy({ ...transition, checked })
    : { files: new Map(edited.map((file) => [file, true])), everything: false, rootErrors: [] };
  const files = [...affected.files.keys()].sort();
  if (mode === "hologram" && files.length > edited.length) checked = loading([...files, ...earlier]);

  const context = { ...transition, checked };
  const options = { ofProjects: affected.everything };
  const now = await checker.errors(checked(after), files, options);
  const originOf = originsIn(changes);
  const givers = new Map(changes.map(({ after, takesFrom = [] }) => [after?.file, takesFrom]));
  const faulty = [...new Set(now.flatMap(({ file }) => [originOf(file) ?? [], givers.get(file) ?? []].flat()))];
  // Only a file with errors now needs its old ones. A project's own are found by way of any of its files.
  const asked = now.some(({ start }) => start < 0) ? [...before.files.keys()] : faulty;
  const old = await baseline(asked, (some) => checker.errors(checked(before), some, options));
  const unexcused = newErrors(old, now, changes);
  if (mode === "hologram" && unexcused.some(({ code }) => unnameableCodes.includes(code)))
    return check(transition, "project");
  const templates = await checkTemplates(context, affected, mode);
  const errors = [
    ...(await newJsonErrors(service.checker, changes)),
    ...(before.layout === after.layout
      ? []
      : newErrors(configErrors(before.layout), configErrors(after.layout), changes)),
    ...affected.rootErrors,
    ...unexcused,
    ...templates.errors,
  ];
  const isChecked = typeChecked(checked(after));
  const unread = await unreadAmong(service, after, files, written);
  const unreadUsers = [...unread].filter(([file]) => !written.includes(file));
  return {
    mode,
    files: [...new Set([...files, ...templates.files])],
    errors,
    tolerated: countInBuild(checked(after), now) - countInBuild(checked(after), unexcused) + templates.tolerated,
    covered: new Map([
      ...templates.files.map((file) => [file, undefined] as const),
      ...coveredFiles(after, written, (file) => mode === "syntax" || isChecked(file), unread),
    ]),
    limits: [
      ...limitsOf(after, files, mode),
      ...templates.limits,
      ...unreadUsers.map(([file, reason]) => `${file} may be affected, and was not checked, because ${reason}.`),
    ],
    async useSites() {
      if (!isWhole) return [];
      // In a file that no project loads, the compiler's complaint of a name that may be a runner's global is dropped.
      const loose = new Set(checked(after).programs.flatMap((plan) => (plan.check?.isLoose ? plan.files : [])));
      // Without Vue's own types, any name in a template passes.
      const lacksVue = (file: string): boolean =>
        file.endsWith(".vue") && !after.layout.components.packages.find(({ folder }) => isInside(file, folder))?.vue;
      const isReported = (file: string): boolean =>
        isChecked(file) && !((loose.has(file) || lacksVue(file)) && edited.includes(file));
      const sites = await scriptSites(context, files, isReported);
      return sites ? [sites] : [];
    },
    regressions: () => typeRegressions(context, mode),
    quickFixes: (error, copy, wishes) => quickFixes(error, { ...wishes, ...context, copy, errors }),
    imports: {
      sources: () => after.files.keys(),
      changed: [...files.filter((file) => affected.files.get(file)), ...(affected.followers?.keys() ?? [])],
      async unsaved(asked) {
        const some = asked.filter((file) => !affected.followers?.has(file));
        const state = after === disk ? before : after;
        const projects = new Set(some.map((file) => state.files.get(file)?.project));
        // A check of syntax alone resolves nothing.
        const found = await checker.imports(
          mode === "syntax" || projects.size > mostProjects ? state : stateForImports(state, checked(state), some),
          some,
        );
        return new Map([...(affected.followers ?? []), ...found]);
      },
    },
  };
}

/** The built files that a package offers, and whose source a change takes away. They would hide that until a clean build. */
function staleEntries(before: CompilerState, after: CompilerState): string[] {
  const old = new Set(before.layout.entries);
  if (![...old].some((file) => before.files.has(file) && !after.files.has(file))) return [];
  const built = after.layout.entries.filter((file) => !old.has(file) && !after.files.has(file));
  return built.flatMap((file) => [file, declarationFileOf(file) ?? file]);
}

function withLinks(state: CompilerState, links: readonly LinkChange[]): CompilerState {
  const moved = links.flatMap(({ to, target }) => (to ? [[to, path.posix.join(to, "..", target)] as const] : []));
  if (moved.length === 0) return state;
  return { ...state, layout: { ...state.layout, virtualLinks: new Map([...state.layout.virtualLinks, ...moved]) } };
}

function suitsHologram({ files, layout }: CompilerState, edited: readonly string[]): boolean {
  const projects = new Set(edited.map((file) => files.get(file)?.project));
  return [...layout.projects.values()].some((one) => projects.has(one.id) && one.files.length > largestWholeProject);
}

function countInBuild({ programs }: CompilerState, errors: readonly Diagnostic[]): number {
  const built = new Set(programs.filter(isBuilt).flatMap(checkedFiles));
  return errors.filter(({ file, start }) => start < 0 || built.has(file)).length;
}
