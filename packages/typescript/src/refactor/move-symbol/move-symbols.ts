import {
  type FileEdit,
  type ImportFact,
  isComponentFile,
  isRefusal,
  isSourceImport,
  type MovedSymbols,
  type Refusal,
  type SymbolMove,
  some,
  type WorkingCopy,
} from "@rie/model";
import type { LanguageService } from "../../language-service.ts";
import { counterpartOf } from "../move/counterparts.ts";
import { optionsOf } from "../specifiers/aliases.ts";
import { workingGraph } from "../working-graph.ts";
import { offerOf } from "./exports.ts";
import { faultOf, sideOf } from "./faults.ts";
import { withImportedState } from "./imported-state.ts";
import { gainedEffect, neededLoads, newEarlyRead, sourcesOf } from "./loading.ts";
import type { Move } from "./move.ts";
import { select } from "./selection.ts";
import { type Survey, survey } from "./survey.ts";
import { writeMove } from "./write-move.ts";

/**
 * What the symbols share with their old file is exported from there. Where that would not load, or the file may not
 * export it, it moves with them instead.
 */
export async function moveSymbols(
  service: LanguageService,
  copy: WorkingCopy,
  request: SymbolMove,
): Promise<MovedSymbols | Refusal> {
  const { symbols, to, mayExport } = request;
  const from = symbols[0]?.file as string;
  const refuse = (cause: string): Refusal => ({
    refused: `${some(symbols.map(({ key }) => key))} cannot move, because ${cause}.`,
  });
  if (isComponentFile(to)) return refuse(`${to} is a component. Name a TypeScript or JavaScript file`);
  const twin = [from, to].find((file) => service.disk.files.has(counterpartOf(file) ?? ""));
  if (twin) return refuse(`${twin} and ${counterpartOf(twin)} are one module. Change both by hand`);
  const found = await survey(service, copy, from, to);
  const { source, mockers } = found;
  const mayShare = mayExport && !isComponentFile(from) && !source.isCommonJs && !sideOf(source) && !mockers.has(from);
  const first = mayShare ? await attempt(service, copy, request, found, false) : undefined;
  if (typeof first === "object") return first;
  const second = await attempt(service, copy, request, found, true);
  return typeof second === "string" ? refuse(first ?? second) : second;
}

/** Or else why not, as a clause. */
async function attempt(
  service: LanguageService,
  copy: WorkingCopy,
  request: SymbolMove,
  found: Survey,
  alone: boolean,
): Promise<MovedSymbols | Refusal | string> {
  const { target, routes, graph, state, mockers } = found;
  const selection = select(found.source, request.symbols, alone);
  if (isRefusal(selection)) return selection;
  const source = await withImportedState(service, state, (file) => graph.importsOf(file), found.source, selection);
  const isNew = copy.text(target.file) === undefined;
  const fault = faultOf(source, target, isNew, selection);
  if (fault) return fault;
  if (mockers.has(target.file) && selection.moved.some(({ isType }) => !isType))
    return `${mockers.get(target.file)} mocks ${target.file}, and would mock it too. Name another file`;
  const offer = offerOf(source, target, selection);
  if (offer.names.get("default") === "default" && /^\s*export default\b/m.test(target.tree.text))
    return `it has no name, and ${target.file} has a default export already`;
  const opened = [...offer.names.keys()].find(
    (name) => !source.exports.has(name) && !source.declaring.get(name)?.[0]?.isType,
  );
  if (opened && sideOf(source) === "use server") return `exporting ${opened} would let any client call it`;

  const hasMetadata = optionsOf(state, source.file).emitDecoratorMetadata === true;
  const move: Move = { source, target, isNew, selection, offer, routes, graph, hasMetadata };
  const before = sourcesOf(service, state, graph);
  const write = async (needed: readonly ImportFact[]) => {
    const keepsLoading = (file: string, specifier?: string): boolean =>
      needed.some(
        (fact) =>
          fact.from === file &&
          (specifier ? fact.specifier === specifier : isSourceImport(fact) && fact.target.file === source.file),
      );
    const written = await writeMove(service, copy, move, found, { isEntry: request.isEntry, keepsLoading });
    if (typeof written === "string" || isRefusal(written)) return written;
    const after = await service.stateWith(copy.with(written.changes).unsaved());
    return { ...written, after: sourcesOf(service, after, await workingGraph(service, after)) };
  };
  let written = await write([]);
  if (typeof written === "string" || isRefusal(written)) return written;
  const changed = [...new Set(written.changes.map(({ file }: FileEdit) => file))];
  const needed = await neededLoads(before, written.after, changed, request.entries);
  if (needed.length > 0) written = await write(needed);
  if (typeof written === "string" || isRefusal(written)) return written;
  const gained = isNew ? undefined : await gainedEffect(before, written.after, changed, request.entries);
  if (gained) return `${gained.entry} would come to load ${gained.module}, which has effects. Name a new file`;
  const early = await newEarlyRead(before, written.after, source.file, target.file);
  if (early)
    return `${target.file} would be in an import cycle that reads ${early} before it has a value. Name a new file`;

  const along = [...offer.names.keys()].filter((name) => !selection.wanted.includes(name));
  return {
    changes: written.changes,
    left: [...offer.moved].flatMap(([old, { name }]) => (old === name && !written.kept.has(old) ? old : [])),
    notes:
      along.length > 0 ? [`${some(along, 8)} moved too, so that ${target.file} need not load ${source.file}.`] : [],
  };
}
