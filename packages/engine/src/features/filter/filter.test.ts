import fs from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { renderResult } from "../../index.ts";
import { filter as filterPieces } from "./filter.ts";

const folder = new URL("../../../../../fixtures/output/", import.meta.url);
const captured = (name: string): string => fs.readFileSync(new URL(`${name}.txt`, folder), "utf8");
const filter = (output: string, maxLines: number | undefined) => filterPieces([output], maxLines);
const linesOf = async (output: string, maxLines?: number) => (await filter(output, maxLines)).text.split("\n");

const eslint = [/lint\/a\.js\n.*2:12.*\n.*2:15.*\n.*2:26.*\n.*lint\/b\.js\n.*2:12.*\n.*2:15.*\n.*2:26/, "7 problems"];
const jest = [
  /● price › rounds[^●]*Expected: 2\.5\n.*Received: 2\.52/,
  /● price › takes a free item\n.*TypeError: Cannot read[^●]*src\/price\.js:2:20/,
  "● price › lists parts",
  "Cannot find module '../src/absent'",
  "Test Suites: 2 failed, 1 passed, 3 total",
  "3 failed, 1 skipped, 27 passed, 31 total",
];
const vitest = [
  /FAIL .* rounds\nAssertionError: expected 2\.52 to be 2\.5[\s\S]*price\.test\.mjs:6:63/,
  /FAIL .* takes a free item\nTypeError: Cannot read.*\n.*src\/price\.js:2:20/,
  /FAIL .* lists parts\nAssertionError/,
  "Cannot find module '../src/absent.js'",
  "Test Files  2 failed | 1 passed (3)",
  "Tests  3 failed | 27 passed | 1 skipped (31)",
];
const pytest = [
  "ConnectionError: the database is down",
  "assert 2.52 == 2.5",
  "KeyError: 'cost'",
  "JSONDecodeError: Expecting property name",
  "FAILED tests/test_price.py::test_rounds",
  "3 failed, 26 passed, 1 skipped, 1 error",
];
const go = [
  'broken_test.go:5:45: cannot use "one"',
  "broken_test.go:5:52: undefined: missing",
  /TestRounds\/up.*\n.*calc_test\.go:15: got 6, want 7/,
  /TestRounds\/down.*\n.*calc_test\.go:16: got 6, want 5/,
  /panic: runtime error: index out of range[\s\S]*crash_test\.go:5/,
  "FAIL\tshop/calc",
  "ok  \tshop/fine",
];
const tscPlaces = ["cart.ts:3:3", "cart.ts:3:35", "cart.ts:7:14", "cart.ts:8:14", "cart.ts:9:14", "order.ts:1:10"];

/** What must stay however short the answer is to be. */
const essentials: Record<string, (string | RegExp)[]> = {
  tsc: [...tscPlaces.map((place) => place.replace(/:(\d+):(\d+)/, "($1,$2): error")), "error TS2554"],
  "tsc-colour": [...tscPlaces.map((place) => `${place} - error`), "error TS2554", "Found 7 errors in 2 files."],
  eslint,
  "eslint-colour": eslint,
  jest,
  "jest-colour": jest,
  vitest,
  "vitest-terminal": vitest,
  "npm-install": ["added 381 packages"],
  "npm-conflict": ["code ERESOLVE", "Found: react@17.0.2", 'peer react@"^18.2.0" from react-dom@18.2.0'],
  "npm-run": [/ENOENT: no such file or directory, open 'settings.json'\n.*crash\.js:2:48/],
  "npm-script-colour": ['Missing script: "biuld"'],
  pytest,
  "pytest-colour": pytest,
  "pytest-native": pytest,
  "cargo-build-colour": [
    /E0425.*\n.*main\.rs:4:20/,
    /E0308.*\n.*main\.rs:2:22/,
    /E0308.*\n.*main\.rs:3:23/,
    "3 previous",
  ],
  "cargo-test": [
    /panicked at src\/lib\.rs:3:10:\ncalled `Option::unwrap\(\)`/,
    /the price is rounded up\n {2}left: 6\n right: 7/,
    "test result: FAILED. 3 passed; 2 failed",
  ],
  "go-test": go,
  "go-test-verbose": go,
};

test("every capture has its expectations", () => {
  const names = fs.readdirSync(folder).flatMap((file) => /^(.*)\.txt$/.exec(file)?.[1] ?? []);
  expect(names.sort()).toEqual(Object.keys(essentials).sort());
});

test.for(Object.entries(essentials))("%s loses its noise and no error, under any limit", async ([name, wanted]) => {
  const output = captured(name);
  const written = stripVTControlCharacters(output);
  for (const maxLines of [undefined, 0, 1]) {
    const { text, lines, dropped } = await filter(output, maxLines);
    for (const part of wanted) expect(text, `${maxLines}`).toMatch(part);
    expect(text).not.toMatch(/doubles[ _[]\w+\]? *(?:PASSED|\.\.\. ok|\(?\d+ ?ms|$)|TestDoubles|Compiling|queued/m);
    expect(text).not.toMatch(/(?:at|❯) .*(?:node_modules|node:internal|\/rustc\/)|site-packages|go\/src\/|\r/);
    expect(text).toBe(stripVTControlCharacters(text));
    const rows = text.split("\n").filter((row) => !/^… \d+ lines?$/.test(row));
    expect(rows.length + Object.values(dropped).reduce((a, b) => a + b)).toBe(lines);
    for (const row of rows) expect(written).toContain(row.replace(/ \(\d+ times\)$/, ""));
  }
});

test("diffs and explanations stay whole, and the last line counts what went", async () => {
  expect((await filter(captured("vitest"), undefined)).text).toContain(
    `${"-     1,\n".repeat(4)}${"+     0,\n".repeat(4)}`,
  );
  expect((await filter(captured("tsc"), undefined)).text).toBe(captured("tsc").trimEnd());
  expect((await filter(captured("vitest-terminal"), undefined)).text.match(/Test Files/g)).toHaveLength(1);
  const input = { output: captured("npm-run") };
  const text = renderResult("filter_output", input, await filter(input.output, undefined));
  expect(text).toContain("waiting for the database (30 times)");
  expect(text).toMatch(/… Dropped 40 of 55 lines: 7 of dependencies' stack frames, 29 repeated, 4 blank\.$/);
});

test("one error in two tests is two errors, and a repeat is one", async () => {
  const failure = (name: string): string => ` FAIL  a.test.ts > ${name}\nError: the database is down\n`;
  expect(await linesOf(failure("saves") + failure("loads"))).toHaveLength(4);
  const trace = (line: number): string =>
    `Traceback (most recent call last):\n  File "a.py", line ${line}, in f\nKeyError: 1\n`;
  expect(await linesOf(trace(1) + trace(2))).toHaveLength(6);
  expect(
    await linesOf("12:00:01 ERROR down\nstep 1\n12:00:02 ERROR down\nstep 2\nERROR at a.ts:1:20\nERROR at a.ts:1:21"),
  ).toEqual(["12:00:01 ERROR down (2 times)", "step 1", "step 2", "ERROR at a.ts:1:20", "ERROR at a.ts:1:21"]);
});

test("lines that only look like noise or repeats stay", async () => {
  const suite = (file: string): string[] => [`FAIL ${file}`, "  ● Test suite failed to run", "    No setup"];
  const lines = [
    "Pass --force to go on",
    "warning: coverage fell to 45%",
    'Jest: "src/billing/" coverage threshold for lines (80%) not met: 45%',
    "✔ No ESLint warnings or errors",
    "Error: due at 12:00:01",
    "Error: due at 12:00:02",
    ...suite("a.test.js"),
    ...suite("b.test.js"),
  ];
  expect(await linesOf(lines.join("\n"))).toEqual(lines);
});

test("what is drawn over goes, unless it is an error", async () => {
  expect(await linesOf("step 1\rstep 2\rerror: disk full\rstep 3\r\nDownloading 45%\nerror at 50%")).toEqual([
    "error: disk full",
    "step 3",
    "error at 50%",
  ]);
});

test("limits drop what is far from an error, and give way to errors", async () => {
  const noise = (from: number): string[] => Array.from({ length: 600 }, (_, n) => `built module ${from + n}`);
  const output = [...noise(0), "TypeError: x is no function", "  its detail", ...noise(600), "Tests: 1 failed"].join(
    "\n",
  );
  const short = await linesOf(output, 12);
  expect(short.length).toBeLessThanOrEqual(12);
  expect(short.join("\n")).toMatch(
    /… [\d,]+ lines\n(?:.*\n)?TypeError: x is no function\n {2}its detail\n[\s\S]*1 failed$/,
  );
  expect(renderResult("filter_output", { output }, await filter(output, undefined)).length).toBeLessThan(8000);
  expect(await linesOf(output, 0)).toHaveLength(1203);

  const errors = Array.from({ length: 400 }, (_, n) => `a.ts(${n},1): error TS2322: Wrong type.`).join("\n");
  const result = await filter(errors, undefined);
  expect(renderResult("filter_output", { output: errors }, result)).toBe(`${errors}\nNote: ${result.notes[0]}`);
  expect(renderResult("filter_output", { output: "" }, await filter("", 5))).toBe("There was no output.");
});

test("a long output that comes in pieces keeps every error, and counts every line", async () => {
  const line = (n: number) =>
    n % 9000 === 4000 ? `error: step ${n} failed` : ["error: slow disk", `copied file${n}`][n % 2];
  const output = Array.from({ length: 35_000 }, (_, n) => `${line(n)}\r\n`).join("");
  const { text, lines, dropped } = await filterPieces(output.match(/.{1,5000}/gs) ?? [], undefined);
  expect(text.match(/^error.*/gm)).toEqual([
    "error: slow disk (17496 times)",
    ...[4000, 13_000, 22_000, 31_000].map(line),
  ]);
  const rows = text.split("\n");
  const gaps = rows.flatMap((row) => /^… ([\d,]+) line/.exec(row)?.[1]?.replace(",", "") ?? []).map(Number);
  expect([lines, gaps.reduce((sum, gap) => sum + gap)]).toEqual([35_000, dropped.other]);
  expect(rows.length - gaps.length + dropped.other + dropped.repeats).toBe(35_000);
});
