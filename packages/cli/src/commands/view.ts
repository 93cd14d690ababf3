import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { RieError } from "@rie/engine";
import { checkOutput, printable, writeOutput } from "@rie/engine/internal";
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
      const { viewData } = await import("./view-data.ts");
      const file = path.resolve(out);
      if (!isReplaceable(file, generatorTag))
        throw new RieError("bad_input", `${out} exists, and rie view did not write it.`, "Choose another --out.");
      checkOutput(file);
      const { data, notes } = await withRepository(command, viewData);
      writeOutput(file, [viewHtml(printable(data))]);
      const kinds = ["files", "imports", "links", "cycles", "cuts", "hazards"] as const;
      const counts = kinds.map((kind) => [kind, data[kind].length]);
      print(command, { file, ...Object.fromEntries(counts), notes }, () =>
        wrote(pathToFileURL(file).href, counts.map((pair) => pair.join(" ")).join(", "), notes),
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
