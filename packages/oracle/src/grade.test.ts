import { expect, test } from "vitest";
import { gradeReply } from "./grade/grade-reply.ts";
import { parseTaskFile } from "./grade/parse-task-file.ts";

const imports = (runtime: string[], other: string[] = []) => ({ runtime, other });
const task = (id: string, answer: object, question?: object) => ({ id, prompt: "?", answer, question });
const file = parseTaskFile(
  JSON.stringify({
    prefixes: { git: "api/", package: "core/" },
    graph: {
      "a.ts": imports(["b.ts", "c.ts"]),
      "b.ts": imports(["a.ts"], ["core/d.ts"]),
      "c.ts": imports(["b.ts"], ["a.ts"]),
      "core/d.ts": imports([]),
      "api/a.ts": imports([]),
    },
    tasks: [
      task("cycle", { chain: ["b.ts", "a.ts", "b.ts"] }, { kind: "cycle", file: "b.ts" }),
      task(
        "path",
        { reachable: true, chain: ["c.ts", "b.ts", "core/d.ts"] },
        { kind: "path", from: "c.ts", to: "core/d.ts" },
      ),
      task("none", { reachable: false }, { kind: "path", from: "core/d.ts", to: "a.ts" }),
      task("trap", { runtime_cycle: false, no_runtime_path: { from: "core/d.ts", to: "b.ts" } }),
      task("files", { files: ["a.ts", "b.ts"] }),
      task("fixed", { count: 2, chain: ["a.ts", "b.ts"] }),
    ],
  }),
  "tasks.json",
);
const grade = (id: string, reply: string | undefined) =>
  gradeReply(file, file.tasks.find((one) => one.id === id) as never, reply, "C:\\work\\api");
const block = (value: unknown) => `\`\`\`json\n${JSON.stringify(value)}\n\`\`\``;

test.each([
  ["cycle", { chain: ["b.ts", "a.ts", "c.ts", "b.ts"] }],
  ["cycle", { chain: ["a.ts", "c.ts", "b.ts"] }],
  ["path", { reachable: true, chain: ["c.ts", "a.ts", "b.ts", "core/d.ts"] }],
  ["path", { reachable: true, chain: ["api/c.ts", ".\\b.ts", "d.ts"] }],
  ["path", { reachable: true, chain: ["C:\\work\\api\\c.ts", "./b.ts", "api/core/d.ts"] }],
  ["none", { reachable: false, chain: [] }],
  ["trap", { runtime_cycle: false, no_runtime_path: { to: "b.ts", from: "./core/d.ts" } }],
  ["files", { files: ["b.ts", "a.ts", "a.ts"], why: "…" }],
  ["fixed", { count: 2, chain: ["a.ts", "b.ts"] }],
])("%s passes with %j", (id, answer) => {
  expect(grade(id, block(answer))).toEqual({ correct: true });
});

test.each([
  ["cycle", { chain: ["b.ts", "a.ts", "c.ts", "a.ts", "b.ts"] }, "c.ts does not import a.ts at runtime."],
  ["cycle", { chain: ["a.ts", "c.ts", "a.ts"] }, "does not pass through b.ts"],
  ["cycle", { chain: ["b.ts"] }, "b.ts does not import b.ts."],
  ["cycle", { chain: ["constructor", "b.ts"] }, "constructor is not a file in scope."],
  ["cycle", { chain: [] }, "not a list of files"],
  ["path", { reachable: true }, "not a list of files"],
  ["path", { reachable: true, chain: ["c.ts", "core/d.ts"] }, "c.ts does not import core/d.ts."],
  ["path", { reachable: true, chain: ["b.ts", "core/d.ts"] }, "does not lead from c.ts"],
  ["path", { reachable: false, chain: ["c.ts", "b.ts", "core/d.ts"] }, '"reachable" is false'],
  ["none", {}, '"reachable" is missing'],
  ["none", [false], "not an object"],
  ["trap", { runtime_cycle: false }, '"no_runtime_path" is missing'],
  ["trap", { runtime_cycle: false, no_runtime_path: { from: "b.ts", to: "core/d.ts" } }, '"no_runtime_path.from"'],
  ["files", { files: ["a.ts", "b.ts", "c.ts"] }, "wrongly has c.ts"],
  ["files", { files: ["api/a.ts", "b.ts"] }, "lacks a.ts, and wrongly has api/a.ts"],
  ["fixed", { count: 2, chain: ["b.ts", "a.ts"] }, '"chain" is'],
])("%s fails with %j", (id, answer, reason) => {
  expect(grade(id, block(answer))).toEqual({ correct: false, reason: expect.stringContaining(reason) });
});

test("only the last JSON block counts", () => {
  const [right, wrong] = [block({ reachable: false }), block({ reachable: true })];
  const correct = (reply: string | undefined) => grade("none", reply).correct;
  expect(correct(`${wrong}\nNo, wait.\n${right}\n\`\`\`ts\n{ a }\n\`\`\``.replaceAll("\n", "\r\n"))).toBe(true);
  expect(correct(`Here is the \`\`\`json block:\n${right}`)).toBe(true);
  expect(correct('```\n{"reachable": false}\n```')).toBe(true);
  expect(correct(`${right}\n${wrong}`)).toBe(false);
  expect(grade("none", `${right}\n\`\`\`json\n{reachable\n\`\`\``).reason).toBe("The JSON block does not parse.");
  expect(grade("none", 'No: {"reachable": false}').reason).toBe("The reply has no JSON block.");
  expect(grade("none", undefined)).toEqual({ correct: false, reason: "There is no reply." });
});

test.each([
  ['{"tasks": [', "JSON"],
  ["[]", 'no list "tasks"'],
  [{ tasks: [task("../x", { a: 1 })] }, 'task 1 needs an "id"'],
  [{ tasks: [task("x", { a: 1 }), task("X", { a: 1 })] }, "task 2 repeats the id X"],
  [{ tasks: [task("x", {})] }, 'needs an "answer"'],
  [{ tasks: [{ id: "x", answer: { a: 1 } }] }, 'no "prompt"'],
  [{ tasks: [task("x", { a: 1 }, { kind: "path", from: "a.ts" })] }, 'damaged "question"'],
  [{ tasks: [], graph: { "a.ts": [] } }, '"graph" is damaged'],
])("%j is no task file", (content, fault) => {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  expect(() => parseTaskFile(text, "tasks.json")).toThrow(new RegExp(`^tasks.json is not a task file: .*${fault}`));
});
