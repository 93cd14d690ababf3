import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { writeJson } from "../corpora/write-file.ts";
import { whileRewritten } from "../edits/while-edited.ts";
import { errorsIn, type TypeCheckError } from "../projects/judge-output.ts";
import type { Texts } from "../projects/seeding.ts";
import { mustRun, type Shell } from "../projects/shell.ts";
import { committedCode, isTest } from "../projects/working-copy.ts";
import { checkerOf } from "./checker.ts";

/** An installed git checkout, and its framework's checker. */
export interface CodeBase {
  readonly name: string;
  readonly root: string;
  readonly commit: string;
  readonly checker: string;
  /** As committed, without tests. */
  readonly sources: Texts;
  /** Runs the checker on the files as they are. */
  check(): TypeCheckError[];
  /** The checker's errors while some files have other texts. It runs only when that answer is not kept. */
  errorsWith(changed: Texts): Promise<TypeCheckError[]>;
}

/** `dir` keeps the checkers' answers, and the checkers that code bases lack. */
export function openCodeBase(folder: string, dir: string, shell: Shell): CodeBase {
  if (!fs.existsSync(path.join(folder, "node_modules"))) throw new Error(`${folder} is no installed code base.`);
  const root = fs.realpathSync(folder);
  if (mustRun(shell, "git status --porcelain .", root) !== "")
    throw new Error(`${root} has uncommitted changes, and the checker's answers are kept by commit.`);
  const commit = mustRun(shell, "git rev-parse HEAD", root).trim();
  const prefix = mustRun(shell, "git rev-parse --show-prefix", root).trim();
  const { title, command } = checkerOf(root, path.join(dir, "tools"), shell);
  const check = (): TypeCheckError[] => {
    const { passed, output } = shell(command, root);
    const errors = errorsIn(output.replaceAll(`${root}/`, ""));
    if (!passed && errors.length === 0) throw new Error(`${title} fails in ${root}, and names no error:\n${output}`);
    return errors;
  };
  return {
    name: path.basename(root),
    root,
    commit,
    checker: title,
    sources: new Map([...committedCode(root, shell)].filter(([file]) => !isTest(file))),
    check,
    async errorsWith(changed) {
      const key = createHash("sha256").update(JSON.stringify([commit, prefix, title, [...changed]]));
      const kept = path.join(dir, "components", `${key.digest("hex")}.json`);
      if (!fs.existsSync(kept)) writeJson(kept, await whileRewritten(root, changed, async () => check()));
      return JSON.parse(fs.readFileSync(kept, "utf8"));
    },
  };
}
