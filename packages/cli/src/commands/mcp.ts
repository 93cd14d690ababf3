import type { ToolProfile } from "@rie/mcp";
import { type Command, Option } from "commander";
import { locate } from "../locate.ts";

const profiles: Readonly<Record<ToolProfile, string>> = {
  default: "the commonest by name and the rest through one tool",
  compact: "three tools",
  all: "each by name",
};

export function addMcpCommand(program: Command): void {
  const meanings = Object.entries(profiles).map(([name, meaning]) => `${name}: ${meaning}`);
  const command = program
    .command("mcp")
    .description("Serves the operations to a coding agent, over MCP on stdio.")
    .addOption(new Option("--tools <profile>", meanings.join("; ")).choices(Object.keys(profiles)))
    .option("--read-only", "Leave out whatever writes source files")
    .addHelpText("after", "\nExamples:\n  rie mcp --root /path/to/repository")
    .action(async ({ tools, readOnly }: { tools?: ToolProfile; readOnly?: boolean }) => {
      const [{ serveStdio }, { runForGuest }] = await Promise.all([import("@rie/mcp"), import("../run-for-guest.ts")]);
      const { root, ...options } = locate(command);
      const isNamed = command.optsWithGlobals().root !== undefined || options.tsconfig !== undefined;
      await serveStdio({
        ...options,
        root: isNamed ? root : undefined,
        folder: process.cwd(),
        tools,
        readOnly,
        runCommand: runForGuest,
      });
    });
}
