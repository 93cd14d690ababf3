import { createRequire } from "node:module";
import path from "node:path";
import { type Outcome, runProcess } from "../measure/run-process.ts";

export const nativeTsc: string = path.join(
  path.dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
  "bin/tsc",
);

/** Type errors are an answer. Any other output is a failure. */
export function runTsc(tsc: string, flag: string, cwd: string): Promise<Outcome> {
  return runProcess({
    args: [tsc, flag, "--pretty", "false"],
    cwd,
    exitCodes: [0, 1, 2],
    prints: /^$|^\S+\(\d+,\d+\): error/,
  });
}
