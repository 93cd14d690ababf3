import type { OperationInfo } from "@rie/engine";
import { printable } from "@rie/engine/internal";
import type { Command } from "commander";
import { answerToPipe } from "../pipe.ts";
import { answer } from "../session.ts";
import { inputOf } from "./operation.ts";

export function addImpactTests(command: Command, operation: OperationInfo): void {
  if (["impact", "--tests"].every((word) => process.argv.includes(word))) process.once("exit", failRunner);
  command
    .addHelpText("after", "  rie impact --since main --tests --runner vitest | xargs -r npx vitest run")
    .action(async (_target: unknown, { tests }: { tests?: boolean }) => {
      const input = inputOf(command, operation);
      if (!tests || command.optsWithGlobals().json) return void (await answer(command, operation.name, input));
      await answerToPipe(command, "analyze_impact", input, (result) =>
        (result.tests ?? []).map(({ file }) => printable(file)),
      );
    });
}

/** A pipe drops RIE's exit code, and `xargs -r` passes on no input. So a failure sends an option that no runner has. */
function failRunner(code: number): void {
  if (code !== 0 && !process.stdout.isTTY && !process.argv.includes("--json")) console.log("--rie-impact-failed");
}
