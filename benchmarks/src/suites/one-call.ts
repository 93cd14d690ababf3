import path from "node:path";
import type { TaskFile } from "@rie/oracle";
import { type CorpusName, layOut } from "../corpora/lay-out.ts";
import { runProcess, timedEnvironment } from "../measure/run-process.ts";
import { codegraphMethods } from "../one-call/codegraph-methods.ts";
import { cruiserMethods } from "../one-call/cruiser-methods.ts";
import { rieMethods } from "../one-call/rie-methods.ts";
import { bestScores, type Score, type Scored, totalsOf } from "../one-call/score.ts";
import { taskSet } from "../one-call/task-sets.ts";
import { differenceList } from "../report/differences.ts";
import { type Row, table } from "../report/table.ts";
import { exactly, under } from "../report/target.ts";
import { withMcp } from "../tools/mcp-client.ts";
import { codegraphIndex, codegraphServer, installCruiser, type Peers } from "../tools/peers.ts";
import { rie } from "../tools/rie.ts";
import type { Findings, Run, Suite } from "./suite.ts";

export const oneCall: Suite = { title: "One call", corpora: ["element", "typeorm"], measure };

interface Result extends Score {
  readonly corpus: CorpusName;
  readonly tool: string;
}

const figures = ["Correct", "Present", "Median tokens", "Most tokens"];

async function measure({ corporaDir, peers }: Run, corpora: readonly CorpusName[]): Promise<Findings> {
  const cruiser = installCruiser(peers);
  const results: Result[] = [];
  for (const corpus of corpora) {
    const root = layOut(corporaDir, corpus);
    const file = taskSet(path.join(corporaDir, "../tasks"), corpus, root);
    console.error(`one-call: ${corpus}`);
    const scores = Object.entries(await scoreTools(file, root, peers, cruiser.home));
    const all = scores.flatMap(([tool, ofTool]) => ofTool.map((score) => ({ ...score, corpus, tool })));
    for (const kind of new Set(all.map((result) => result.kind)))
      results.push(...all.filter((result) => result.kind === kind));
  }

  const tasksOf = (name: string): Scored[] => results.flatMap(({ tool, tasks }) => (tool === name ? tasks : []));
  const faults = results.flatMap(({ tool, corpus, tasks }) =>
    tasks.flatMap(({ id, fault }) => (tool === "RIE" && fault ? [`${corpus} ${id}: ${fault}`] : [])),
  );
  const tools = [...new Set(results.map(({ tool }) => tool))];
  return {
    blocks: [
      `dependency-cruiser is ${cruiser.version}. Tokens are counted with o200k_base.`,
      table(
        ["Tool", ...figures],
        tools.map((tool) => [tool, ...cells(tasksOf(tool))]),
      ),
      table(
        ["Tasks", "Tool", "Best call", ...figures],
        results.map(({ corpus, kind, tool, command, tasks }) => [`${corpus} ${kind}`, tool, command, ...cells(tasks)]),
      ),
      ...differenceList("Wrong in RIE", faults),
    ],
    targets: [
      exactly("Tasks that RIE's one call gets wrong", faults.length, 0),
      under("Median tokens of RIE's output", totalsOf(tasksOf("RIE")).medianTokens, 600),
    ],
  };
}

async function scoreTools(
  file: TaskFile,
  root: string,
  peers: Peers,
  cruiser: string,
): Promise<Record<string, Score[]>> {
  const server = { command: process.execPath, args: [...rie(root, "mcp").args], env: timedEnvironment() };
  const ours = await withMcp(server, (call) => bestScores(file, rieMethods(call)));
  await runProcess(codegraphIndex(peers, root));
  const codegraph = await withMcp(codegraphServer(peers, root), (call) =>
    bestScores(file, codegraphMethods(call, peers, root)),
  );
  const folders = [...new Set(Object.keys(file.graph ?? {}).map((name) => name.replace(/\/.*/, "")))];
  const questions = file.tasks.flatMap(({ question }) => question ?? []);
  const cruised = await bestScores(file, await cruiserMethods(cruiser, root, folders, questions));
  return { RIE: ours, codegraph, "dependency-cruiser": cruised };
}

function cells(tasks: readonly Scored[]): Row {
  const { correct, present, medianTokens, mostTokens } = totalsOf(tasks);
  return [`${correct}/${tasks.length}`, present, medianTokens, mostTokens];
}
