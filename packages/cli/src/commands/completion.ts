import { buffer } from "node:stream/consumers";
import { decodeText } from "@rie/files";
import { Argument, type Command } from "commander";

const shells = ["bash", "zsh", "fish", "powershell"] as const;
export type Shell = (typeof shells)[number];

const examples = `
Examples:
  rie completion fish > ~/.config/fish/completions/rie.fish
  eval "$(rie completion bash)"                                 In ~/.bashrc
  eval "$(rie completion zsh)"                                  In ~/.zshrc, after compinit
  rie completion powershell | Out-String | Invoke-Expression    In $PROFILE`;

export function addCompletionCommand(program: Command): void {
  program
    .command("completion")
    .description("Prints a shell's script that completes commands, options, their values and paths.")
    .addArgument(new Argument("<shell>", "Your shell").choices(shells))
    .option("--suggest", "For the script: read a line's words from stdin, and print what the last can become")
    .addHelpText("after", examples)
    .action(async (shell: Shell, options: { suggest?: boolean }) => {
      if (!options.suggest) return console.log((await import("../completion/scripts.ts")).scripts[shell]);
      const { suggest } = await import("../completion/suggest.ts");
      const words = decodeText(await buffer(process.stdin))
        .replace(/\r?\n$/, "")
        .split(/\r?\n/);
      const { kind, choices } = suggest(program, words, shell);
      console.log([kind, ...choices.map(({ word, meaning }) => `${word}\t${meaning}`)].join("\n"));
    });
}
