import fs from "node:fs";
import path from "node:path";
import { operations, version } from "@rie/engine";
import { expect, test } from "vitest";
import { createRepository } from "../../../fixtures/repository.ts";
import { rie } from "../../../fixtures/run.ts";
import { createProgram } from "./program.ts";

const files = {
  "package.json": {},
  "src/a.ts": `import { b } from "./b";\nexport function twin() { b(); }`,
  "src/b.ts": `import "./a";\nexport function b() {}\nexport function twin() {}`,
  "src/c.ts": `import { b } from "./b";\nb("\u001b[2J\u0007\u202e");`,
};

test("an answer exits with 0, and a miss or a failed check with 1", async () => {
  const root = createRepository(files);
  expect(await rie(path.join(root, "src"), ["cycles"])).toMatchInlineSnapshot(`
    {
      "code": 0,
      "stderr": "",
      "stdout": "1 runtime cycle group, holding 2 of 3 files.
    2 files:
      src/a.ts:1  import { b } from "./b";  [runtime: b, used at line 2]
      src/b.ts:1  import "./a";  [runtime]
    ",
    }
  `);
  const runs: [string[], number, RegExp][] = [
    [["cycles", "--check"], 1, /1 runtime cycle group/],
    [["cycles", "--check", "--scope", "src/c.ts"], 0, /No runtime cycles/],
    [["dependency-path", "a.ts", "c.ts"], 0, /No import path/],
    [["refs", "twine"], 1, /Similar:\n {2}twin/],
    [["refs", "twin"], 1, /src\/a.ts#twin\n {2}src\/b.ts#twin/],
    [["index", "--quiet"], 0, /^$/],
    [["oracle"], 0, /3 indexed, 3 emitted.*\nAgreeing runtime pairs: 3\nOver-reported: 0\nHidden: 0/],
  ];
  for (const [args, code, output] of runs)
    expect(await rie(root, args), args.join(" ")).toEqual({ code, stdout: expect.stringMatching(output), stderr: "" });
});

test("when impact fails, the test runner behind its pipe gets an option that fails it too", async () => {
  const root = createRepository(files);
  for (const args of [["--since", "main"], ["--unknown"]])
    expect(await rie(root, ["impact", "--tests", ...args])).toMatchObject({ code: 2, stdout: "--rie-impact-failed\n" });
});

test("a path may start from the current folder", async () => {
  const root = createRepository({ ...files, "index.ts": "", "src/index.ts": "", "src/deep/index.ts": "" });
  const fileOf = async (target: string): Promise<string> =>
    JSON.parse((await rie(path.join(root, "src/deep"), ["related", target, "--json"])).stdout).file;
  expect([await fileOf("./index.ts"), await fileOf("../index.ts")]).toEqual(["src/deep/index.ts", "src/index.ts"]);
});

test.each<[string[], RegExp]>([
  [["cycels"], /unknown command 'cycels'.*cycles/],
  [["cycles", "--bogus"], /unknown option '--bogus'.*rie cycles --help/],
  [["refs"], /missing required argument 'symbol'/],
  [["cycles", "--limit", "many"], /whole number/],
  [["cycles", "--root", "gone\n\u001b[2J"], /gone\\u000a\\u001b\[2J does not exist/],
  [["cycles", "--\u001b[2J"], /unknown option '--\\u001b\[2J'/],
  [["find", "(", "--match", "regex"], /regular expression/i],
  [["call", "find_module", "{name"], /not JSON/],
  [["mcp", "--tools", "some"], /Allowed choices are default, compact, all/],
])("bad usage exits with 2 and one line: %j", async (args, cause) => {
  const result = await rie(createRepository(files), args);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(/^rie: .*\n$/) });
  expect(result.stderr).toMatch(cause);
});

test("colour needs a terminal or FORCE_COLOR, and source text can never bring its own", async () => {
  const root = createRepository(files);
  const refs = async (env: Record<string, string>): Promise<string> => (await rie(root, ["refs", "b"], env)).stdout;
  const plain = await refs({});
  expect(plain).toContain(String.raw`b("\u001b[2J\u0007\u202e");`);
  expect(plain).not.toContain("\u001b");
  expect(await refs({ FORCE_COLOR: "1" })).toContain("\u001b[36msrc/a.ts");
  expect(await refs({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe(plain);
});

test("edits from a file that is not valid UTF-8, or not JSON, are refused with the remedy", async () => {
  const batch = '[{"op":"write_file","file":"a.md","code":"caf\xe9"}]';
  const root = createRepository({ "latin.json": Buffer.from(batch, "latin1"), "comma.json": "[1,]" });
  const [latin, comma] = await Promise.all(
    ["latin.json", "comma.json"].map((file) => rie(root, ["edit", "--from", file])),
  );
  expect(latin).toMatchObject({ code: 2, stderr: expect.stringContaining("latin.json is not valid UTF-8. Save it") });
  expect(comma).toMatchObject({ code: 2, stderr: expect.stringContaining("trailing commas") });
});

test("help lists every operation, and each command has examples", async () => {
  const root = createRepository({});
  expect(await rie(root, ["--version"])).toEqual({ code: 0, stdout: `${version}\n`, stderr: "" });
  const { code, stdout } = await rie(root, ["--help"]);
  expect(code).toBe(0);
  for (const { command } of operations) expect(stdout).toContain(`\n  ${command}`);
  for (const command of createProgram([]).commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain(`Examples:\n  rie ${command.name()}`);
  }
});

test("a start loads the program's one chunk and the bundler's helpers, and the parse worker not the program", () => {
  const loadedBy = (file: string): string[] => {
    const text = fs.readFileSync(new URL(`../dist/${file}`, import.meta.url), "utf8");
    return [text, ...[...text.matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g)].flatMap((match) => loadedBy(match[1]))];
  };
  const holdsProgram = (text: string) => text.includes("function createProgram(");
  expect(new Set(loadedBy("bin.js")).size).toBe(3);
  expect(loadedBy("bin.js").some(holdsProgram)).toBe(true);
  expect(loadedBy("parse-worker.js").some(holdsProgram)).toBe(false);
});
