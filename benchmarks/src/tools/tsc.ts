import { createRequire } from "node:module";
import path from "node:path";
import { runProcess } from "../measure/run-process.ts";

export interface TscRun {
  readonly seconds: number;
  readonly errors: readonly Readonly<Record<"file" | "line" | "column" | "code", string>>[];
}

export const tsc: string = path.join(
  path.dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
  "bin/tsc",
);

/** The native compiler on a whole repository. Type errors are an answer. Any other output is a failure. */
export async function runTsc(flag: "--noEmit" | "-b", cwd: string): Promise<TscRun> {
  const args = [tsc, flag, "--pretty", "false"];
  const { seconds, stdout } = await runProcess({
    args,
    cwd,
    exitCodes: [0, 1, 2],
    prints: /^$|^\S+\(\d+,\d+\): error/,
  });
  const found = [...stdout.matchAll(/^(\S.*?)\((\d+),(\d+)\): error TS(\d+)/gm)];
  return {
    seconds,
    errors: found.map(([, file = "", line = "", column = "", code = ""]) => ({ file, line, column, code })),
  };
}
