import { type OperationInfo, type OperationName, operations, version } from "@rie/engine";
import { printable } from "@rie/engine/internal";
import { Command, Help } from "commander";
import { addCallCommand } from "./commands/call.ts";
import { addCheckHook } from "./commands/check.ts";
import { addCompletionCommand } from "./commands/completion.ts";
import { addCyclesCheck } from "./commands/cycles.ts";
import { addEditShorthands, addEditWords } from "./commands/edit.ts";
import { addExportCommand } from "./commands/export.ts";
import { addFilterInput } from "./commands/filter.ts";
import { addGraphFormats } from "./commands/graph.ts";
import { addImpactTests } from "./commands/impact.ts";
import { addIndexOptions } from "./commands/index.ts";
import { addInitCommands } from "./commands/init.ts";
import { addMcpCommand } from "./commands/mcp.ts";
import { addOperationCommand } from "./commands/operation.ts";
import { addOracleCommand } from "./commands/oracle.ts";
import { addPipedQuery } from "./commands/piped-query.ts";
import { addReviewFormats } from "./commands/review.ts";
import { addScreenCommand } from "./commands/screen.ts";
import { addTaskCommand, isTaskOperation } from "./commands/task.ts";
import { addTaskgenCommand } from "./commands/taskgen.ts";
import { addUntangleEdits } from "./commands/untangle.ts";
import { addViewCommand } from "./commands/view.ts";

const help = `
Examples:
  rie cycles                          Runtime import cycles
  rie refs Loader.load                Every use of a method
  rie path src/main.ts src/db.ts      How one file comes to import another
  rie help refs                       A command's options and examples

Exit code 0 means answered; 1 that a target is missing or ambiguous, or a check failed; 2 bad usage or a broken environment.`;

/** What a command has beyond its operation's inputs. */
const extras: Partial<Record<OperationName, (command: Command, operation: OperationInfo) => void>> = {
  explore: addPipedQuery,
  search: addPipedQuery,
  find_circular_dependencies: addCyclesCheck,
  dependency_graph: addGraphFormats,
  filter_output: addFilterInput,
  analyze_impact: addImpactTests,
  break_cycles: addUntangleEdits,
  edit: addEditWords,
  check: addCheckHook,
  review: addReviewFormats,
  update_index: addIndexOptions,
};

const headings: Record<OperationInfo["group"], string> = {
  search: "Finding code:",
  symbols: "Symbols and calls:",
  imports: "Imports:",
  architecture: "Architecture:",
  reading: "Reading:",
  editing: "Editing:",
  memory: "Memory:",
  upkeep: "The index:",
};

export function createProgram(args: readonly string[]): Command {
  const program = new Command("rie")
    .description("The compiler's own answers about a repository. Every command indexes what it needs.")
    .version(version)
    .option("--root <dir>", "the repository (default: the one around the current folder)")
    .option("--tsconfig <file>", "index only this project and what it reaches")
    .option(
      "--state-dir <dir>",
      "where the index and the memory are kept (default: .rie in the root, and git's directory)",
    )
    .option("--embeddings", "search by meaning too, with a local model that is downloaded once")
    .option("--trust", "also start checkers that may run the repository's programs: rust-analyzer, cgo")
    .option("--json", "print the result as JSON")
    .addHelpText("after", help)
    .configureHelp({
      showGlobalOptions: true,
      visibleCommands: (command) => new Help().visibleCommands(command).flatMap(leavesOf),
      subcommandTerm: (command) => `${pathOf(command)} ${command.usage().replace("[options]", "").trim()}`,
    })
    .configureOutput({ outputError: (text, write) => write(usageError(text, "rie")) })
    .exitOverride();
  // Describing every operation's options takes longer than many answers do, so only one that is named gets them.
  const named = operations.find(({ command }) => command.split(" ")[0] === args[0]);
  for (const operation of named ? [named] : operations) {
    if (isTaskOperation(operation)) continue;
    const command = addOperationCommand(program.commandsGroup(headings[operation.group]), operation);
    extras[operation.name as OperationName]?.(command, operation);
    if (operation.name === "edit") addEditShorthands(program, operation);
  }
  program.commandsGroup(headings.memory);
  if (!named || isTaskOperation(named)) addTaskCommand(program, operations.filter(isTaskOperation), args);
  program.commandsGroup("Other forms of output:");
  addViewCommand(program);
  addExportCommand(program);
  addCallCommand(program);
  program.commandsGroup("Ground truth, from TypeScript 6:");
  addOracleCommand(program);
  addScreenCommand(program);
  addTaskgenCommand(program);
  program.commandsGroup("Set-up:").helpCommand(true);
  addMcpCommand(program);
  addInitCommands(program);
  addCompletionCommand(program);
  for (const command of program.commands.flatMap((command) => [command, ...command.commands]))
    command.configureOutput({ outputError: (text, write) => write(usageError(text, `rie ${pathOf(command)}`)) });
  return program;
}

/** A command, or for one like `task`, those below it. */
export function leavesOf(command: Command): readonly Command[] {
  return command.commands.length > 0 ? command.commands : [command];
}

/** The words after `rie`. */
export function pathOf(command: Command): string {
  return command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
}

function usageError(text: string, command: string): string {
  const [, cause = "", suggestion] = /^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(text.trim()) ?? [];
  return `rie: ${printable(cause)}. ${suggestion ?? `See ${command} --help.`}\n`;
}
