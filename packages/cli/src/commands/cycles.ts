import type { OperationInfo, ResultOf } from "@rie/engine";
import type { Command } from "commander";
import { answer } from "../session.ts";
import { inputOf } from "./operation.ts";

export function addCyclesCheck(command: Command, operation: OperationInfo): void {
  command
    .option("--check", "Exit with 1 when there is a cycle, for CI")
    .addHelpText("after", "  rie cycles --check")
    .action(async ({ check }: { check?: boolean }) => {
      const result = await answer(command, operation.name, inputOf(command, operation));
      if (check && (result as ResultOf<"find_circular_dependencies">).total) process.exitCode = 1;
    });
}
