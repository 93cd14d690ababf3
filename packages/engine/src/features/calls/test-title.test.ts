import { expect, test } from "vitest";
import { open } from "../../../../../fixtures/open.ts";
import { createRepository, tsconfig, writeFiles } from "../../../../../fixtures/repository.ts";

const suite = `import { sum } from "./sum";
declare const describe: any, it: any, context: any;
function shared() {
  return sum();
}
describe("sum", () => {
  // The plain case.
  it("adds", () => {
    const App = () => sum();
    context.set("no title", sum());
  });

  it.each([
    [1],
  ])('carries %i', () => {
    const App = () => sum();
  });
});
describe("again", () => {
  it(
    "adds",
    () => sum(),
  );
});
`;
const users = Array.from({ length: 60 }, (_, at) => [
  [`users/user-${at}.ts`, `import { sum } from "../sum";\nexport const use${at} = () => sum();`],
  [`users/user-${at}.test.ts`, `import { use${at} } from "./user-${at}";\nuse${at}();`],
]);

test("a test block goes by its title, in answers and as a target", async () => {
  const repository = await open(
    createRepository({
      "tsconfig.json": tsconfig({ lib: ["es5"] }),
      "sum.ts": "export function sum(): number {\n  return 1;\n}\n",
      "sum.test.ts": suite,
      "crlf.test.ts": suite.replaceAll("sum()", "1").replaceAll("\n", "\r\n"),
      "twins.test.ts": ["declare const it: any;\nexport function twin() {}"]
        .concat(["a", "a", "a 1", "größe: x/y"].map((title) => `it("${title}", () => { function twin() {} });`))
        .join("\n"),
      "a-loader.ts": "export const load = (name: string) => import(name);",
      "routes.ts": `declare const Get: any;\nexport class Routes {\n  @Get("/a")\n  list(page: number) {}\n  @Get({\n    a: 1,\n  })\n  id: number;\n}\n`,
      ...Object.fromEntries(users.flat()),
    }),
  );
  const callers = await repository.answer("trace_callers", { symbol: "sum" });
  const sites = callers.result.callers?.flatMap(({ sites }) => sites).filter(({ file }) => file === "sum.test.ts");
  expect(Object.fromEntries(sites?.map(({ line, test }) => [line, test]) ?? [])).toEqual({
    4: undefined,
    9: "adds",
    10: "adds",
    16: "carries %i",
    22: "adds",
  });
  expect(callers.text).toContain('sum.test.ts#App\n  16 in "carries %i": ');

  const named = ["sum.test.ts#App@adds", "sum.test.ts#App@carries-i"];
  const { symbols } = await repository.call("find_module", { name: "App" });
  expect(symbols?.map(({ symbol }) => symbol).slice(-2)).toEqual(named);
  expect(callers.result.callers?.map(({ symbol }) => symbol)).toEqual(expect.arrayContaining(named));
  expect((await repository.call("trace_callees", { symbol: "sum.test.ts#App" })).candidates).toEqual(named);
  expect((await repository.call("read", { target: named[1] })).spans).toEqual([[16, 16]]);
  const deletion = { edits: [{ op: "delete" as const, symbol: named[0] }], dry_run: true, mode: "syntax" as const };
  expect((await repository.call("edit", deletion)).diff).toContain("@@ 8");
  expect((await repository.call("find_module", { name: "twin" })).symbols?.map(({ symbol }) => symbol)).toEqual(
    ["1", "a-1", "a-2", "a-1-1", "größe-x-y"].map((mark) => `twins.test.ts#twin@${mark}`),
  );

  const impact = await repository.answer("analyze_impact", { target: "sum" });
  expect(impact.text).toMatch(/^sum.ts#sum: 60 files confirmed, 1 more possible, and 6\d tests to run.\n/);
  expect(impact.text.length).toBeLessThan(3000);
  const all = (await repository.answer("analyze_impact", { target: "sum", limit: 0 })).text;
  expect([all.match(/sum\.test\.ts/g)?.length, all.match(/user-59\.test/g)?.length]).toEqual([1, 1]);
  expect(all).toContain("a-loader.ts:1  load → an unknown import → sum");
  expect(all + callers.text).not.toMatch(/App@/);

  const read = (target: string, tier?: number) => repository.call("read", { target, tier });
  for (const target of ["#carries %i", '#"carri…"', "#sum > carries %i", ":13"])
    expect((await read(`sum.test.ts${target}`)).spans, target).toEqual([[13, 17]]);
  expect((await read("sum.test.ts#adds")).candidates).toEqual(["sum.test.ts:8-11", "sum.test.ts:20-23"]);
  expect((await read("sum.test.ts#carries")).similar_names).toContain("sum.test.ts#carries %i");
  for (const tier of [4, 5, 6]) expect((await read("sum.test.ts", tier)).text).not.toContain("App");
  expect((await read("routes.ts", 5)).text).toContain("@Get list(page)");
  expect((await read("routes.ts", 4)).text).toMatch(/@Get\("\/a"\) list.*\n.*\}\) id: number/);

  for (const file of ["sum.test.ts", "crlf.test.ts"]) {
    const changed = async (op: string, title: string, code?: string) => {
      const edits = [{ op, symbol: `${file}#${title}`, ...(code && { code }) }] as never;
      const { diff, candidates } = await repository.call("edit", { edits, dry_run: true, mode: "syntax" });
      return candidates ?? diff?.slice(1);
    };
    const code = 'it("new", () => {\n  shared();\n});';
    const added = ['+  it("new", () => {', "+    shared();", "+  });"];
    expect(await changed("insert_before", "sum > adds", code)).toEqual([
      "@@ 6",
      ' describe("sum", () => {',
      ...added,
      "+",
      "   // The plain case.",
    ]);
    expect(await changed("insert_after", "carries %i", code)).toEqual(["@@ 17", "   });", "+", ...added, " });"]);
    expect(await changed("replace", "again > adds", code)).toEqual(expect.arrayContaining([...added, "-  it("]));
    expect(await changed("delete", "sum > adds")).toContain("-  // The plain case.");
    expect(await changed("delete", "adds")).toEqual([`${file}:8 (sum > adds)`, `${file}:20 (again > adds)`]);
  }

  await repository.call("changed_files");
  const fresh = '  it("is new", () => {\n    const App = () => 0;\n  });\n';
  writeFiles(repository.root, {
    "sum.test.ts": suite.replace("  // The plain", `${fresh}  // The plain`).replace("no title", "x"),
  });
  expect((await repository.answer("changed_files")).text).toContain('sum.test.ts: "adds", "is new" (added)');
});
