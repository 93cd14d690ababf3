import path from "node:path";
import type { Repository, ResultOf } from "@rie/engine";
import type { Cut, Hazard, Import, ViewData } from "@rie/viewer";

type Graph = Required<ResultOf<"dependency_graph">>;
type Untangling = Required<ResultOf<"break_cycles">>;

const linkReasons: Record<NonNullable<Graph["links"]>[number]["kind"], string> = {
  path: "Code names the file by its path.",
  pattern: "A glob or a computed path matches the file.",
  config: "A config or a script names the file.",
  page: "The page loads the file.",
  template: "A view or a template names the file.",
  layout: "The page runs inside that file, or with its data.",
  migration: "The migration creates a model of that file.",
  convention: "The framework loads the file by convention.",
  listing: "A list names the file.",
  twin: "It is the same module for another platform.",
  setup: "The test runner loads the file first.",
  mock: "The file is a mock.",
  snapshot: "The file holds the test's snapshots.",
  fixture: "The file is a test's fixture.",
};

/** Asks for the graph, the cycles and their cuts, and keeps what the page shows. `notes` are for the terminal. */
export async function viewData(repository: Repository): Promise<{ data: ViewData; notes: string[] }> {
  const { files = [], edges = [], links = [], notes } = await repository.call("dependency_graph", { limit: 0 });
  const { groups = [] } = await repository.call("find_circular_dependencies", { limit: 0, full: true });
  const untangling = await repository.call("break_cycles", { limit: 0 });
  const members = new Set(groups.flatMap((group) => group.files));
  const cycleNotes = untangling.notes.filter((note) => !notes.includes(note));
  if ((untangling.groups ?? 0) > groups.length) cycleNotes.push("Loops are left out where their language allows them.");
  const data = {
    title: path.basename(repository.root),
    files,
    imports: edges.map(shownImport),
    links: links.map(({ from, to, line, kind }) => ({ from, to, line, reason: linkReasons[kind] })),
    cycles: groups.map((group) => group.files),
    cuts: (untangling.cuts ?? []).filter(({ from }) => members.has(from)).map(shownCut),
    hazards: (untangling.hazards ?? []).map(shownHazard),
    // A note that only the first call has is about this run, and may name a folder of this machine.
    notes: notes.filter((note) => untangling.notes.includes(note)),
    cycleNotes,
  };
  return { data, notes: [...notes, ...cycleNotes] };
}

function shownImport({ from, to, load, line, statement, names }: NonNullable<Graph["edges"]>[number]): Import {
  const isCutShort = statement.includes("…") && names.some((name) => name !== "*");
  return { from, to, load, line, statement, ...(isCutShort && { names }) };
}

function shownCut(cut: NonNullable<Untangling["cuts"]>[number]): Cut {
  const { from, to, advice, also, edits, loop } = cut;
  const names = [...new Set([cut, ...also].flatMap(({ runtime_names }) => runtime_names))];
  return { from, to, fix: advice, names, edits: edits.map((edit) => JSON.stringify(edit)), loop };
}

function shownHazard(hazard: NonNullable<Untangling["hazards"]>[number]): Hazard {
  const { file, line, text, name, use, effect, conditional, waits_for, entry, calls, roots, loop, cut } = hazard;
  const what = `${name} ${conditional ? "may be" : "is"} ${use === "copy" ? "copied" : "read"}`;
  const outcome = effect === "throws" ? "throws" : "is undefined";
  return {
    file,
    line,
    text,
    reason: `If ${entry} loads first, ${what} before ${waits_for === entry ? "that file" : waits_for} is ready, and ${outcome}.`,
    awaited: waits_for,
    calls,
    roots,
    loop: loop.map(({ from }) => from),
    ...(cut && { cut: { from: cut.from, to: cut.to } }),
  };
}
