import { type RepositoryFacts, readRepository } from "../facts/read-repository.ts";
import { SymbolFacts } from "../facts/symbol-facts.ts";
import { forward } from "../graph/import-graph.ts";
import { OracleError } from "../oracle-error.ts";
import type { OracleOptions } from "../projects/survey.ts";
import { gitPrefix, isDeclarationFile, relativeTo } from "../repository/paths.ts";
import { callerTasks } from "./caller-tasks.ts";
import { compilerFlags } from "./compiler-flags.ts";
import { cycleTasks } from "./cycle-tasks.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { impactTasks } from "./impact-tasks.ts";
import { pathTasks } from "./path-tasks.ts";
import { promptFor } from "./prompts.ts";
import { shuffled, take } from "./sample.ts";
import { type Category, categories, type Draft, type Settings, type Task, type TaskFile } from "./task-file.ts";
import { trapTasks } from "./trap-tasks.ts";

export interface TaskOptions extends OracleOptions, Partial<Settings> {
  readonly categories?: readonly Category[];
  readonly allowUnresolved?: boolean;
  /** Called after each `impact` task, as each takes a type check. */
  readonly onImpactTask?: (done: number, most: number) => void;
}

/** Questions about a repository, with answers from TypeScript 6. The same sources and options give the same file. */
export function generateTasks(target: string, options: TaskOptions = {}): Required<TaskFile> {
  const { seed = "1", count = 10, minPath = 4, minHops = 5, minClosure = 25, allowUnresolved = false } = options;
  const settings = { seed, count, minPath, minHops, minClosure };
  const wanted = categories.filter((category) => options.categories?.includes(category) ?? true);
  const symbols = new SymbolFacts();
  const aboutSymbols = wanted.includes("impact") || wanted.includes("callers");
  const facts = readRepository(target, {
    ...options,
    ...(aboutSymbols && { forErrors: true, visit: symbols.add.bind(symbols) }),
  });
  const { graph, survey, emitted } = facts;
  const notes = [...emitted.notes, ...unresolvedNotes(facts, allowUnresolved)];

  function* impact(): Generator<Draft> {
    let done = 0;
    for (const draft of impactTasks(facts, symbols, settings)) {
      options.onImpactTask?.(++done, count);
      yield draft;
    }
  }
  const makers: Record<Category, () => Iterable<Draft>> = {
    cycle: () => cycleTasks(graph, settings),
    path: () => pathTasks(graph, settings),
    trap: () => trapTasks(graph, settings),
    impact,
    callers: () => callerTasks(graph, symbols.calls, settings),
  };
  const isEmitWhole = [...graph.keys()].filter((file) => !isDeclarationFile(file)).length === emitted.files.length;
  const tasks = wanted.flatMap((category) => {
    if (!isEmitWhole && (category === "cycle" || category === "trap")) {
      notes.push(`No ${category} tasks: some files were not emitted, so their runtime imports are unknown.`);
      return [];
    }
    const drafts = take(makers[category](), count);
    if (drafts.length < count) notes.push(`${category}: ${drafts.length} of ${count}, as no more meet the minimums.`);
    return finished(drafts, category, seed, scopeOf(facts));
  });

  const [runtime, other] = [forward(graph, ["runtime"]), forward(graph, ["erased", "lazy"])];
  const files = [...graph.keys()];
  return {
    compiler: emitted.compiler,
    compiler_flags: compilerFlags(facts.projects.values(), survey.root),
    settings: {
      seed,
      count,
      min_path: minPath,
      min_hops: minHops,
      min_closure: minClosure,
      allow_unresolved: allowUnresolved,
    },
    notes,
    tasks,
    prefixes: {
      git: gitPrefix(survey.root),
      package: relativeTo(survey.root, survey.directory).replace(/(?<=.)$/, "/"),
    },
    fingerprint: fingerprintOf(survey.root, files),
    graph: Object.fromEntries(files.map((file) => [file, { runtime: runtime(file), other: other(file) }])),
  };
}

/** Shuffled, so that the first few of a category hold both a "yes" and a "no". */
function finished(drafts: readonly Draft[], category: Category, seed: string, scope: string): Task[] {
  return shuffled(drafts, seed, ({ question }) => JSON.stringify(question)).map(({ question, answer, tags }, place) => {
    const id = `${category}-${String(place + 1).padStart(2, "0")}`;
    return { id, category, prompt: promptFor(question, scope), answer, tags, question };
  });
}

function scopeOf({ survey: { root, config, directory } }: RepositoryFacts): string {
  if (config !== undefined)
    return `the source files that \`${relativeTo(root, config)}\` includes, and those that they import`;
  if (directory === root) return "the TypeScript and JavaScript source files under the current directory";
  return `the source files under \`${relativeTo(root, directory)}\`, and those that they import`;
}

/** Nothing can be seen to break through an import that does not resolve, and no chain can pass it. */
function unresolvedNotes({ unresolved }: RepositoryFacts, allowed: boolean): string[] {
  if (unresolved.length === 0) return [];
  const places = unresolved.slice(0, 3).map(({ file, line, specifier }) => `${file}:${line} "${specifier}"`);
  const fact = `Unresolved imports: ${unresolved.length} (${places.join(", ")}${unresolved.length > 3 ? ", …" : ""}).`;
  if (allowed) return [`${fact} Answers may be wrong.`];
  throw new OracleError(
    `${fact} Answers would be wrong.`,
    "Fix them or the tsconfig (rie screen lists all), or pass --allow-unresolved.",
  );
}
