import { expect, test } from "vitest";
import { open } from "../../../../../../fixtures/open.ts";
import { createRepository, tsconfig } from "../../../../../../fixtures/repository.ts";

test("a script in a folder that stands apart selects no test, and whatever a loader may take selects all", async () => {
  const script = 'import { f } from "../src/f";\nf();\n';
  const loaded = {
    "jobs/daily.ts": "export default 1;\n",
    "hooks/first.ts": "globalThis.a = 1;\n",
    "mixed/first.ts": "globalThis.b = 1;\n",
    "support/first.ts": "globalThis.c = 1;\n",
    "perf/setup.ts": "globalThis.d = 1;\n",
    "first.ts": "globalThis.e = 1;\n",
  };
  const repository = await open(
    createRepository({
      "tsconfig.json": tsconfig({ lib: ["es5"] }),
      "package.json": { devDependencies: { vitest: "1" } },
      "vitest.config.e2e.ts": 'export default { test: { exclude: ["perf"] } };',
      "src/f.ts": "export function f() {}\n",
      "src/other.test.ts": 'import "../mixed/used";\nexport const folder = "hooks";\n',
      "mixed/used.ts": "export {};\n",
      "perf/client.ts": script,
      ...loaded,
    }),
  );
  const tests = async (target: string) =>
    (await repository.call("analyze_impact", { target })).tests?.map(({ file }) => file);
  for (const target of ["perf/client.ts", "src/f.ts#f"]) expect(await tests(target), target).toEqual([]);
  for (const target of Object.keys(loaded)) expect(await tests(target), target).toEqual(["src/other.test.ts"]);
});
