import { type OperationInfo, RieError } from "@rie/engine";
import { decodeText } from "@rie/files";
import type { Command } from "commander";
import { answer } from "../session.ts";
import { inputOf } from "./operation.ts";

/** With `-` for a query, it comes from a pipe. A whole issue may be longer than a command line can be. */
export function addPipedQuery(command: Command, operation: OperationInfo): void {
  command.addHelpText("after", `  rie ${command.name()} - < issue.md`).action(async (query: string) => {
    const input = inputOf(command, operation);
    if (query === "-") input[command.registeredArguments[0]?.name() ?? ""] = await piped(command.name());
    await answer(command, operation.name, input);
  });
}

async function piped(name: string): Promise<string> {
  const text = process.stdin.isTTY ? "" : decodeText(Buffer.concat(await process.stdin.toArray()));
  if (text.trim() !== "") return text;
  throw new RieError("bad_input", "There is no text to search for.", `Pipe it in: rie ${name} - < issue.md`);
}
