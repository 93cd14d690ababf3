import { describe, expect, it } from "vitest";
import { applicationNames, readApplication } from "./application.ts";
import { unmatched } from "./compare-errors.ts";
import { declarationsIn } from "./declarations.ts";
import { complaintIn, errorsIn, failingTestsIn } from "./judge-output.ts";
import { seededDanglingUses, seededEdits, seededProbes, seededThrows, withInsertions } from "./seeding.ts";
import { failuresByCause } from "./trial.ts";

it("has a valid recipe for each of at least 12 applications", () => {
  expect(applicationNames().map(readApplication).length).toBeGreaterThanOrEqual(12);
});

describe("the judge's output", () => {
  it.each([
    ["tsc", "src/(a)/b.ts(3,7): error TS2322: No.\n  More.", "src/(a)/b.ts", 2322],
    ["ngc", "src/a.html:3:1 - error NG8001: No.\n\n3 <a-b />\n  src/a.ts:5:1\n    Here.", "src/a.html", "NG8001"],
    ["ngc", "src/a.ts:3:1 - error TS2304: No.", "src/a.ts", 2304],
    ["astro", "src/[id].astro:3:9 - error ts(2307): No.\nsrc/b.ts:1:1 - warning ts(6133): Hm.", "src/[id].astro", 2307],
    ["mypy", "a/b.py:3: error: No.  [name-defined]\na/b.py:3: note: Hm.", "a/b.py", "name-defined"],
    [
      "svelte-check",
      '1 START "/a"\n2 {"type":"ERROR","filename":"A.svelte","start":{"line":2},"message":"No.","code":1360}',
      "A.svelte",
      1360,
    ],
  ])("gives the errors of %s", (_, output, file, code) => {
    expect(errorsIn(output)).toEqual([{ file, line: 3, code, message: "No." }]);
  });

  const tests = ["a.test.ts", "src/a.test.ts", "tests/test_a.py"];
  it.each([
    [" ✓ a.test.ts (1 test)\n FAIL  |server| src/a.test.ts > adds", ["src/a.test.ts"]],
    ["PASS src/a.test.ts\nFAIL a.test.ts (5 s)", ["a.test.ts"]],
    ["FAILED tests/test_a.py::test_sum - RuntimeError", ["tests/test_a.py"]],
    ["ImportError while loading conftest", tests],
  ])("gives the failing tests of %j", (output, failing) => {
    expect(failingTestsIn(output, tests)).toEqual(failing);
  });

  it("gives the line that says why", () => {
    expect(complaintIn("FAIL a.test.js\n  TypeError: f is not a function\n1 failed")).toBe(
      "TypeError: f is not a function",
    );
  });
});

it("matches errors by their line and TypeScript's code", () => {
  const at = (line, code) => ({ file: "a", line, code, message: "" });
  const ours = [at(1, 2304), at(1, 2304), at(2, 2322), at(3, "dangling"), at(4, 2307)];
  expect(unmatched(ours, [at(1, 2593), at(2, 2322), at(3, "name-defined")])).toEqual([at(1, 2304), at(4, 2307)]);
});

describe("seeding", () => {
  const sources = new Map([
    ["src/a.js", 'const b = require("b");\nconst n = 1;\nclass A { run() {} }'],
    ["src/B.vue", '<script setup lang="ts">\nfunction f() {}\n</script>\n<p>function g() {}</p>'],
    ["src/C.astro", "---\ninterface Props { id: 1 }\n---\n<p />"],
    ["src/d.py", "class D:\n    def m(self, a: int) -> int:\n        pass\ndef f():\n    def inner():\n        pass\n"],
  ]);
  const all = { seed: "1", trials: Number.POSITIVE_INFINITY };

  it("finds declarations in scripts, components and Python", () => {
    const names = [...sources].map(([file, text]) =>
      declarationsIn(file, text).map(({ symbol }) => symbol.split("#")[1]),
    );
    expect(names).toEqual([["n", "A", "A.run"], ["f"], ["Props", "Props.id"], ["D", "D.m", "f"]]);
  });

  it("puts throws, new names and probes inside the code", () => {
    const throwing = withInsertions(
      sources,
      seededThrows(sources, all).map(({ throwing }) => throwing),
    );
    expect(throwing.get("src/B.vue")).toContain('function f() { if (Date.now()) throw new Error("Seeded.");}');
    expect(throwing.get("src/d.py")).toContain(
      '-> int:\n        raise RuntimeError("Seeded.")\n        pass\ndef f():\n    raise',
    );
    const dangling = withInsertions(sources, seededDanglingUses(sources, all));
    expect(dangling.get("src/C.astro")).toBe("---\ninterface Props2 { id2: 1 }\n---\n<p />");
    expect(withInsertions(sources, seededProbes(sources, all)).get("src/B.vue")).toMatch(
      /\{\}\s+;void .*;\n<\/script>/s,
    );
  });

  it("draws edits of each kind by the seed, and keeps them in a longer run", () => {
    const few = seededEdits(sources, { seed: "1", trials: 2 });
    expect(few.map(({ kind }) => kind)).toEqual(["rename", "rename", "move", "move", "deletion", "deletion"]);
    expect(seededEdits(sources, { seed: "1", trials: 3 })).toEqual(expect.arrayContaining(few));
    expect(seededEdits(sources, { seed: "2", trials: 2 })).not.toEqual(few);
  });
});

it("groups failures by cause, with an example from each application first", () => {
  const failures = ["rare a 0", "common a 1", "common a 2", "common a 3", "common b 4"].map((text) => {
    const [cause, application, example] = text.split(" ");
    return { cause, application, example };
  });
  expect(failuresByCause(failures).split("\n")).toEqual([
    "- common (4, in a, b)",
    "  - a: `1`",
    "  - b: `4`",
    "  - a: `2`",
    "- rare (1, in a)",
    "  - a: `0`",
  ]);
});
