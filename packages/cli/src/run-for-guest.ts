import path from "node:path";
import { type OperationName, operations, type Repository, RieError } from "@rie/engine";
import { findRoot, isFailure, languages, printable, realPath } from "@rie/engine/internal";
import type { CommandLine } from "@rie/engine/internal/sharing";
import { Command, CommanderError } from "commander";
import type { Asked, Printed } from "./ask-server.ts";
import { addOperationCommand, inputOf } from "./commands/operation.ts";
import { terminalStyle } from "./style.ts";

/** These read their standard input, or print in a way of their own. */
const runByThemselves = new Set(["filter_output", "analyze_impact", "dependency_graph", "break_cycles"]);

/**
 * Answers a command that has found this server, if it only reads and has no option but its operation's inputs.
 * Any other runs by itself, and hands over its call.
 */
export async function runForGuest(
  line: CommandLine,
  repository: Pick<Repository, "root" | "answer">,
): Promise<Printed | undefined> {
  const { args, cwd, coloured } = line as Asked;
  const operation = operations.find(({ command }) => command.split(" ")[0] === args[0]);
  if (operation?.effect !== "read" || operation.group === "memory" || runByThemselves.has(operation.name))
    return undefined;
  // This stands for the command's own standard input.
  if (args.includes("-")) return undefined;
  // Such a path counts from the command's own folder.
  if (args.some((word, at) => args[at - 1] !== "--root" && /(?:^|=)\.\.?[\\/]/.test(word))) return undefined;
  const silent = { writeOut() {}, writeErr() {} };
  const program = new Command().option("--root <dir>").option("--json").configureOutput(silent).exitOverride();
  const command = addOperationCommand(program, operation).action(() => {});
  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return undefined;
    throw error;
  }
  const { root = findRoot(cwd, languages), json } = program.opts<{ root?: string; json?: boolean }>();
  if (realPath(path.resolve(cwd, root)) !== repository.root) return undefined;
  const name = operation.name as OperationName;
  try {
    const { result, text } = await repository.answer(name, inputOf(command, operation) as never, {
      style: terminalStyle(coloured),
    });
    return { output: json ? JSON.stringify(result, null, 2) : text, exitCode: Number(isFailure(name, result)) };
  } catch (error) {
    if (!(error instanceof RieError) || error.code === "closed") throw error;
    return { output: printable(`rie: ${error.message} ${error.hint}`), exitCode: 2 };
  }
}
