import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../fixtures/repository.ts";

const importing = (...names: string[]): string => `${names.map((name) => `import "./${name}";\n`).join("")}export {};`;
const steps = Array.from({ length: 200 }, (_, step) => `  total += ${step}; // login step`).join("\n");

test("a task steers the frontier and related files, and pins and notes come within an answer's budget", async () => {
  const repository = await open(
    createRepository({
      "tsconfig.json": tsconfig({ lib: ["es5"] }),
      "hub.ts": importing("a", "b", "c", "d"),
      "side.ts": importing("c", "e"),
      "dead-end.ts": importing("f"),
      "login.ts": `export function login(total: number): void {\n${steps}\n}`,
      ...Object.fromEntries([..."abcdef"].map((name) => [`${name}.ts`, importing()])),
    }),
  );
  const { id: task = "" } = await repository.call("create_task", { name: "Look" });
  const mark = (file: string, status: "explored" | "flagged" | "skipped") =>
    repository.call("mark_explored", { task, file, status });
  const frontier = async () => (await repository.call("get_task_context", { task })).frontier?.map(({ file }) => file);
  const related = async (input: object) =>
    (await repository.call("find_related_files", { file: "hub.ts", depth: 1, ...input })).ranked?.map(
      ({ file }) => file,
    );

  for (const file of ["hub.ts", "side.ts", "a.ts"]) await mark(file, "explored");
  await mark("dead-end.ts", "skipped");
  expect(await frontier()).toEqual(["c.ts", "e.ts", "b.ts", "d.ts"]);
  await mark("hub.ts", "flagged");
  expect(await frontier()).toEqual(["c.ts", "b.ts", "d.ts", "e.ts"]);
  expect(await related({ ranked: true })).toEqual(["c.ts", "a.ts", "b.ts", "d.ts"]);
  expect(await related({ task })).toEqual(["c.ts", "b.ts", "d.ts", "a.ts"]);

  await repository.call("pin", { text: "p".repeat(200) });
  const map = await repository.answer("repo_map", { budget: 600 });
  expect([map.text.startsWith(`Pinned rules:\n  1: "${"p".repeat(200)}"\n`), map.text.length <= 600]).toEqual([
    true,
    true,
  ]);
  await repository.call("memorize", { text: "n".repeat(900), target: "login" });
  const { text } = await repository.answer("explore", { question: "login step", budget: 3000 });
  expect([text.includes(`on login.ts#login: "${"n".repeat(900)}"`), text.length <= 3000]).toEqual([true, true]);
});
