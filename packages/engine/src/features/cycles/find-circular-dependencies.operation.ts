import { demandLoops } from "@rie/indexer";
import { ancestorsOf, count, isInside } from "@rie/model";
import * as z from "zod";
import { defineOperation } from "../../operation/define.ts";
import { flag, paging, scope } from "../../operation/inputs.ts";
import { hopLine } from "../../text/lines.ts";
import { type Page, visibleLength } from "../../text/page.ts";
import type { Style } from "../../text/style.ts";
import { type CycleGroup, type CycleGroups, cycleGroups } from "./cycle-groups.ts";

/** With fewer, the imports of all files cost little, and the notes then cover them all. */
const fewestFilesToNarrow = 100;

export const findCircularDependencies = defineOperation({
  name: "find_circular_dependencies",
  command: "cycles",
  description:
    "Groups of files that import each other at runtime, each with a loop. Erased and lazy imports do not count.",
  effect: "read",
  input: z.strictObject({
    scope,
    include_type_only: flag("Count erased imports too"),
    all_languages: flag("Also Go, Rust and JVM"),
    full: flag("List every member"),
    ...paging,
  }),
  examples: [{}, { scope: "src/core", full: true }],
  async run(session, input) {
    const { owners } = (await session.indexer.setup()).layout;
    const isNarrowed = !input.include_type_only && owners.size >= fewestFilesToNarrow;
    const index = await session.index(isNarrowed ? "none" : "imports");
    for (const note of isNarrowed ? await demandLoops(index) : []) session.notes.add(note);
    return cycleGroups(index, input);
  },
  restsOn: () => ({ wholeGraph: true }),
  render: renderGroups,
});

/** The report stays in an agent's context, so import lines are shown only while it stays this short. */
const detailedLength = 1800;

function renderGroups(result: CycleGroups, input: { include_type_only: boolean; full: boolean }, style: Style): Page {
  const { groups, total, files_searched } = result;
  const [kind, suffix] = input.include_type_only ? ["cycle", ", erased imports included"] : ["runtime cycle", ""];
  if (total === 0) return [`No ${kind}s in ${count(files_searched, "file")}${suffix}.`];
  const detailed = groups.map((group) => detailedGroup(group, input.full, style));
  const brief = !input.full && visibleLength(detailed.join("\n")) > detailedLength;
  const hasHidden = groups.some(({ size, files }) => size > files.length);
  return [
    `${count(total, `${kind} group`)}, holding ${result.files_in_cycles} of ${count(files_searched, "file")}${suffix}.`,
    { items: brief ? groups.map((group) => briefGroup(group, style)) : detailed, total },
    (brief || hasHidden) &&
      style.faint(
        `${style.operation("find_cycle_through_file")} shows a loop's import lines; ${style.option("full", true)} lists members.`,
      ),
  ];
}

function detailedGroup(group: CycleGroup, full: boolean, style: Style): string {
  const others = otherMembers(group, full);
  const hops = group.example.map((hop) => hopLine(hop, style));
  return [
    `${style.strong(count(group.size, "file"))}${group.size > hops.length ? ", for example" : ""}:`,
    ...hops,
    ...others.map((file) => `  also ${file}`),
  ].join("\n");
}

function briefGroup(group: CycleGroup, style: Style): string {
  const others = otherMembers(group, false);
  const files = [...group.example.map(({ from }) => from), ...others];
  const home = ancestorsOf(files[0] ?? "").find((folder) => files.every((file) => isInside(file, folder)));
  const short = (file: string): string => (home ? file.slice(home.length + 1) : file);
  const hops = group.example.map(({ from, line }) => `${short(from)}:${line}`);
  const loop = hops.length === 2 ? hops.join(" ⇄ ") : [...hops, "back"].join(" → ");
  const where = `${group.size > files.length ? ", e.g." : ""}${home ? ` in ${home}/` : ""}`;
  const also = others.length > 0 ? `; also ${others.map(short).join(", ")}` : "";
  return `${style.strong(count(group.size, "file"))}${where}: ${loop}${also}`;
}

/** The members outside the example. A part of a large group's would say little. */
function otherMembers({ size, files, example }: CycleGroup, full: boolean): string[] {
  return full || size === files.length ? files.filter((file) => !example.some(({ from }) => from === file)) : [];
}
