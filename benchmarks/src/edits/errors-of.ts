import { nativeTsc, runTsc } from "../tools/tsc.ts";

/** Errors as `file:line:code`, sorted, with repeats. */
export type Errors = readonly string[];

/** A check of the whole repository by a `tsc`. */
export type Judge = (root: string) => Promise<{ seconds: number; errors: Errors }>;

export const nativeCheck: Judge = judgeBy("--noEmit");
export const nativeBuild: Judge = judgeBy("-b");

function judgeBy(flag: string): Judge {
  return async (cwd) => {
    const { seconds, stdout } = await runTsc(nativeTsc, flag, cwd);
    const found = [...stdout.matchAll(/^(\S.*?)\((\d+),\d+\): error TS(\d+)/gm)];
    return { seconds, errors: found.map(([, file, line, code]) => `${file}:${line}:${code}`).sort() };
  };
}

/** Each of `others` cancels one equal error. */
export function without(errors: Errors, others: Errors): string[] {
  const left = [...errors];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}
