import { count, some } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { file, flag, paging, scope } from "../../operation/inputs.ts";
import type { Page } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import type { Cut, Hazard, Untangling } from "./result.ts";

export const breakCycles = defineOperation({
  name: "break_cycles",
  command: "untangle [file]",
  description:
    "The few imports to change so that no runtime cycle is left, each with its fix, and the uses that can crash at load.",
  effect: "read",
  input: z.strictObject({
    file: file.describe("Only the loops through this file").optional(),
    scope,
    show_edits: flag("Print only the ready edits, as a batch for edit"),
    ...paging,
  }),
  examples: [{}, { file: "src/store.ts" }],
  run: async (session, input) => (await import("./run-untangle.ts")).runUntangle(session, input),
  multiline: ["old", "new"],
  wantsMore: ({ show_edits }) => show_edits,
  restsOn: () => ({ wholeGraph: true }),
  render: (result: Untangling, input, style) =>
    input.show_edits ? [JSON.stringify(result.edits)] : renderUntangling(result, input, style),
});

function renderUntangling(result: Untangling, { file }: { file?: string | undefined }, style: Style): Page {
  const { cuts, hazards, totals, groups } = result;
  if (totals.cuts + totals.hazards === 0)
    return [file ? `${file} is in no runtime cycle.` : `No runtime cycles in ${count(result.files_searched, "file")}.`];
  const what = file
    ? `the loops through ${file}`
    : `${count(groups, "cycle group")} of ${count(result.files_in_cycles, "file")}`;
  const danger =
    totals.hazards > 0 ? style.warning(count(totals.hazards, "load-order hazard")) : "No load-order hazards";
  return [
    totals.cuts > 0
      ? `${count(totals.cuts, "cut breaks", "cuts break")} ${what}. ${danger}.`
      : `${danger}, by a require() that is called at load.`,
    {
      title: "Hazards:",
      items: hazards.map((hazard, position) => hazardItem(hazard, hazards[position - 1], style)),
      total: totals.hazards,
    },
    { title: "Cuts:", items: cuts.map((cut) => cutItem(cut, style)), total: totals.cuts },
    totals.ready > 0 &&
      `${count(totals.ready, "cut is", "cuts are")} ready: ${style.option("show_edits", true)} prints the batch for ${style.operation("edit")}.`,
  ];
}

function cutItem({ from, line, statement, also, advice, edits }: Cut, style: Style): string {
  const others = also.length > 0 ? ` (also line ${some(also.map((edge) => String(edge.line)))})` : "";
  return `  ${style.strong(`${from}:${line}`)}  ${statement}${others}\n    ${edits.length > 0 ? "Ready: " : ""}${advice}`;
}

const occasions: Record<Hazard["use"], string> = {
  extends: "for a base class",
  decorator: "for a decorator",
  metadata: "for decorator metadata",
  static: "for a static member",
  top_level: "at load",
  copy: "",
};

function hazardItem(hazard: Hazard, previous: Hazard | undefined, style: Style): string {
  const { file, line, text, name, use, effect, waits_for, calls, conditional, loop, cut, entry, entries, roots } =
    hazard;
  if (previous?.file === file && previous.waits_for === waits_for && previous.entry === entry)
    return `    Likewise ${name} at line ${line}.`;
  const [start] = calls;
  const what =
    use === "copy"
      ? `${name} is copied before ${waits_for} has it, and stays missing`
      : `${name} ${conditional ? "may be" : "is"} read ${occasions[use]}${start ? ` from ${start.file}:${start.line}` : ""}, before ${waits_for} is ready, and ${effect === "throws" ? "throws" : "is undefined"}`;
  const others = entries > 1 ? ` (or ${count(entries - 1, "other")})` : "";
  const today = roots.length > 0 ? `, as ${roots[0]} does` : "";
  return [
    `  ${style.strong(`${file}:${line}`)}  ${text}`,
    `    ${what}.`,
    `    Triggered by loading ${entry}${others} first${today}.`,
    style.faint(`    Loop: ${loop.map((hop) => `${hop.from}:${hop.line}`).join(" → ")} → back`),
    ...(cut ? [`    The cut at ${cut.from}:${cut.line} breaks it.`] : []),
  ].join("\n");
}
