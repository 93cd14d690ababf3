import { printable } from "@rie/engine/internal";
import { isComponentFile } from "@rie/model";
import type { Comparison } from "@rie/oracle";
import type { Command } from "commander";
import { askOracle, placeOf } from "../ask-oracle.ts";
import { print } from "../print.ts";
import { withRepository } from "../session.ts";

const shownPairs = 20;

export function addOracleCommand(program: Command): void {
  const command = program
    .command("oracle")
    .description("Checks RIE's runtime edges against a real emit by TypeScript 6. Exits with 1 on a hidden edge.")
    .argument("[target]", "A folder or a tsconfig (default: the root)")
    .addHelpText("after", "\nExamples:\n  rie oracle\n  rie oracle packages/app/tsconfig.json")
    .action(async (target: string | undefined) => {
      const place = placeOf(command, target);
      const graph = await withRepository(
        command,
        (repository) => repository.call("dependency_graph", { limit: 0 }),
        place,
      );
      // TypeScript emits no component.
      const claimed = (graph.edges ?? [])
        .filter(({ load, from, to }) => load === "runtime" && !isComponentFile(from) && !isComponentFile(to))
        .map(({ from, to }) => [from, to] as const);
      const truth = await askOracle(place, ({ emittedGraph }, path, options) => emittedGraph(path, options));
      const { compareWithEmit } = await import("@rie/oracle");
      const result = {
        compiler: truth.compiler,
        indexed_files: graph.totals?.files ?? 0,
        ...compareWithEmit(truth, claimed),
        notes: [...truth.notes, ...graph.notes],
      };
      print(command, result, () => report(printable(result)));
      if (result.hidden.length > 0) process.exitCode = 1;
    });
}

function report(result: Comparison & { compiler: string; indexed_files: number; notes: string[] }): string {
  const pairs = (title: string, list: Comparison["hidden"]): string[] => [
    `${title}: ${list.length}`,
    ...list.slice(0, shownPairs).map(([from, to]) => `  ${from} → ${to}`),
    ...(list.length > shownPairs ? ["  … --json lists all."] : []),
  ];
  const sizes = (groups: Comparison["oracle_groups"]): string =>
    groups.map(({ length }) => `${length} files`).join(", ") || "none";
  return [
    `Files: ${result.indexed_files} indexed, ${result.files} emitted by ${result.compiler} (declaration files emit nothing)`,
    `Agreeing runtime pairs: ${result.agreeing}`,
    ...pairs("Over-reported", result.over_reported),
    ...pairs("Hidden", result.hidden),
    ...(result.not_compared > 0
      ? [`Not compared: ${result.not_compared}, from another language or a file without emit, or to a declaration file`]
      : []),
    `Cycle groups in the emit: ${sizes(result.oracle_groups)}`,
    `Cycle groups in RIE: ${sizes(result.engine_groups)}`,
    ...result.notes.map((note) => `Note: ${note}`),
  ].join("\n");
}
