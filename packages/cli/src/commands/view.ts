import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Repository, type ResultOf, RieError } from "@rie/engine";
import { checkOutput, printable, writeOutput } from "@rie/engine/internal";
import type { Hazard, ViewData } from "@rie/viewer";
import type { Command } from "commander";
import { print, wrote } from "../print.ts";
import { withRepository } from "../session.ts";

export function addViewCommand(program: Command): void {
  const command = program
    .command("view")
    .description("Writes the import graph, with its cycles, cuts and hazards, as one HTML file that needs no network.")
    .option("--out <file>", "Where to write it", "rie-view.html")
    .option("--quiet", "Print nothing but errors")
    .addHelpText("after", "\nExamples:\n  rie view\n  rie view --out docs/imports.html")
    .action(async ({ out }: { out: string }) => {
      const { generatorTag, viewHtml } = await import("@rie/viewer");
      const file = path.resolve(out);
      if (!isReplaceable(file, generatorTag))
        throw new RieError("bad_input", `${out} exists, and rie view did not write it.`, "Choose another --out.");
      checkOutput(file);
      const data = await withRepository(command, viewData);
      writeOutput(file, [viewHtml(printable(data))]);
      const kinds = ["files", "imports", "cycles", "cuts", "hazards"] as const;
      const counts = kinds.map((kind) => [kind, data[kind].length]);
      print(command, { file, ...Object.fromEntries(counts), notes: data.notes }, () =>
        wrote(pathToFileURL(file).href, counts.map((pair) => pair.join(" ")).join(", "), data.notes),
      );
    });
}

/** A slip of the hand must not cost somebody's `index.html`, and a link that came with a clone must lead nowhere. */
function isReplaceable(file: string, generatorTag: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return (
    !stats || (stats.isFile() && (stats.size === 0 || fs.readFileSync(file).subarray(0, 300).includes(generatorTag)))
  );
}

async function viewData(repository: Repository): Promise<ViewData> {
  const { files = [], edges = [] } = await repository.call("dependency_graph", { limit: 0 });
  const { groups = [] } = await repository.call("find_circular_dependencies", { limit: 0, full: true });
  const { cuts = [], hazards = [], notes } = await repository.call("break_cycles", { limit: 0 });
  return {
    title: path.basename(repository.root),
    files,
    imports: edges.map(({ from, to, load, line, statement }) => ({ from, to, load, line, statement })),
    cycles: groups.map((group) => group.files),
    cuts: cuts.map(({ from, to, advice }) => ({ from, to, fix: advice })),
    hazards: hazards.map(shownHazard),
    notes,
  };
}

function shownHazard(hazard: NonNullable<ResultOf<"break_cycles">["hazards"]>[number]): Hazard {
  const { file, line, text, name, use, effect, conditional, waits_for, entry } = hazard;
  const what = `${name} ${conditional ? "may be" : "is"} ${use === "copy" ? "copied" : "read"}`;
  const outcome = effect === "throws" ? "throws" : "is undefined";
  return {
    file,
    line,
    text,
    reason: `If ${entry} loads first, ${what} before ${waits_for === entry ? "that file" : waits_for} is ready, and ${outcome}.`,
  };
}
