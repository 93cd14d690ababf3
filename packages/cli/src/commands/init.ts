import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { RieError } from "@rie/engine";
import { checkerStates, printable, runGit } from "@rie/engine/internal";
import { namesIn } from "@rie/files";
import { checkerStateText } from "@rie/model";
import { type Command, Option } from "commander";
import { locate } from "../locate.ts";
import { print } from "../print.ts";
import { clientNames } from "../setup/client-names.ts";
import type { SetupOptions } from "../setup/run.ts";

const mostLookedAt = 5000;

export function addInitCommands(program: Command): void {
  program
    .command("init")
    .description("Registers the server with the coding agents in use, and tells them when to ask it.")
    .addOption(new Option("--client <name...>", "Instead of those that are found").choices(clientNames))
    .option("--git-hooks", "Also update the index after a merge or a checkout")
    .option("--agent-hooks", "Also run rie check after each of Claude Code's own edits")
    .option("--dry-run", "Show the diff, and change nothing")
    .addHelpText("after", "\nExamples:\n  rie init\n  rie init --client claude codex --git-hooks --dry-run")
    .action((options, command) => setUp("init", options, command));
  program
    .command("uninstall")
    .description("Takes out what rie init added. The index and the memory stay.")
    .option("--dry-run", "Show the diff, and change nothing")
    .addHelpText("after", "\nExamples:\n  rie uninstall --dry-run")
    .action((options, command) => setUp("uninstall", options, command));
}

async function setUp(verb: "init" | "uninstall", options: Partial<SetupOptions>, command: Command): Promise<void> {
  const { root } = locate(command);
  if (!fs.statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new RieError("bad_root", `The root ${root} is not a folder.`, "Name the folder that holds the repository.");
  const run = (await import("../setup/run.ts"))[verb];
  // From the bundle, which lies in `dist`.
  const script = fileURLToPath(new URL("../bin/rie.js", import.meta.url));
  const real = fs.realpathSync.native(root);
  const { text, ...result } = run({ ...options, root: real, script });
  // The server that was registered has no --trust.
  const checkers = verb === "init" ? await checkerStates(real, filesIn(real), false) : [];
  const lines = [text, ...checkers.map((one) => printable(checkerStateText(one)))];
  print(command, { ...result, ...(checkers.length > 0 && { checkers }) }, () => lines.join("\n"));
}

/** Enough of them to tell the languages, with no index. */
function filesIn(root: string): string[] {
  const listed = runGit(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  if (listed.ok) return listed.output.toString().split("\0");
  const found = namesIn(root);
  for (const entry of found)
    if (found.length < mostLookedAt && !/(?:^|\/)(?:\.|node_modules$)/.test(entry))
      found.push(...namesIn(`${root}/${entry}`).map((name) => `${entry}/${name}`));
  return found;
}
