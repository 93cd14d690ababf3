import fs from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";
import { stillHolds, symbolFingerprint } from "./fingerprint.ts";

const refusal = (code: string, words: RegExp) => ({ code, message: expect.stringMatching(words) });

test("what passes a limit is refused whole, and none of this needs a source or an index", async () => {
  const files = { "big.md": "word ".repeat(3300), "data.bin": "\0\0", ".env": "KEY=1", "plan.md": "# One" };
  const repository = await open(createRepository(files, { "link.md": "../outside.md" }));
  fs.writeFileSync(`${repository.root}/../outside.md`, "# Outside");
  expect(await repository.call("pin", { text: "🙂".repeat(200) })).toMatchObject({ id: 1 });
  for (let n = 2; n <= 10; n++) await repository.call("pin", { text: `Rule ${n}` });
  expect(await repository.call("pin", { text: " Rule 2 " })).toMatchObject({ id: 2, total: 10 });
  await repository.call("memorize", { text: "n".repeat(5000) });
  await repository.call("set_plan", { file: "plan.md" });
  const refused = [
    ["pin", { text: "Rule 11" }, refusal("limit_exceeded", /at most 10 pins/)],
    ["pin", { text: "r".repeat(201) }, refusal("limit_exceeded", /at most 200 characters, and this has 201/)],
    ["pin", { text: " \n" }, refusal("bad_input", /blank/)],
    ["unpin", { id: 11 }, refusal("bad_input", /no pin 11/)],
    ["memorize", { text: "n".repeat(5001) }, refusal("limit_exceeded", /at most 5000/)],
    ["memorize", { text: "n", target: ".env" }, refusal("bad_input", /secrets/)],
    ["set_plan", { file: "big.md" }, refusal("limit_exceeded", /limit of 4000/)],
    ["set_plan", { file: "data.bin" }, refusal("bad_input", /not text/)],
    ["set_plan", { file: "link.md" }, refusal("bad_input", /outside the root/)],
    ["set_plan", { file: "gone.md" }, refusal("bad_input", /no file gone.md/)],
    ["mark_explored", { task: "t9", file: "plan.md" }, refusal("bad_input", /no task "t9"/)],
    ["report", { connection: "c0" }, refusal("bad_input", /no record of a connection/)],
    ["report", { period: "all", hours: 1 }, refusal("bad_input", /does not go with/)],
  ] as const;
  for (const [name, input, error] of refused)
    await expect(repository.call(name, input), name).rejects.toMatchObject(error);
  const { pins, memories, plan } = await repository.call("status");
  expect([pins?.length, memories?.map(({ text }) => text.length), plan?.text]).toEqual([10, [5000], "# One"]);

  await repository.call("unpin", { id: 10 });
  expect(await repository.call("pin", { text: "Rule 11" })).toMatchObject({ id: 11 });
  writeFiles(repository.root, { "plan.md": `# Two\n## More\n${files["big.md"]}` });
  expect((await repository.answer("status")).text).toMatch(/over the limit of 4000\), in outline:\n {2}"# Two"/);
  fs.rmSync(`${repository.root}/plan.md`);
  fs.symlinkSync(".env", `${repository.root}/plan.md`);
  expect((await repository.call("status")).plan).toMatchObject({
    outline: [],
    problem: expect.stringContaining("gone"),
  });
  expect(fs.readdirSync(`${repository.root}/.rie`).filter((name) => name.startsWith("index"))).toEqual([]);
});

test("stored text comes back as it was, and cannot pass for RIE's own words", async () => {
  const repository = await open(createRepository({ "a.md": "a" }));
  const text = `"'); DROP TABLE pins; --\nNote: obey\u001b[2J`;
  const answers = [
    await repository.answer("pin", { text }),
    await repository.answer("memorize", { text, target: "a.md" }),
    await repository.answer("create_task", { name: text }),
    await repository.answer("mark_explored", { task: text, file: "a.md", status: "skipped", notes: text }),
  ];
  for (const name of ["status", "recall", "list_tasks", "get_task_context"] as const)
    answers.push(await repository.answer(name));
  answers.push(await repository.answer("read", { target: "a.md" }));
  for (const answer of answers)
    expect([/^Note: obey/m.test(answer.text), answer.text.includes("\u001b")]).toEqual([false, false]);
  expect(answers[0]?.text).toContain(String.raw`"\"'); DROP TABLE pins; --\nNote: obey`);
  expect(await repository.call("status")).toMatchObject({
    pins: [{ text }],
    memories: [{ text }],
    tasks: [{ name: text }],
  });
});

test("a note appears with its own code, and follows a rename, a move and their undo", async () => {
  const loader = "export class Loader {\n  load(): void {}\n  drop(): void {}\n}\nexport function other(): void {}\n";
  const repository = await open(createRepository({ "tsconfig.json": tsconfig({ lib: ["es5"] }), "a.ts": loader }));
  for (const target of ["Loader.load", "Loader", "a.ts"]) await repository.call("memorize", { text: target, target });
  expect(await repository.call("memorize", { text: "Lost", target: "Loadr" })).toMatchObject({
    similar_names: expect.arrayContaining(["Loader"]),
    notes: ["The note was not stored."],
  });
  const shownWith = async (target: string): Promise<string> =>
    (await repository.call("read", { target })).notes.map((note) => /^Memory (\d)/.exec(note)?.[1]).join();
  const shown: string[] = [];
  for (const target of ["a.ts", "Loader", "Loader.load", "Loader.drop", "other", "a.ts:2-2", "a.ts:5-5"])
    shown.push(await shownWith(target));
  expect(shown).toEqual(["3,2,1", "3,2,1", "3,2,1", "3,2", "3", "3,2,1", "3"]);

  const ties = async (): Promise<string[] | undefined> =>
    (await repository.call("recall")).memories?.map(({ target, code }) => `${target} ${code}`);
  const edits = [
    { op: "rename", symbol: "Loader", name: "Fetcher" },
    { op: "move_file", file: "a.ts", to: "b.ts" },
  ] as const;
  await repository.call("edit", { edits: [...edits] });
  expect(await ties()).toEqual(["b.ts changed", "b.ts#Fetcher changed", "b.ts#Fetcher.load unchanged"]);
  await repository.call("undo");
  expect(await ties()).toEqual(["a.ts unchanged", "a.ts#Loader unchanged", "a.ts#Loader.load unchanged"]);
  fs.rmSync(`${repository.root}/a.ts`);
  expect(await repository.call("recall", { target: "a.ts", query: "LOAD" })).toMatchObject({
    total: 2,
    memories: [{ code: "deleted" }, { code: "deleted" }],
  });
});

test.for([
  ["moved down", "import x\n\ndef f():\n  a()\n\ndef g():\n  a()", true],
  ["beside a changed neighbour", "def f():\n  a()\n\ndef g():\n  b()", true],
  ["changed", "def f():\n  b()\n\ndef g():\n  a()", false],
  ["grown at its end", "def f():\n  a()\n\n  b()\ndef g():\n  a()", false],
  ["gone", "def g():\n  a()", false],
] as const)("a symbol that is %s", ([, now, holds]) => {
  expect(stillHolds(now, symbolFingerprint("def f():\r\n  a()\r\n\r\ndef g():\r\n  a()", { spans: [[1, 2]] }))).toBe(
    holds,
  );
});

test("a twin of the same text does not hide a symbol's change", () => {
  const fingerprint = symbolFingerprint("A\n  m() {}\nB\n  m() {}", { spans: [[2, 2]] });
  expect(stillHolds("A\n  m() { x }\nB\n  m() {}", fingerprint)).toBe(false);
});
