import type { Edit } from "@rie/edit/ops";
import { isMiss, type Miss, resolveScope, resolveToFile, traitsOf, unseenCodeNotes } from "@rie/indexer";
import { RieError } from "@rie/model";
import { compilerStateOf, emittedModules, Sources } from "@rie/typescript/compiler";
import type { Session } from "../../session/session.ts";
import { type Paging, page } from "../../text/paging.ts";
import { findCuts } from "./cuts.ts";
import { findHazards, loadGroups } from "./hazards.ts";
import type { Cut, Hazard, Unlooped, Untangling } from "./result.ts";

interface Input extends Paging {
  readonly file?: string | undefined;
  readonly scope?: string | undefined;
}

/** A group counts for a scope when any of its files lies there. */
export async function runUntangle(session: Session, input: Input): Promise<Untangling | Miss> {
  if (input.file !== undefined && input.scope !== undefined)
    throw new RieError("bad_input", 'break_cycles takes "file" or "scope", not both.', "Leave one out.");
  const index = await session.index("imports");
  const file = input.file === undefined ? undefined : resolveToFile(index, input.file);
  if (isMiss(file)) return file;
  const isAsked = file === undefined ? resolveScope(index, input.scope) : (other: string) => other === file;
  if (isMiss(isAsked)) return isAsked;
  const groups = index.graph.cycleGroups(["runtime"]).filter((files) => files.some(isAsked));
  const loading = loadGroups(index).filter((files) => files.some(isAsked));
  const answer = (cuts: Unlooped<Cut>[], edits: Edit[], hazards: Unlooped<Hazard>[], notes: string[]): Untangling => ({
    cuts: page(cuts, input).map((cut) => ({ ...cut, loop: cut.loop() })),
    hazards: page(hazards, input).map(withCut(cuts)),
    total: cuts.length,
    totals: { cuts: cuts.length, hazards: hazards.length, ready: cuts.filter(({ edits }) => edits.length > 0).length },
    edits,
    groups: groups.length,
    files_in_cycles: groups.flat().length,
    files_searched: index.graph.files.filter(isAsked).length,
    notes,
  });
  if (groups.length + loading.length === 0)
    return answer([], [], [], unseenCodeNotes(index.layout).length > 0 ? [] : ["The search was exhaustive."]);

  const sources = new Sources(
    index.graph,
    (file) => index.store.files.text(file) ?? "",
    emittedModules(index.servers, compilerStateOf(index)),
  );
  const { cuts, edits } = await findCuts(index, sources, groups, file);
  const { hazards, notes } = await findHazards(index, sources, loading);
  if (!groups.flat().every((file) => traitsOf(file).hasLoadReplay))
    notes.push("Load-order hazards are judged only for TypeScript and JavaScript.");
  const concerns = (hazard: Unlooped<Hazard>): boolean =>
    file === undefined || [hazard.file, hazard.waits_for, ...hazard.loop().map(({ from }) => from)].includes(file);
  return answer(cuts, edits, hazards.filter(concerns), notes);
}

/** Gives a hazard its loop, and the first of the cuts on it. */
function withCut(cuts: readonly Unlooped<Cut>[]): (hazard: Unlooped<Hazard>) => Hazard {
  const positions = new Map(cuts.map(({ from, to }, position) => [`${from}\0${to}`, position]));
  return (hazard) => {
    const loop = hazard.loop();
    const cut = cuts[Math.min(...loop.flatMap(({ from, to }) => positions.get(`${from}\0${to}`) ?? []))];
    return { ...hazard, loop, ...(cut && { cut: { from: cut.from, to: cut.to, line: cut.line, fix: cut.fix } }) };
  };
}
