import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { seededEdits } from "../edits/body-edit.ts";
import { inTurn } from "../measure/in-turn.ts";
import { median } from "../measure/median.ts";
import { duration, ratio } from "../report/figures.ts";
import { type Row, table } from "../report/table.ts";
import { atMost, exactly, type Target, under } from "../report/target.ts";
import { allSymbols } from "../tools/all-symbols.ts";
import { coldRie } from "../tools/rie.ts";
import { withServer } from "../tools/rie-server.ts";
import { withRepository } from "../tools/with-repository.ts";
import { editTimes, queryRounds, queryTimes, redoneFiles } from "../warm/server-times.ts";
import { startRounds, startTimes } from "../warm/start-times.ts";
import { eachCorpus, type Findings, joined, type Run, type Suite } from "./suite.ts";

export const warm: Suite = {
  title: "Warm",
  corpora: ["typeorm", "typeorm-x10", "blocksuite"],
  measure: eachCorpus(measure),
};

const editCount = 10;

interface Corpus {
  readonly name: CorpusName;
  readonly root: string;
  readonly coldSeconds: number;
  readonly files: readonly string[];
  readonly symbols: readonly string[];
}

async function measure(run: Run, name: CorpusName): Promise<Findings> {
  const corpus = await indexed(run, name);
  return joined([
    ...(name === "typeorm" ? [await asNewProcess(corpus)] : []),
    await inServer(corpus),
    ...(name === "blocksuite" ? [await afterEditsUpstream(corpus)] : []),
  ]);
}

async function indexed(run: Run, name: CorpusName): Promise<Corpus> {
  const root = layOut(run.corporaDir, name);
  console.error(`warm: ${name}`);
  const coldSeconds =
    run.coldSeconds.get(name) ?? (await inTurn({ index: coldRie(root, "index") }, run.runs)).index.seconds;
  return withRepository(root, async (repository) => {
    await repository.call("update_index");
    const symbols = await allSymbols(repository);
    const files = [...new Set(symbols.map(({ file }) => file))];
    return { name, root, coldSeconds, files, symbols: symbols.map(({ symbol }) => symbol) };
  });
}

async function asNewProcess({ name, root, symbols }: Corpus): Promise<Findings> {
  const { refs, node } = await startTimes(root, symbols);
  const row = [name, duration(refs), duration(node), ratio(refs, node)];
  return {
    blocks: [table([`New process, median of ${startRounds}`, "`rie refs`", "`node -e 0`", "Ratio"], [row])],
    targets: [atMost(`${name}: \`rie refs\` / \`node -e 0\``, refs / node, 5)],
  };
}

async function inServer({ name, root, coldSeconds, files, symbols }: Corpus): Promise<Findings> {
  const edits = seededEdits(root, files, editCount + 1);
  const { queries, afterEdits } = await withServer(root, async (ask) => ({
    queries: await queryTimes(ask, files, symbols),
    afterEdits: await editTimes(ask, root, edits),
  }));
  const [first = 0, ...later] = afterEdits;
  const row = (title: string, seconds: number): Row => [title, duration(seconds), ratio(seconds, coldSeconds)];
  const rows = [
    ...Object.entries(queries).map(([query, seconds]) => row(`\`${query}\`, median of ${queryRounds}`, seconds)),
    row("First body edit to a fresh answer, which starts the compiler", first),
    row(`Later body edits, median of ${editCount} files`, median(later)),
    row("The slowest of them", Math.max(...later)),
  ];
  const { refs, ...graph } = queries;
  const slowest = Math.max(...Object.values(graph));
  const targets: Target[] = [];
  if (name === "typeorm")
    targets.push(
      under(`${name}: median of the slowest graph query / cold`, slowest / coldSeconds, 0.005),
      atMost(`${name}: body edit to a fresh answer / cold`, median(later) / coldSeconds, 0.03),
    );
  if (name === "typeorm-x10" || name === "blocksuite")
    targets.push(atMost(`${name}: median of the slowest query / cold`, Math.max(slowest, refs) / coldSeconds, 0.005));
  return { blocks: [table([`Server on ${name}`, "Time", `Of the cold ${duration(coldSeconds)}`], rows)], targets };
}

/** Nearly every project of blocksuite depends on `global`. */
async function afterEditsUpstream({ name, root, files }: Corpus): Promise<Findings> {
  const edits = seededEdits(
    root,
    files.filter((file) => file.startsWith("packages/global/")),
    editCount,
  );
  const counts = await withServer(root, (ask) => redoneFiles(ask, root, edits));
  return {
    blocks: [
      table(
        [`Body edit in ${name}`, "Files redone"],
        edits.map(({ symbol }, position) => [`\`${symbol}\``, counts[position] as number]),
      ),
    ],
    targets: [exactly(`${name}: most files redone by a body edit in \`global\``, Math.max(...counts), 1)],
  };
}
