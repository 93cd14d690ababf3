import { RieError } from "@rie/engine";
import type { Command } from "commander";
import { answer } from "../session.ts";

export function addCallCommand(program: Command): void {
  const command = program
    .command("call")
    .description("Runs any operation by name, with its input as JSON.")
    .argument("<operation>", "The operation's name")
    .argument("[json]", "Its input", "{}")
    .addHelpText("after", `\nExamples:\n  rie call dependency_path '{"from":"src/a.ts","to":"src/b.ts"}' --json`)
    .action(
      async (name: string, json: string) => void (await answer(command, name.replaceAll("-", "_"), parseInput(json))),
    );
}

function parseInput(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new RieError(
      "bad_input",
      `The input is not JSON: ${(error as Error).message}.`,
      `Quote it for your shell, as in '{"file":"a.ts"}'.`,
    );
  }
}
