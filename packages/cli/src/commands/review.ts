import type { OperationInfo } from "@rie/engine";
import type { Command } from "commander";
import { answerToPipe } from "../pipe.ts";
import { answer } from "../session.ts";
import { inputOf } from "./operation.ts";

/** With a format, stdout holds the report and nothing else. */
export function addReviewFormats(command: Command, operation: OperationInfo): void {
  command.action(async () => {
    const input = inputOf(command, operation);
    if (!input.format || command.optsWithGlobals().json) await answer(command, operation.name, input);
    else await answerToPipe(command, "review", input, ({ report = "" }) => [report]);
  });
}
