import type { Command } from "commander";
import { answer } from "../session.ts";

export function addIndexOptions(command: Command): void {
  command
    .option("--force", "Rebuild from nothing")
    .option("--quiet", "Print nothing but errors")
    .addHelpText("after", "  rie index --force --quiet")
    .action(
      async ({ force }: { force?: boolean }) => void (await answer(command, force ? "reindex" : "update_index", {})),
    );
}
