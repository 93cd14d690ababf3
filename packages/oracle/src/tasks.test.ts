import { expect, test } from "vitest";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";
import { taskRepository, taskSettings } from "../../../fixtures/task-repository.ts";
import { generateTasks, gradeReply, parseTaskFile, screen, sourcesMatch } from "./index.ts";
import { halves } from "./tasks/sample.ts";

const config = (options: object = {}) => tsconfig({ lib: ["es5"], skipLibCheck: true, ...options });
const short = (value: unknown) => JSON.parse(JSON.stringify(value).replace(/src\/\w+\/|\.ts\b/g, ""));

test("tasks of every category, with the compiler's answers", () => {
  const root = createRepository(taskRepository);
  const file = generateTasks(root, { ...taskSettings, count: 6 });
  const of = (category: string) => short(file.tasks.filter((task) => task.category === category));

  expect(Object.fromEntries(of("cycle").map(({ question, answer }) => [question.file, answer.chain.join("")]))).toEqual(
    {
      a: "abcda",
      b: "bcdab",
      c: "cdabc",
      d: "dabcd",
      e: "efabce",
      f: "fabcef",
    },
  );
  expect(of("cycle").find(({ question }) => question.file === "a").tags).toEqual({
    difficulty: "easy",
    hops: 4,
    barrels: 0,
    aliases: 1,
    group_size: 6,
    type_only_distractors: 1,
  });

  const [chains, deadEnds] = [true, false].map((yes) => of("path").filter(({ answer }) => answer.reachable === yes));
  expect([chains.length, deadEnds.length]).toEqual([3, 3]);
  for (const { answer } of chains) expect(answer.chain.length).toBeGreaterThan(3);
  for (const { tags } of deadEnds) expect(tags.closure).toBeGreaterThanOrEqual(3);

  const noes = of("trap").filter(({ answer }) => !answer.runtime_cycle);
  expect([noes.length, of("trap").length]).toEqual([2, 5]);
  for (const { answer, tags } of noes) {
    const { from, to } = answer.no_runtime_path;
    expect(["bottom top", "bottom middle", "middle top"]).toContain(`${from} ${to}`);
    expect(tags.erased_without_keyword).toBe(1);
  }

  // `Cache` has as many users, but the re-export by name shields one of them.
  expect(of("impact")).toMatchObject([
    {
      question: { file: "disk", symbol: "Disk" },
      answer: { files: ["barrel", "direct", "knock-on", "open"] },
      tags: { difficulty: "hard", through_barrels: 1, without_naming_it: 1 },
    },
  ]);
  expect(of("callers")).toMatchObject([
    {
      question: { symbol: "Disk.save" },
      answer: { files: ["barrel", "direct", "unharmed"] },
      tags: { distractors: 2 },
    },
  ]);

  for (const task of file.tasks) {
    expect(task.prompt).toMatch(/\nScope: .*exactly one fenced ```json block/s);
    expect(gradeReply(file, task, `\`\`\`json\n${JSON.stringify(task.answer)}\n\`\`\``)).toEqual({ correct: true });
  }
  expect(file.compiler_flags["tsconfig.json"]).toMatchObject({ module: "esnext", target: "es2022", strict: true });
  expect(file.notes).toContain("impact: 1 of 6, as no more meet the minimums.");
  expect(parseTaskFile(JSON.stringify(file), "tasks.json")).toEqual(file);

  expect(sourcesMatch(file, root)).toBe(true);
  writeFiles(root, { "src/ring/e.ts": "" });
  expect(sourcesMatch(file, root)).toBe(false);
});

test("a seed gives the same file in any folder, and another seed other tasks", () => {
  const generate = (seed: string) =>
    generateTasks(createRepository(taskRepository), { ...taskSettings, seed, categories: ["path", "trap"] });
  const first = generate("7");
  expect(JSON.stringify(generate("7"))).toBe(JSON.stringify(first));
  expect(generate("8").tasks).not.toEqual(first.tasks);
});

test("a removal is checked in each project, also where the emit needs no check", () => {
  const user = 'import { shared } from "../lib/index"; shared;';
  const root = createRepository({
    ".git/HEAD": "",
    "web/lib/tsconfig.json": config(),
    "web/lib/index.ts": "export const shared = 1;",
    "web/app/tsconfig.json": config({ verbatimModuleSyntax: true }),
    "web/app/one.ts": user,
    "web/lib/two.ts": user,
  });
  const { tasks, prefixes } = generateTasks(`${root}/web`, { categories: ["impact"], minPath: 2 });
  expect(tasks.map(({ answer }) => answer)).toEqual([{ files: ["app/one.ts", "lib/two.ts"] }]);
  expect(prefixes).toEqual({ git: "web/", package: "" });
});

test("screening gives the loops and the unresolved imports, and those stop generation", () => {
  const root = createRepository({
    "package.json": { type: "module" },
    "tsconfig.json": config({ module: "node16", moduleResolution: "node16", paths: { "@lib": ["./lib"] } }),
    "lib/index.ts": 'import "../a.js"; import "../b.js";',
    "a.ts": 'import "./lib/index.js"; import "./logo.svg"; import "react";',
    "b.ts": 'import "./c.js";\nimport "@lib";\nimport type { X } from "./gone.service";',
    "c.ts": 'import "./lib/index.js";',
  });
  const shortest_loops = [2, 3].map((length) => ({ length, files: 2 }));
  expect(screen(root)).toMatchObject({
    files: 4,
    groups: [{ size: 4, shortest_loops, hardest: "b.ts" }],
    unresolved: [
      { file: "b.ts", line: 2, specifier: "@lib" },
      { file: "b.ts", line: 3, specifier: "./gone.service" },
    ],
  });
  const options = { categories: ["cycle"], minPath: 3 } as const;
  expect(() => generateTasks(root, options)).toThrow('Unresolved imports: 2 (b.ts:2 "@lib"');
  const allowed = generateTasks(root, { ...options, allowUnresolved: true });
  expect(allowed.tasks).toHaveLength(2);
  expect(allowed.notes[0]).toContain("Answers may be wrong");
});

test.each([
  ["yyyyyy", "nnnnnn", 4, "yynn"],
  ["yyyyyy", "nnnnnn", 5, "yyynn"],
  ["yyyyyy", "n", 6, "yyn"],
  ["y", "nnnnnn", 6, "ynn"],
  ["", "nnnnnn", 4, "nnnn"],
])("of %j and %j, %i places hold %s", (yes, no, count, expected) => {
  expect(halves(yes, no, count).join("")).toBe(expected);
});
