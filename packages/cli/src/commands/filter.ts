import { type OperationInfo, RieError, renderResult } from "@rie/engine";
import { filterText } from "@rie/engine/internal";
import { decodeStream } from "@rie/files";
import type { Command } from "commander";
import { print } from "../print.ts";
import { terminalStyle } from "../style.ts";

/** Without `--output`, the text comes from a pipe. No repository is opened, so it leaves nothing in the folder. */
export function addFilterInput(command: Command, operation: OperationInfo): void {
  command
    .addHelpText("after", "  npm test 2>&1 | rie filter")
    .action(async ({ output, maxLines }: { output?: string; maxLines?: number }) => {
      if (output === undefined && process.stdin.isTTY)
        throw new RieError("bad_input", "There is nothing to filter.", "Pipe it in: npm test 2>&1 | rie filter");
      const result = await filterText(output === undefined ? decodeStream(process.stdin) : [output], maxLines);
      print(command, result, () => renderResult(operation.name, { output: "" }, result, terminalStyle()));
    });
}
