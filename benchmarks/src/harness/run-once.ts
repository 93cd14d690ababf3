import fs from "node:fs";
import { type Grade, gradeReply, type Task, type TaskFile } from "@rie/oracle";
import { withCopy } from "../corpora/with-copy.ts";
import { writeJson } from "../corpora/write-file.ts";
import type { Agent, Arm } from "./config.ts";
import { agentLaunch, type Places } from "./launch.ts";
import type { Results, RunRecord } from "./results.ts";
import type { Turn } from "./schedule.ts";
import { type Ending, supervise } from "./supervise.ts";
import { readStreamJson, type Transcript } from "./transcript.ts";

/** What all the runs of one invocation share. */
export interface Experiment {
  readonly agent: Agent;
  readonly arms: Readonly<Record<string, Arm>>;
  readonly file: TaskFile;
  readonly places: Places;
  readonly results: Results;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

/** One fresh agent process. Whatever the agent does gives a record; only a broken set-up throws. */
export async function runOnce(experiment: Experiment, turn: Turn): Promise<RunRecord> {
  const { root } = experiment.places;
  const work = (cwd: string) => runIn(cwd, experiment, turn);
  return experiment.arms[turn.arm]?.copy ? withCopy(root, work) : work(root);
}

async function runIn(cwd: string, experiment: Experiment, { task, arm: name, run }: Turn): Promise<RunRecord> {
  const { agent, file, places, results, timeoutSeconds, signal } = experiment;
  const arm = experiment.arms[name] as Arm;
  const slot = { task: task.id, arm: name, run };
  const [mcpFile, stdout, stderr] = ["mcp", "out", "err"].map((ending) => results.fileOf(slot, ending)) as [
    string,
    string,
    string,
  ];
  const launch = agentLaunch(agent, arm, { ...places, root: cwd }, mcpFile);
  writeJson(mcpFile, launch.mcp);
  const input = arm.note === undefined ? task.prompt : `${arm.note}\n\n${task.prompt}`;
  const started = new Date().toISOString();
  const ending = await supervise(launch, { input, stdout, stderr, timeoutSeconds, signal });

  const output = fs.readFileSync(stdout, "utf8");
  const {
    fault,
    failedServers = [],
    ...counts
  }: Transcript = agent.output === "text" ? { reply: output } : readStreamJson(output);
  if (failedServers.length > 0)
    throw new Error(
      `The agent could not start the MCP server "${failedServers[0]}", so the arm "${name}" would measure nothing. Try its command from ${mcpFile}.`,
    );
  const status = statusOf(ending, fault, fs.readFileSync(stderr, "utf8"));
  const record = { ...slot, category: task.category, ...status, started, cwd, seconds: ending.seconds, ...counts };
  return { ...record, grade: gradeRun(file, task, record) };
}

/** A run that did not end well is wrong, whatever it said before. */
export function gradeRun(file: TaskFile, task: Task, { status, error, reply, cwd }: Omit<RunRecord, "grade">): Grade {
  return status === "finished" ? gradeReply(file, task, reply, cwd) : { correct: false, reason: error };
}

function statusOf(ending: Ending, fault: Transcript["fault"], stderr: string): Pick<RunRecord, "status" | "error"> {
  if (ending.timedOut)
    return { status: "timed_out", error: `The agent was stopped after ${ending.seconds.toFixed(0)} s.` };
  if (ending.failure === undefined || fault?.status === "failed") return fault ?? { status: "finished" };
  return { status: "crashed", error: `The agent crashed (${ending.failure}). ${stderr.trim().slice(-300)}`.trim() };
}
