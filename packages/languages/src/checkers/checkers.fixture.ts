import type { CheckerName } from "@rie/model";
import { onTestFinished, type TestContext, vi } from "vitest";
import { checkerStates } from "./find-checker.ts";

/** Changes the environment until the test ends. */
export function setEnvironment(variables: Record<string, string>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Turns a checker on for one test, and returns its path. Without it the test is skipped, unless RIE_TEST_CHECKERS names it. */
export async function useChecker({ skip }: Pick<TestContext, "skip">, name: CheckerName): Promise<string> {
  setEnvironment({ RIE_CHECKERS: name });
  const states = await checkerStates(import.meta.dirname, ["a.py", "a.go", "a.rs", "A.java"], true);
  const { path, install } = states.find((one) => one.name === name) ?? {};
  if (path) return path;
  if (process.env.RIE_TEST_CHECKERS?.split(",").includes(name)) throw new Error(`${name} is not on the PATH.`);
  process.stderr.write(`Skipped: the tests of ${name}, which is not installed. To run them: ${install}\n`);
  return skip();
}
