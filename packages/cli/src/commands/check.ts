import { type OperationInfo, RieError } from "@rie/engine";
import { isFailure, printable } from "@rie/engine/internal";
import type { Command } from "commander";
import { rootToCheck } from "../hook-input.ts";
import { locate } from "../locate.ts";
import { answer, withRepository } from "../session.ts";
import { inputOf } from "./operation.ts";

export function addCheckHook(command: Command, operation: OperationInfo): void {
  command
    .option(
      "--hook",
      "For the hooks of Claude Code and VS Code: say nothing on a clean pass, and exit with 2 on new errors",
    )
    .action(async ({ hook }: { hook?: boolean }) => {
      const input = inputOf(command, operation);
      if (hook) await checkAsHook(command, input);
      else await answer(command, operation.name, input);
    });
}

/** The model sees stderr after exit code 2. After 1 only the user does, and a broken set-up is the user's to mend. */
async function checkAsHook(command: Command, input: Record<string, unknown>): Promise<void> {
  try {
    const place = locate(command);
    const root = await rootToCheck(place.root);
    if (root === undefined) return;
    const { result, text } = await withRepository(command, (repository) => repository.answer("check", input), {
      ...place,
      root,
    });
    if (isFailure("check", result)) {
      console.error(text);
      process.exitCode = 2;
    } else if (
      result.warnings?.some(({ places }) => places) ||
      result.checked?.fallbacks?.some(({ cause }) => cause === "failed")
    )
      // Silence would tell the model that nothing is in doubt.
      console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: text } }));
  } catch (error) {
    console.error(printable(`rie: ${error instanceof RieError ? `${error.message} ${error.hint}` : error}`));
    process.exitCode = 1;
  }
}
