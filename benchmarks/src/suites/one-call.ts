import path from "node:path";
import { categories, type TaskFile } from "@rie/oracle";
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
import { eachCorpus, type Findings, type Run, type Suite } from "./suite.ts";

export const oneCall: Suite = { title: "One call", corpora: ["element", "typeorm"], measure: eachCorpus(measure) };

async function measure({ corporaDir, peers }: Run, name: CorpusName): Promise<Findings> {
  const cruiser = installCruiser(peers);
  const root = layOut(corporaDir, name);
  const file = taskSet(path.join(corporaDir, "../tasks"), name, root);
  console.error(`one-call: ${name}`);
  const scores = await scoreTools(file, root, peers, cruiser);
  const tools = Object.entries(scores);
  const rows: Row[] = [
    ...tools.map(([tool, own]) => ["all", tool, "", ...cells(own.flatMap(({ tasks }) => tasks))]),
    ...categories.flatMap((category) =>
      tools.flatMap(([tool, own]) =>
        own
          .filter(({ kind }) => kind === category)
          .map(({ command, tasks }) => [category, tool, command, ...cells(tasks)]),
      ),
    ),
  ];
  const ours = scores.RIE.flatMap(({ tasks }) => tasks);
  const faults = ours.flatMap(({ id, fault }) => (fault ? [`${id}: ${fault}`] : []));
  return {
    blocks: [
      table([name, "Tool", "Best call", "Correct", "Present", "Median tokens", "Most tokens"], rows),
      ...differenceList("Wrong in RIE", faults),
    ],
    targets: [
      exactly(`${name}: tasks that RIE's one call gets wrong`, faults.length, 0),
      under(`${name}: median tokens of RIE's output`, totalsOf(ours).medianTokens, 600),
    ],
  };
}

async function scoreTools(
  file: TaskFile,
  root: string,
  peers: Peers,
  cruiser: string,
): Promise<Record<"RIE" | "codegraph" | "dependency-cruiser", Score[]>> {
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
