import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { writeFile } from "../corpora/write-file.ts";
import { withScratch } from "../tools/with-scratch.ts";
import type { Application } from "./application.ts";
import type { Insertion } from "./declarations.ts";
import { type Texts, withInsertions } from "./seeding.ts";
import { mustRun, type Said, type Shell } from "./shell.ts";

/** A copy of an installed application that trials may change, and its judge. */
export interface WorkingCopy {
  readonly application: Application;
  readonly root: string;
  /** As committed. `sources` has no tests. */
  readonly sources: Texts;
  readonly tests: Texts;
  insert(insertions: readonly Insertion[]): void;
  isChanged(): boolean;
  /** Goes back to the commit. */
  reset(): void;
  /** A step that the application does not have passes. */
  run(step: Step): Said;
  /** The first step of the judge that fails. */
  judge(): { step: string; output: string } | undefined;
}

const steps = { sync: "type check", types: "type check", build: "build", tests: "test run" };
type Step = keyof typeof steps;

const code = /(?<!\.d)\.(?:[jt]sx?|py|vue|svelte|astro)$/;
const test = /[.-](?:test|spec)\.[jt]sx?$|\/(?:tests|test_\w+)\.py$/;

export function isCode(file: string): boolean {
  return code.test(file);
}

export function isTest(file: string): boolean {
  return test.test(file);
}

export function committedCode(root: string, shell: Shell): Texts {
  const files = mustRun(shell, "git ls-files -z", root).split("\0");
  return new Map(files.filter(isCode).map((file) => [file, fs.readFileSync(path.join(root, file), "utf8")]));
}

export function withWorkingCopy<T>(
  original: string,
  application: Application,
  shell: Shell,
  work: (copy: WorkingCopy) => Promise<T>,
): Promise<T> {
  return withScratch((parent) => {
    const root = path.join(parent, application.name);
    const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
    fs.cpSync(original, root, { ...options, filter: (source) => path.basename(source) !== ".rie" });
    return work(workingCopy(root, path.join(original, ".git/passed"), application, shell));
  });
}

function workingCopy(root: string, passedDir: string, application: Application, shell: Shell): WorkingCopy {
  const texts = committedCode(root, shell);
  const isSource = (file: string): boolean => application.sources.some((folder) => file.startsWith(`${folder}/`));
  const run = (step: Step): Said => {
    const command = application[step];
    if (!command) return { passed: true, output: "" };
    if (step === "sync") return shell(command, root);
    // Only a pass is remembered, so that a failure on a busy machine does not last.
    const tree = mustRun(shell, "git add -A && git write-tree", root);
    const mark = path.join(passedDir, createHash("sha256").update(tree).update(command).digest("hex"));
    if (fs.existsSync(mark)) return { passed: true, output: "" };
    const said = shell(command, root);
    if (said.passed) writeFile(mark, "");
    return said;
  };
  return {
    application,
    root,
    sources: new Map([...texts].filter(([file, text]) => text !== "" && isSource(file) && !isTest(file))),
    tests: new Map([...texts].filter(([file]) => isTest(file))),
    insert(insertions) {
      for (const [file, text] of withInsertions(texts, insertions)) writeFile(path.join(root, file), text);
    },
    isChanged: () => mustRun(shell, "git status --porcelain", root) !== "",
    reset: () => void mustRun(shell, `git reset -q --hard && git clean -qfd && ${application.sync ?? "true"}`, root),
    run,
    judge() {
      for (const step of Object.keys(steps) as Step[]) {
        const { passed, output } = run(step);
        if (!passed) return { step: steps[step], output };
      }
      return undefined;
    },
  };
}
