import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { git, start } from "../../../../fixtures/git.ts";
import { open } from "../../../../fixtures/open.ts";
import { createRepository, writeFiles } from "../../../../fixtures/repository.ts";
import { swap } from "../../../../fixtures/verdicts.ts";
import { SafePath } from "../../../files/src/index.ts";
import { setEnvironment } from "./checkers.fixture.ts";

const files = { "a.py": "def f(a): return 1\nf(1)\n", "src/lib.rs": "fn f() {}\n", "Cargo.toml": "" };
const sound = { edits: [swap("a.py", "return 1", "return 2")], dry_run: true };

function install(folder: string, name: string, script: string): void {
  writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` });
  fs.chmodSync(path.join(folder, name), 0o755);
}

/** A PATH with git alone, and the folder for more programs. */
function barePath(...others: string[]): string {
  const folder = createRepository({}, { git: new SafePath(import.meta.dirname).find("git") ?? "" });
  setEnvironment({
    RIE_CHECKERS: "",
    VIRTUAL_ENV: "",
    CONDA_PREFIX: "",
    PATH: [...others, folder].join(path.delimiter),
  });
  return folder;
}

describe.skipIf(process.platform === "win32")("a checker that gives no answer", () => {
  test("leaves the verdict to RIE's own rules, and the first line says so", async () => {
    const programs = barePath();
    const root = createRepository(files);
    git(root, ...start);
    const repository = await open(root);
    const firstLine = async (input: object = sound) =>
      (await repository.answer("edit", input as never)).text.split("\n")[0];
    expect(await firstLine()).toBe(
      "Dry run: 1 file would be written, without a type check, as ty is not installed. The syntax and names of 1 file were checked, and no types.",
    );
    expect((await repository.answer("doctor")).text).toContain("To install it: pip install ty");

    install(programs, "ty", 'echo "panic: out of memory" >&2; exit 3');
    expect(await firstLine()).toContain("without a type check, as ty crashed (panic: out of memory).");
    expect(await firstLine({ edits: [swap("a.py", "f(a)", "f()")] })).toMatch(
      /^Blocked.* found without a type check, as ty crashed/,
    );

    install(programs, "ty", `echo $$ >> ${programs}/started; exec /bin/sleep 100`);
    setEnvironment({ RIE_CHECKER_SECONDS: "0.3" });
    expect(await firstLine()).toContain("as ty gave no answer in 0.3 seconds.");
    writeFiles(root, { "a.py": "x = 1\n" });
    const { text, result } = await repository.answer("check");
    expect(text).toMatch(/^Nothing shows from 1 changed file since HEAD, without a type check, as ty gave no answer/);
    expect(result).toMatchObject({ checked: { fallbacks: [{ name: "ty", cause: "failed" }] } });
    const started = fs.readFileSync(`${programs}/started`, "utf8").trim().split("\n");
    expect(started).toHaveLength(1);
    expect(() => process.kill(Number(started[0]), 0)).toThrow("ESRCH");
  });

  test("or that came with the clone, or needs consent, is not run", async () => {
    const root = createRepository({ ...files, ".venv/pyvenv.cfg": "", "rie.config.json": { trust: true } });
    const programs = barePath(`${root}/bin`, "bin");
    const mark = (name: string): string => `echo ${name} >> ${programs}/ran`;
    for (const file of ["bin/ty", ".venv/bin/ty"]) install(root, file, mark(file));
    install(programs, "rust-analyzer", mark("rust-analyzer"));
    const both = { edits: [...sound.edits, swap("src/lib.rs", "{}", "{ }")], dry_run: true };
    const causes = async (trust = false) =>
      (await (await open(root, { trust })).call("edit", both)).checked.fallbacks?.map(({ cause }) => cause);
    expect(await causes()).toEqual(["missing", "untrusted"]);
    git(root, ...start);
    expect(await causes()).toEqual(["missing", "untrusted"]);
    expect(fs.existsSync(`${programs}/ran`)).toBe(false);

    git(root, "rm -r --cached .venv");
    expect(await causes(true)).toEqual(["failed", "failed"]);
    expect(fs.readFileSync(`${programs}/ran`, "utf8").trim().split("\n").sort()).toEqual([
      ".venv/bin/ty",
      "rust-analyzer",
    ]);
  });
});
