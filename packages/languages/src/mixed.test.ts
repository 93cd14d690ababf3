import { expect, test, vi } from "vitest";
import { open } from "../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../fixtures/repository.ts";

const loaded = vi.hoisted(() => new Set<string>());
vi.mock("./syntax/grammar.ts", (original) => loaded.add("grammar") && original());
vi.mock("./syntax/file-builder.ts", (original) => loaded.add("readers") && original());
vi.mock("./resolve/value.ts", (original) => loaded.add("rules") && original());

test("TypeScript and Python stay apart, and no grammar, reader or rules load until a Python file comes", async () => {
  const root = createRepository({
    "tsconfig.json": tsconfig(),
    "a.ts": "export class Job { run() {} }\nexport function start(job: any) { job.run(); }\n",
  });
  const repository = await open(root);
  const callersOf = async (symbol: string) =>
    (await repository.call("trace_callers", { symbol })).callers?.map((caller) => caller.symbol);
  expect(await callersOf("a.ts#Job.run")).toEqual(["a.ts#start"]);
  await repository.call("update_index");
  expect([...loaded]).toEqual([]);

  writeFiles(root, { "a.py": "def run(): ...\ndef start(job):\n    job.run()\n" });
  expect(await repository.call("update_index")).toMatchObject({ redone: 1 });
  expect([...loaded].sort()).toEqual(["grammar", "readers", "rules"]);
  expect([await callersOf("a.ts#Job.run"), await callersOf("a.py#run")]).toEqual([["a.ts#start"], ["a.py#start"]]);

  writeFiles(root, { "globals.d.ts": "declare const version: string;\n" });
  expect(await repository.call("update_index")).toMatchObject({ redone: 2 });
  const edits = [{ op: "replace_text" as const, file: "a.py", old: "job.run()", new: "job.stop()" }];
  const result = await repository.call("edit", { edits });
  expect(result).toMatchObject({ status: "written", errors: [], warnings: [{ kind: "unchecked" }] });
  expect(await callersOf("a.py#run")).toEqual([]);
});

test("a change to the type of a local reaches the files that use a field made from it", async () => {
  const holder = (type: string) =>
    `class A:\n  def run(s): ...\nclass B:\n  def run(s): ...\nclass H:\n  def __init__(s):\n    x = ${type}()\n    s.x = x\n`;
  const root = createRepository({ "h.py": holder("A"), "u.py": "from h import H\nH().x.run()\n" });
  const repository = await open(root);
  const callees = async () =>
    (await repository.call("trace_callees", { symbol: "u.py" })).callees?.map((one) => one.symbol);
  expect((await callees())?.sort()).toEqual(["h.py#A.run", "h.py#H", "h.py#H.__init__"]);
  writeFiles(root, { "h.py": holder("B") });
  expect(await callees()).toContain("h.py#B.run");
});

test("code that nests or chains without end is reported, and the rest is indexed", async () => {
  const root = createRepository({
    "deep.py": `x = ${"[".repeat(20000)}${"]".repeat(20000)}\n`,
    "loop.py": "class A(B): ...\nclass B(A): ...\na = b\nb = a\ndef f():\n  a.x()\n  A().y()\n",
  });
  const { syntax_errors, files } = await (await open(root)).call("doctor");
  expect([files, syntax_errors.map(({ file }) => file)]).toEqual([2, ["deep.py"]]);
});

test("an import that runs only as a script closes no cycle", async () => {
  const files = { "a.py": "import b\n", "b.py": 'if __name__ == "__main__":\n    import a\n' };
  const { edges } = await (await open(createRepository(files))).call("dependency_graph");
  expect(edges?.map(({ load }) => load)).toEqual(["runtime", "lazy"]);
});
