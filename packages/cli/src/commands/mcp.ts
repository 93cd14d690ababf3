import { RieError } from "@rie/engine";
import type { Command } from "commander";
import { locate } from "../session.ts";

export function addMcpCommand(program: Command): void {
  const command = program
    .command("mcp")
    .description("Serves the operations to a coding agent, over MCP on stdio.")
    .option(
      "--tools <profile>",
      "default: the commonest by name and the rest through one tool; compact: three tools; all: each by name",
      "default",
    )
    .option("--read-only", "Leave out whatever writes source files")
    .addHelpText("after", "\nExamples:\n  rie mcp --root /path/to/repository")
    .action(async (options: { tools: string; readOnly?: boolean }) => {
      const { serveStdio, toolProfiles } = await import("@rie/mcp");
      const tools = toolProfiles.find((profile) => profile === options.tools);
      if (!tools)
        throw new RieError(
          "bad_input",
          `There is no tool profile "${options.tools}".`,
          `Use one of: ${toolProfiles.join(", ")}.`,
        );
      await serveStdio({ ...locate(command), tools, readOnly: options.readOnly });
    });
}
