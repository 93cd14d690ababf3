import { buffer } from "node:stream/consumers";
import { type OperationInfo, RieError } from "@rie/engine";
import { decodeText } from "@rie/model";
import type { Command } from "commander";
import { answer } from "../session.ts";

/** Without `--output`, the text comes from a pipe. */
export function addFilterInput(command: Command, operation: OperationInfo): void {
  command
    .addHelpText("after", "  npm test 2>&1 | rie filter")
    .action(async ({ output, maxLines }: { output?: string; maxLines?: number }) => {
      if (output === undefined && process.stdin.isTTY)
        throw new RieError("bad_input", "There is nothing to filter.", "Pipe it in: npm test 2>&1 | rie filter");
      const text = output ?? decodeText(await buffer(process.stdin));
      await answer(command, operation.name, { output: text, max_lines: maxLines });
    });
}
