import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { bin } from "../../../../fixtures/run.ts";
import { createProgram, leavesOf, pathOf } from "../program.ts";
import { suggest } from "./suggest.ts";

const program = createProgram([]);

/** The words that are offered, or else the kind of path. */
function offered(line: string, shell: "bash" | "zsh" = "zsh"): string {
  const { kind, choices } = suggest(program, line.split(" "), shell);
  return kind === "words" ? choices.map(({ word }) => word).join(" ") : kind;
}

test.for([
  ["cyc", "cycles cycle"],
  ["--root cycles --json cyc", "cycles cycle"],
  ["help ref", "refs"],
  ["task cr", "create"],
  ["cycles --ch", "--check"],
  ["find-circular-dependencies --js", "--json"],
  ["graph --format=do", "--format=dot"],
  ["init --client claude c", "claude cursor codex copilot cline"],
  ["edit --dry-run ins", "insert_before insert_after"],
  ["edit delete ", "files"],
  ["call dependency_p", "dependency_path"],
  ["summary a.ts ", "files"],
  ["cycles --scope ", "files"],
  ["cycles --state-dir=", "folders"],
  ["cycles --limit ", ""],
  ["cycle a.ts ", ""],
  ["nonsense ", ""],
] as const)("rie %s<Tab> offers: %s", ([line, expected]) => {
  expect(offered(line)).toBe(expected);
});

test("every command and every option is offered", () => {
  for (const command of program.commands.flatMap(leavesOf)) {
    expect(offered(pathOf(command)).split(" ")).toContain(command.name());
    const options = command.options.map(({ long }) => long);
    expect(offered(`${pathOf(command)} -`).split(" ")).toEqual(expect.arrayContaining(options));
  }
});

test.skipIf(process.platform === "win32")(
  "bash's script completes a value after an equals sign, which bash makes a word of",
  () => {
    expect(offered("type a.ts : 3 --js", "bash")).toBe("--json");
    const script = `rie() { node "$RIE" "$@"; }; eval "$(rie completion bash)"
    COMP_WORDS=(rie mcp --tools = co --json); COMP_CWORD=4; _rie; echo "\${COMPREPLY[@]}"`;
    expect(execFileSync("bash", ["-c", script], { encoding: "utf8", env: { ...process.env, RIE: bin } })).toBe(
      "compact\n",
    );
  },
);
