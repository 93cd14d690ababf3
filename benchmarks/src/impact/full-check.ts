import { createRequire } from "node:module";
import path from "node:path";
import { runProcess } from "../measure/run-process.ts";

export const nativeTsc: string = path.join(
  path.dirname(createRequire(import.meta.url).resolve("typescript/package.json")),
  "bin/tsc",
);

export interface FullCheck {
  readonly seconds: number;
  /** The file of each error, by the error's place and code. */
  readonly errors: ReadonlyMap<string, string>;
}

/** A native `tsc --noEmit` of the whole project. */
export async function fullCheck(root: string): Promise<FullCheck> {
  const args = [nativeTsc, "--noEmit", "--pretty", "false"];
  const { seconds, stdout } = await runProcess({
    args,
    cwd: root,
    exitCodes: [0, 1, 2],
    prints: /^$|^\S+\(\d+,\d+\): error/,
  });
  const errors = [...stdout.matchAll(/^(\S.*?)\(\d+,\d+\): error TS\d+/gm)];
  return { seconds, errors: new Map(errors.map(([error, file]) => [error, file as string])) };
}

export function filesWithNewErrors(before: FullCheck, after: FullCheck): string[] {
  return [...new Set([...after.errors].flatMap(([error, file]) => (before.errors.has(error) ? [] : [file])))];
}
