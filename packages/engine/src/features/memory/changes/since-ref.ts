import { contentsOf, type Difference, decodeText, differencesFrom } from "@rie/files";
import { backendOf, outlineOf, readerFor, traitsOf } from "@rie/indexer";
import { compareText, LineMap, some } from "@rie/model";
import type { SymbolPrints } from "@rie/store";
import type { Session } from "../../../session/session.ts";
import { textOnDisk } from "../disk-file.ts";
import { type Changes, printsOf, type SymbolChange, symbolChanges } from "./symbol-changes.ts";

/** Files of any type that differ from where the present branch left `ref`, untracked ones included. It needs no index. */
export async function sinceRef(session: Session, ref: string): Promise<Changes> {
  const differences = differencesFrom(session.root, ref).sort((a, b) => compareText(a.file, b.file));
  const filesThatAre = (wanted: Difference["status"]): string[] =>
    differences.flatMap(({ file, status }) => (status === wanted ? file : []));
  const olds = differences.flatMap(({ file, status, old }) =>
    status === "modified" && old && backendOf(file) ? old : [],
  );

  const sources = olds.map(({ file }) => file);
  const contents = contentsOf(olds);
  const symbols: SymbolChange[] = [];
  const unknown: string[] = [];
  for (const file of sources) {
    const after = await printsIn(session, file, textOnDisk(session.root, file));
    const before = after && (await printsIn(session, file, decodeText(contents.get(file) as Buffer)));
    if (before && after) symbols.push(...symbolChanges(file, before, after));
    else unknown.push(file);
  }
  if (unknown.length > 0)
    session.notes.add(`No symbols are listed for what cannot be read or parsed, now or then (${some(unknown)}).`);
  const unparsed = sources.filter((file) => readerFor(file, "ast") !== "ast");
  if (unparsed.length > 0)
    session.notes.add(`The symbols of ${some(unparsed)} are found by patterns, which can miss or misjudge some.`);
  return { changed: filesThatAre("modified"), added: filesThatAre("added"), deleted: filesThatAre("deleted"), symbols };
}

async function printsIn(session: Session, file: string, text: string | undefined): Promise<SymbolPrints | undefined> {
  if (text === undefined || text.length > session.config().limits.maxFileBytes) return undefined;
  const lines = new LineMap(text, traitsOf(file));
  const { reader, symbols } = await outlineOf(session.indexer, {
    file,
    text,
  });
  return reader === readerFor(file, "ast") ? printsOf(file, lines, symbols) : undefined;
}
