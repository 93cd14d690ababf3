// The harness and the one-call benchmark, on the real MCP server. No test starts a real agent.
import fs from "node:fs";
import path from "node:path";
import { generateTasks } from "@rie/oracle";
import { expect, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";
import { taskRepository, taskSettings } from "../../../fixtures/task-repository.ts";
import { namesAnswer } from "../one-call/names-answer.ts";
import { rieMethods } from "../one-call/rie-methods.ts";
import { bestScores } from "../one-call/score.ts";
import { withMcp } from "../tools/mcp-client.ts";
import { rie } from "../tools/rie.ts";
import { regrade } from "./regrade.ts";
import { writeReport } from "./report.ts";
import { Results } from "./results.ts";
import { type RunOptions, runExperiment } from "./run-experiment.ts";

/** A harness for a repository, with its files in the folder above. */
function harness(root: string, tasks: object) {
  const beside = (name: string) => path.join(root, "..", name);
  writeFiles(beside(""), { "tasks.json": tasks });
  const run = async (out: string, options: Partial<RunOptions>, signal = new AbortController().signal) => {
    const defaults = { root, tasks: beside("tasks.json"), out: beside(out), dir: beside("peers"), runs: 1 };
    const text = await runExperiment({ ...defaults, ...options }, () => {}, signal);
    return { text, results: new Results(beside(out)) };
  };
  const config = (content: object) => {
    writeFiles(beside(""), { "config.json": content });
    return { config: beside("config.json") };
  };
  return { run, config, beside };
}

test("generated tasks, answered from the text of the real server", async () => {
  const root = createRepository(taskRepository);
  const file = generateTasks(root, { ...taskSettings, count: 4 });

  const server = { command: process.execPath, args: [...rie(root, "mcp").args] };
  const scores = await withMcp(server, async (call) => {
    const removal = await call("analyze_impact", { target: "Disk", change: "remove_export" });
    expect(removal).toMatch(/direct\.ts:1 TS2459: Module .*open\.ts:1 TS2459 as above\n/s);
    return bestScores(file, rieMethods(call));
  });
  expect(scores.map(({ kind, tasks }) => `${kind} ${tasks.length}`).join()).toBe(
    "cycle 4,path 4,trap 4,impact 1,callers 1",
  );
  expect(scores.flatMap(({ tasks }) => tasks).filter(({ fault, tokens }) => fault || tokens < 10)).toEqual([]);

  const everyFile = Object.keys(file.graph).join("\n");
  const dump = { kind: "callers", command: "", ask: async () => ({ text: everyFile, answer: { files: [] } }) } as const;
  expect((await bestScores(file, [dump]))[0]?.tasks).toMatchObject([
    { fault: expect.stringContaining("lacks"), present: true },
  ]);
  const cycle = file.tasks[0] as (typeof file.tasks)[number];
  const withoutB = everyFile.replace(/src\/ring\/[bc]\.ts/g, "");
  expect([everyFile, withoutB].map((text) => namesAnswer(file, cycle, text))).toEqual([true, false]);

  const { run, beside } = harness(root, file);
  const standIn = { agent: "stand-in", taskIds: ["trap-01"], tools: ["rie"] } as const;
  const { text, results } = await run("right", { ...standIn, tools: ["files", "rie"] });
  expect(results.records()).toMatchObject([
    { arm: "files", status: "finished", grade: { correct: false } },
    { arm: "rie", status: "finished", grade: { correct: true }, tool_calls: { mcp__rie__dependency_path: 2 } },
  ]);
  expect(text).toMatch(/\| trap +\| rie +\| 1\/1 \(100%\) .*\| 2 \(2–2\) +\| 100% /);
  expect(fs.readFileSync(beside("right/chart.svg"), "utf8")).toContain(">1/1</text>");

  for (const [variant, status, reason, options] of [
    ["wrong", "finished", '"runtime_cycle" is', {}],
    ["no-block", "finished", "no JSON block", {}],
    ["crash", "crashed", "crashed (1)", {}],
    ["hang", "timed_out", "stopped after", { tools: ["files"], timeout: 0.5 }],
    ["cut-off", "cut_off", "cut off", { tools: ["files"] }],
  ] as const) {
    const spoiled = await run(variant, { ...standIn, agentArgs: ["--variant", variant], ...options });
    expect(spoiled.results.records()).toMatchObject([
      { status, grade: { correct: false, reason: expect.stringContaining(reason) } },
    ]);
  }

  writeFiles(root, { "src/ring/e.ts": "" });
  await expect(run("stale", standIn)).rejects.toThrow("not those that the tasks came from");
}, 180_000);

test("fixed tasks: a dry run, refusals, resuming and regrading", async () => {
  const root = createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), "a.ts": "export {};" });
  const tasks = ["one", "two"].map((id) => ({ id, prompt: id, answer: { said: "one" } }));
  const { run, config, beside } = harness(root, { tasks });

  const dry = await run("dry", { agent: "claude-code", dryRun: true, runs: 2, tools: ["files", "rie"] });
  expect([...dry.text.matchAll(/^claude .* # (.*)/gm)].map(([, slot]) => slot).join(" ")).toBe(
    "one.files.1 one.rie.1 two.rie.1 two.files.1 one.rie.2 one.files.2 two.files.2 two.rie.2",
  );
  expect(dry.text).toContain("--tools Read,Grep,Glob --allowedTools Read,Grep,Glob,mcp__rie --permission-mode dontAsk");
  expect(fs.existsSync(beside("dry"))).toBe(false);

  const echo = 'console.log("```json\\n" + JSON.stringify({ said: fs.readFileSync(0, "utf8") }) + "\\n```")';
  const agent = { command: ["{node}", "-e", echo], output: "text" };
  const missing = config({ agent: { command: [beside("no-such-agent")] }, arms: { bare: {} } });
  await expect(run("out", missing)).rejects.toThrow(/no-such-agent" was not found\. Install it/);
  await expect(run("out", config({ arms: { bare: { tool: [] } } }))).rejects.toThrow(/arms\.bare: .*tool/);
  await expect(run("out", config({ arms: { bare: {} } }))).rejects.toThrow("No agent is named");
  const bare = config({ agent, arms: { bare: { copy: true } } });
  await expect(run("out", { ...bare, tools: ["rye"] })).rejects.toThrow('no arm "rye". There are: bare.');
  await expect(run("repo/out", bare)).rejects.toThrow("could read the answers");

  const { results } = await run("out", { ...bare, limit: 1 });
  const [first] = results.records();
  expect(first?.cwd).not.toBe(root);
  await expect(run("out", bare)).rejects.toThrow("Pass --resume");
  await expect(run("out", { ...bare, resume: true, agentArgs: ["x"] })).rejects.toThrow("another agent command");
  await expect(run("out", { ...bare, resume: true }, AbortSignal.abort(new Error("Stop.")))).rejects.toThrow(
    /^Stop\. Finished runs are kept/,
  );
  expect((await run("out", { ...bare, resume: true })).text).toMatch(/\| bare \| 1\/2 \(50%\) \| 0 +\| not measured/);
  expect(results.records()[0]).toEqual(first);

  writeFiles(beside(""), {
    "mended.json": { tasks: tasks.map((task) => ({ ...task, answer: { said: task.id } })) },
    "reworded.json": { tasks: tasks.map((task) => ({ ...task, prompt: "?" })) },
  });
  expect(() => regrade(results, beside("reworded.json"))).toThrow("Only answers may be corrected");
  regrade(results, beside("mended.json"));
  expect(results.meta().regraded).toMatchObject([{ runs: 2, changed: ["two.bare.1 is now correct"] }]);
  expect(writeReport(results)).toMatch(/Regraded at .*: 1 of 2 grades changed.*2\/2 \(100%\)/s);

  writeFiles(root, { "b.ts": 'import "./gone";' });
  await expect(run("partial", bare)).rejects.toThrow("The index is partial (unresolved imports: 1");
});
