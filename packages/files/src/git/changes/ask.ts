import { RieError } from "@rie/model";
import { decodeText } from "../../text.ts";
import { runGit } from "../run-git.ts";

/** What git prints. A failure is an error. */
export function must(folder: string, args: readonly string[], input?: string): Buffer {
  const result = runGit(folder, args, input);
  if (result.ok) return result.output;
  throw cannotCompare(folder, result.reason);
}

export function cannotCompare(folder: string, reason: string): RieError {
  return new RieError(
    "unsupported_environment",
    `Git could not compare the files in ${folder}: ${reason}.`,
    "Run `git diff` with the same ref there to see why. In a partial clone, that also fetches what is missing.",
  );
}

/** Nothing, when git says no. */
export function ask(folder: string, ...args: string[]): string | undefined {
  const result = runGit(folder, args);
  return result.ok ? decodeText(result.output).trim() : undefined;
}
