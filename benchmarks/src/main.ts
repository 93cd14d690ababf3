import os from "node:os";
import path from "node:path";
import { Argument, Command, Option } from "commander";
import { type CorpusName, corpusNames } from "./corpora/lay-out.ts";
import { applicationNames } from "./projects/application.ts";
import { parts } from "./projects/trial.ts";
import { seedings } from "./refactors/ops/seedings.ts";
import { machineReport } from "./report/machine.ts";
import { targetTable } from "./report/target.ts";
import { api } from "./suites/api.ts";
import { beside } from "./suites/beside.ts";
import { calls } from "./suites/calls.ts";
import { changes } from "./suites/changes.ts";
import { checkerSpeed } from "./suites/checker-speed.ts";
import { checkers } from "./suites/checkers.ts";
import { cold } from "./suites/cold.ts";
import { components } from "./suites/components.ts";
import { cuts } from "./suites/cuts.ts";
import { edges } from "./suites/edges.ts";
import { edits } from "./suites/edits.ts";
import { entryMove } from "./suites/entry-move.ts";
import { explore } from "./suites/explore.ts";
import { first } from "./suites/first.ts";
import { growth } from "./suites/growth.ts";
import { impact } from "./suites/impact.ts";
import { languageRefactors } from "./suites/language-refactors.ts";
import { languages } from "./suites/languages.ts";
import { oneCall } from "./suites/one-call.ts";
import { partial } from "./suites/partial.ts";
import { projects } from "./suites/projects.ts";
import { questions } from "./suites/questions.ts";
import { reading } from "./suites/reading.ts";
import { refactors } from "./suites/refactors.ts";
import { references } from "./suites/references.ts";
import { renames } from "./suites/renames.ts";
import { commits, retrieval } from "./suites/retrieval.ts";
import type { Run, Suite } from "./suites/suite.ts";
import { tags } from "./suites/tags.ts";
import { telemetry } from "./suites/telemetry.ts";
import { tests } from "./suites/tests.ts";
import { topology } from "./suites/topology.ts";
import { unused } from "./suites/unused.ts";
import { verdicts } from "./suites/verdicts.ts";
import { warm } from "./suites/warm.ts";
import { installPeers } from "./tools/peers.ts";
import { wholeNumber } from "./whole-number.ts";

const suites = {
  first,
  partial,
  cold,
  warm,
  beside,
  growth,
  explore,
  questions,
  retrieval,
  commits,
  telemetry,
  topology,
  edges,
  cuts,
  references,
  calls,
  languages,
  "language-refactors": languageRefactors,
  tags,
  impact,
  tests,
  changes,
  "one-call": oneCall,
  verdicts,
  checkers,
  "checker-speed": checkerSpeed,
  edits,
  reading,
  projects,
  components,
  refactors,
  "entry-move": entryMove,
  renames,
  unused,
  api,
} satisfies Record<string, Suite>;
type SuiteName = keyof typeof suites;
const suiteNames = Object.keys(suites) as SuiteName[];

interface Options extends Omit<Run, "corporaDir" | "peers" | "coldSeconds" | "isCorpusNamed"> {
  readonly corpus?: CorpusName[];
}

const program = new Command("npm run bench --")
  .description("Measures RIE beside its peers and the compiler. Prints Markdown, and exits with 1 on a missed target.")
  .addArgument(new Argument("[suite...]", "All by default").choices(suiteNames))
  .addOption(new Option("--corpus <name...>", "Instead of each suite's own corpora").choices(corpusNames))
  .option("--runs <n>", "Runs of each cold process", wholeNumber, 3)
  .option("--symbols <n>", "Symbols that `partial` asks about in a corpus", wholeNumber, 300)
  .option("--steps <n>", "Changes that `changes` makes", wholeNumber, 1000)
  .option("--exports <n>", "Exports that `impact` really removes, or all", countOrAll, 30)
  .option("--narrowed <n>", "Exports on which `impact` compares with `exhaustive`, or all", countOrAll, 100)
  .option("--edits <n>", "Edits that `verdicts` makes in rxjs, and in typeorm", wholeNumber, 100)
  .option("--older-edits <n>", "How many of those TypeScript 5 checks too", wholeNumber, 100)
  .option("--embeddings", "Also search with embeddings. Needs transformers.js on NODE_PATH", false)
  .option("--labels <folder>", "The queries and issues of `retrieval`, with a clone of each repository")
  .option("--language <name...>", "Only these, in the suites for other languages")
  .addOption(new Option("--application <name...>", "Only these, in `projects`").choices(applicationNames()))
  .addOption(new Option("--part <name...>", "Only these parts of `projects` and `components`").choices(parts))
  .option("--seed <text>", "Decides which trials `projects`, `components` and `checkers` make", "1")
  .option("--trials <n>", "Trials of each kind that `projects` makes in an application, or all", countOrAll, 2)
  .option(
    "--code-base <folder...>",
    "The installed git checkouts of `commits`, `components`, `refactors`, `tags` and `unused`",
  )
  .option("--component-edits <n>", "Edits that `components` makes in each", wholeNumber, 12)
  .addOption(new Option("--op <name...>", "Only these, in `refactors`").choices(Object.keys(seedings)))
  .option("--uses <n>", "Uses of each op that `refactors` and `tags` make in a project", wholeNumber, 50)
  .option("--round <n>", "How many of those it makes before the judge runs", wholeNumber, 25)
  .option("--types <command>", "The type check of the code bases of `refactors`. Native tsc by default")
  .option("--tests <command>", "Their tests")
  .option("--dir <dir>", "Where the corpora, applications and peers are kept", path.join(os.tmpdir(), "rie-bench"))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(benchmark);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}

async function benchmark(named: SuiteName[], { corpus, dir, ...counts }: Options): Promise<void> {
  const peers = installPeers(path.resolve(dir, "peers"));
  const run: Run = {
    dir: path.resolve(dir),
    corporaDir: path.resolve(dir, "corpora"),
    peers,
    ...counts,
    isCorpusNamed: corpus !== undefined,
    coldSeconds: new Map(),
  };
  console.log(`# RIE benchmarks\n\n${machineReport(peers)}`);
  for (const name of suiteNames.filter((suite) => named.length === 0 || named.includes(suite))) {
    const { title, corpora, measure } = suites[name];
    const { blocks, targets } = await measure(run, corpus ?? corpora);
    console.log([`\n## ${title}`, ...blocks, ...(targets.length > 0 ? [targetTable(targets)] : [])].join("\n\n"));
    if (targets.some(({ met }) => !met)) process.exitCode = 1;
  }
}

function countOrAll(text: string): number {
  return text === "all" ? Number.POSITIVE_INFINITY : wholeNumber(text);
}
